"""The client's pure parts and its languages, held against the engine in Node.js alone."""

import json
import shutil
import subprocess
from typing import get_args

import pytest

from jare_engine import VARIANTS
from jare_engine.errors import IllegalCause, NotationCause
from jare_server.protocol.errors import ErrorCode
from jare_server.protocol.shapes import Reason
from scripts.web_client import node_program
from tests.engine.playouts import playout
from tests.web_client.running import CLIENT, each_in_client, node


@pytest.fixture(scope="module")
def games():
    return [(variant, *playout(variant, seed)) for variant in VARIANTS for seed in range(4)]


def test_taps_reach_every_legal_move_and_no_other(games):
    offers = [
        sorted(str(move) for move in position.legal_moves())
        for _, positions, _ in games
        for position in positions[:-1:9]
    ]
    source = """
        import { VARIANTS } from "./board/boards.gen";
        import { tap } from "./board/choice";
        const points = new Set(Object.values(VARIANTS).flatMap(({ board }) => board.points));
        export default (legal) => {
            const [choices, moves] = [new Set(["{}"]), new Set()];
            for (const choice of choices) for (const point of points) {
                const next = tap(legal, JSON.parse(choice), point);
                choices.add(JSON.stringify(next.choice));
                if (next.move) moves.add(next.move);
            }
            return [...moves].sort();
        };
    """
    assert each_in_client(source, offers) == offers


def test_retracing_a_game_finds_each_mover_and_where_the_stones_stood(games):
    source = """
        import { retrace, startPosition } from "./board/notation";
        export default ([variant, moves]) => retrace(variant, startPosition(variant), moves);
    """
    traces = each_in_client(source, [[variant, moves] for variant, _, moves in games])
    moved_twice = False
    for (_, positions, _), trace in zip(games, traces, strict=True):
        for before, after, step in zip(positions[:-1], positions[1:], trace, strict=True):
            moved_twice |= before.turn == after.turn
            assert step["side"] == before.turn
            cells, _, white_hand, black_hand, *_ = step["position"].split()
            assert [cells, white_hand, black_hand] == [str(after).split()[i] for i in (0, 2, 3)]
    assert moved_twice


def test_every_refusal_and_ending_has_words():
    english = node(
        'import { readLanguages } from "./build/languages.mjs";'
        "console.log(JSON.stringify(readLanguages().en))"
    )
    assert set(get_args(ErrorCode)) <= set(english["errors"])
    assert {*get_args(IllegalCause), *get_args(NotationCause)} <= set(english["causes"])
    assert set(get_args(Reason)) == {*english["ending"]["won"], *english["ending"]["drawn"]}


def test_the_language_check_fails_on_a_missing_key_or_placeholder(tmp_path):
    for folder in "build", "i18n":
        shutil.copytree(CLIENT / folder, tmp_path / folder)
    somali = tmp_path / "i18n" / "so.json"
    messages = json.loads(somali.read_text())
    del messages["table"]["moves"]
    messages["table"]["inHand"] = "gacanta"
    somali.write_text(json.dumps(messages))
    check = subprocess.run(
        [node_program(), tmp_path / "build/check-languages.mjs"],
        capture_output=True,
        text=True,
        check=False,
    )
    assert check.returncode == 1
    assert "so: table.moves is missing" in check.stderr
    assert "so: table.inHand needs the placeholders [{count}]" in check.stderr
