import pytest

from jare_engine import Position
from jare_engine.ai.levels import MAX_THINK_MS, think_time_ms

START = Position.start("shax")


@pytest.mark.parametrize("increment_ms", [0, 2_000, 180_000])
@pytest.mark.parametrize("remaining_ms", [-5, 0, 50, 400, 10_000, 10**9])
def test_thinks_for_a_small_part_of_the_clock(remaining_ms, increment_ms):
    spent_ms = think_time_ms(remaining_ms, increment_ms, START)
    assert 1 <= spent_ms <= max(1, min(remaining_ms // 3, MAX_THINK_MS))


def test_an_increment_buys_time():
    assert think_time_ms(20_000, 2_000, START) > think_time_ms(20_000, 0, START)


def test_a_minute_lasts_a_very_long_game():
    sliding = Position.parse("shax", "W.W/B.B/W../W....B/..B/.W./W.W w 0 0 - - 0")
    remaining_ms, delay_ms = 60_000, 20
    for move in range(150):
        remaining_ms -= think_time_ms(remaining_ms, 0, START if move < 13 else sliding) + delay_ms
    assert remaining_ms > 0
