"""The client has words for everything that the server and the engine can say."""

import json
from pathlib import Path
from typing import get_args

from jare_engine.errors import IllegalCause, NotationCause
from jare_server.errors import ErrorCode
from jare_server.games.events import Reason

ENGLISH = Path(__file__).parents[2] / "web_client/i18n/en.json"


def test_every_refusal_and_ending_has_words():
    english = json.loads(ENGLISH.read_text())
    assert set(get_args(ErrorCode)) <= set(english["errors"])
    assert {*get_args(IllegalCause), *get_args(NotationCause)} <= set(english["causes"])
    assert set(get_args(Reason)) == {*english["ending"]["won"], *english["ending"]["drawn"]}
