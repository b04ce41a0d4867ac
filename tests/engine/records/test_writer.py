import pytest

from jare_engine import VARIANTS, IllegalMove, Position
from jare_engine.records import Record, read_records, result_for, write_record
from tests.engine.playouts import playout
from tests.engine.records.games import SHAX, accepted

START = Position.start("shax")


def test_a_record_has_tags_numbered_pairs_clocks_and_a_result():
    tags = {"Termination": "time", "Black": "Idil", "White": "Ayaan", "Variant": "ignored"}
    record = Record(START, ("d6", "f4", "b4"), tags, "1-0", (None, 298_999, 3_600_000))
    assert write_record(record) == (
        '[White "Ayaan"]\n[Black "Idil"]\n[Result "1-0"]\n[Variant "Shax"]\n[Termination "time"]\n'
        "\n1. d6 f4 {[%clk 0:04:58]} 2. b4 {[%clk 1:00:00]} 1-0\n\n"
    )


def test_a_start_position_is_written_and_black_may_begin():
    start = START.play("d6")
    text = write_record(Record(start, ("g7", "a1")))
    assert f'[SetUp "1"]\n[FEN "{start}"]\n\n1... g7 2. a1 *' in text


def test_two_moves_in_a_row_leave_a_dash_in_the_other_column():
    assert "12. b4 d1 13. -- xe5 14. xd5 c5-d5 15. -- c4-c5" in write_record(Record(START, SHAX))
    blocked = Position.parse("shax", "BWB/.W./.../W....W/.../.W./B.. w 0 0 - - 0")
    assert "1. d2-d1 -- 2. a4-b4 a1-a4" in write_record(
        Record(blocked, ("d2-d1", "a4-b4", "a1-a4"))
    )


@pytest.mark.parametrize(
    ("name", "kept"),
    [
        ('a"] [Variant "morris9', None),
        ("back\\slash\\", None),
        ('\\" {1. d6} (1-0) ; \u201cx\u201d \u0639\u0644\u064a', None),
        ('x"]\r\n\r\n1. a1 0-1\n[Event "', 'x"] 1. a1 0-1 [Event "'),
        ("a\0b\x1b\u2028c\ud800d\u202e", "a b c d"),
    ],
    ids=ascii,
)
def test_a_name_stays_a_name(name, kept):
    text = write_record(Record(START, ("d6",), {"White": name}))
    assert accepted(text.encode()) == Record(START, ("d6",), {"White": kept or name})


def test_what_cannot_be_written_is_refused():
    with pytest.raises(ValueError, match="not a tag name"):
        write_record(Record(START, tags={'A "b"] [C': "d"}))
    with pytest.raises(ValueError, match="2 clocks for 1 moves"):
        write_record(Record(START, ("d6",), clocks_ms=(1, 2)))
    with pytest.raises(IllegalMove, match="d6 is taken"):
        write_record(Record(START, ("d6", "d6")))


@pytest.mark.parametrize("variant", VARIANTS)
def test_a_file_of_games_from_any_position_reads_back_the_same(variant):
    records = [Record(Position.start(variant)), Record(Position.start(variant), result="0-1")]
    for seed in range(30):
        positions, moves = playout(variant, seed, max_moves=80, draw_limits=False)
        outcome = positions[-1].outcome(draw_limits=False)
        result = result_for(outcome.winner) if outcome else ("*", "1/2-1/2")[seed % 2]
        first = min(seed, len(moves))
        clocks_ms = tuple(range(0, 61_000 * len(moves[first:]), 61_000)) if seed % 3 else ()
        records.append(Record(positions[first], moves[first:], {"Round": "1"}, result, clocks_ms))
    text = "".join(map(write_record, records))
    assert list(read_records(text)) == records
    assert max(map(len, text.splitlines())) < 80
