"""Any input is either refused cleanly or round-trips."""

import random
from collections import Counter

from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from jare_engine.records import Record, RecordError, read_records, write_record
from tests.engine.records.games import EXPECTED, SAMPLES

FILES = [(SAMPLES / name).read_bytes() for name in EXPECTED]
PIECES = [
    *'[](){}";%*-x.:,|\\/$#\n\r\t \0\ufeff\u2013\xd7\xbd\xb2\u0130\u201c\u2028\u0663',
    *("d6", "f4", "a7", "b2", "d6-d5", "xb4", "(xb4)", "1", "5", "24", "99", "5-8", "x5", "--"),
    *("1.", "2.", "1...", "0.", "1-0", "0-1", "1/2-1/2", "\n\n", "Game 2", "word", "White: "),
    *("B ", "d6 - f4", " ; ", "[word]", "I think d6 was bad"),
    *(
        '[Event "x"]',
        '[Variant "Shax"]',
        '[FEN "',
        '"]',
        "Result: ",
        "{[%clk 0:04:58]}",
        "9" * 5000,
    ),
    "WW./W../.../...W../B../BB./.B. w 0 0 - - 0\n",
    "*O******/******@*/*******O b p p 2 7 1 8 0 0",
]


def mutated(rng):
    data = bytearray(b"\n".join(rng.choices(FILES, k=rng.choice([1, 1, 2]))))
    for _ in range(rng.randint(1, 3)):
        at = rng.randrange(len(data) + 1)
        insert = rng.choice([rng.choice(PIECES).encode(), rng.randbytes(1), b""])
        data[at : at + rng.choice([0, 0, 1, 5, 200])] = insert
    return bytes(data)


def soup(rng):
    pieces = rng.choices([*PIECES, "\ud800"], k=rng.randint(1, 12))
    return rng.choice(["", " ", "\n"]).join(pieces)


def refused_cleanly_or_round_trips(data):
    try:
        games = list(read_records(data))
    except RecordError as error:
        games = [error]
    for game in games:
        if isinstance(game, Record):
            assert list(read_records(write_record(game).encode())) == [game], data
        else:
            assert game.message.isprintable(), data
            assert len(game.message) < 1000, data
    return [type(game) for game in games]


def test_damaged_files_and_token_soup():
    rng = random.Random(2026)
    inputs = [mutated(rng) for _ in range(700)] + [soup(rng) for _ in range(4000)]
    seen = Counter(kind for data in inputs for kind in refused_cleanly_or_round_trips(data))
    assert min(seen[Record], seen[RecordError]) > 300


@settings(derandomize=True, deadline=None, max_examples=300, suppress_health_check=[*HealthCheck])
@given(st.binary() | st.text().map(str.encode))
def test_any_bytes_in_a_tag_a_comment_or_among_the_moves(noise):
    for form in (b'[White "%s"]\n1. d6', b"1. d6 {%s} f4", b"d6 f4 %s b4"):
        refused_cleanly_or_round_trips(form % noise)
