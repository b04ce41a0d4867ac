"""The sample games, and short ways to read a text and see what came of it."""

import json
from pathlib import Path

from jare_engine.records import Record, RecordError, read_records

SAMPLES = Path(__file__).with_name("samples")
EXPECTED = json.loads((SAMPLES / "expected.json").read_text())
MORRIS = tuple(EXPECTED["tagged.pgn"]["moves"].split())
"""Black wins on the board."""
SHAX = tuple(EXPECTED["shax.pgn"]["moves"].split())
"""Black makes the first jare, and later a freeing move. White wins on the board."""


def rows(moves, row="{n}. {white} {black}", between=" "):
    pairs = zip(moves[::2], [*moves[1::2], ""], strict=False)
    return between.join(row.format(n=n, white=w, black=b) for n, (w, b) in enumerate(pairs, 1))


def accepted(data, variant=None):
    (game,) = read_records(data, variant)
    assert isinstance(game, Record), game
    return game


def refused(data, variant=None):
    (game,) = read_records(data, variant)
    assert isinstance(game, RecordError), game
    return game


def summary(data):
    """For each game its moves, or its number and the cause of its refusal."""
    return [
        game.moves if isinstance(game, Record) else (game.index, game.cause)
        for game in read_records(data)
    ]
