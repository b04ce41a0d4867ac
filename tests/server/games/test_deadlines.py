import random

import pytest

from jare_server.errors import Refused
from jare_server.games import deadlines
from jare_server.games.clock import LAG_ALLOWANCE_MS, LAG_REFILL_MS
from jare_server.games.commands import Resign, Tick
from jare_server.games.deadlines import MARGIN_MS, RECONNECT_MS
from jare_server.games.game import COMPUTER
from jare_server.vocabulary import DAY_MS, Outage
from tests.support.games import WHITE_WINS_MORRIS3, Table


def times(table):
    clock = table.game.clock
    return clock.white_ms, clock.black_ms, clock.running


def test_clocks_start_once_each_side_has_moved_and_then_add_the_increment():
    table = Table(clock=(60, 2))
    table.move("d6", at=9_000)
    assert times(table) == (60_000, 60_000, None)
    table.move("d5", at=20_000)
    assert times(table) == (60_000, 60_000, "white")
    table.move("a1", at=25_000)
    assert times(table) == (57_000, 60_000, "black")


def test_the_clock_follows_the_turn_when_one_side_moves_twice():
    position = "BWW/WWB/WWW/BBBWBB/..W/BWB/WWB w 1 1 - b 0"
    table = Table("shax", (60, 0), position=position.replace("BWW/WWB/WWW", "BWW/WWB/BWW"))
    table.play("c3", "d3")
    assert (table.game.position.step, table.game.clock.running) == ("r1", "black")


@pytest.mark.parametrize("timer_first", [False, True])
@pytest.mark.parametrize(("move", "if_in_time"), [("c3", (None, None)), ("a3", ("white", "mill"))])
@pytest.mark.parametrize("late_ms", [-1, 0, 1])
def test_at_the_deadline_the_move_stands_or_its_mover_loses(late_ms, move, if_in_time, timer_first):
    table = Table("morris3", clock=(60, 0)).play(*WHITE_WINS_MORRIS3[:-1])
    if timer_first:
        assert table.do(Tick(), at=60_001) == []
    table.move(move, at=60_000 + late_ms)
    table.do(Tick(), at=60_001)
    assert table.result == (if_in_time if late_ms < 0 else ("black", "timeout"))
    assert (move in table.game.moves) == (late_ms < 0)


def test_the_timer_waits_for_the_lag_allowance_and_a_margin():
    table = Table(clock=(60, 0)).play("d6", "d5")
    due = 60_000 + LAG_ALLOWANCE_MS + MARGIN_MS
    assert table.do(Tick(), at=due - 1) == []
    table.do(Tick(), at=due)
    assert (table.result, times(table)) == (("black", "timeout"), (0, 60_000, None))
    with pytest.raises(Refused):
        table.move("a1", at=59_000)


def test_lag_is_refunded_from_an_allowance_that_runs_down():
    table = Table(clock=(60, 0)).play("d6", "d5")
    table.move("a1", at=5_000, lag_ms=4_000)
    assert times(table)[0] == 55_000 + LAG_ALLOWANCE_MS
    table.play("a4").move("g1", at=10_000, lag_ms=4_000)
    assert times(table)[0] == 50_000 + LAG_ALLOWANCE_MS + LAG_REFILL_MS


def test_a_refund_never_adds_time():
    table = Table(clock=(60, 0)).play("d6", "d5")
    table.move("a1", at=100, lag_ms=900)
    assert times(table)[0] == 60_000


def test_stamps_never_decrease():
    table = Table(clock=(60, 0), at=1_000).play("d6", "d5")
    assert table.move("a1", at=400)[0].at == 1_000


@pytest.mark.parametrize(
    ("terms", "moves", "after_ms", "result"),
    [
        ({"black": None}, [], DAY_MS, (None, "aborted")),
        ({"source": "seek", "clock": (180, 2)}, [], 30_000, (None, "aborted")),
        ({"source": "seek", "clock": (180, 2)}, ["d6"], 30_000, (None, "aborted")),
        ({"clock": (180, 2)}, ["d6"], 300_000, (None, "aborted")),
        ({}, ["d6", "d5"], 30 * DAY_MS, ("black", "idle")),
    ],
)
def test_a_game_that_nobody_plays_ends_by_itself(terms, moves, after_ms, result):
    table = Table(**terms).play(*moves)
    assert table.do(Tick(), at=after_ms - 1) == []
    table.do(Tick(), at=after_ms)
    assert table.result == result


def test_an_outage_longer_than_the_time_left_is_returned_once():
    table = Table(clock=(5, 0)).play("d6", "d5")
    table.outages.append(Outage(2_000, 100_000))
    table.do(Tick(), at=100_500)
    assert times(table) == (5_000 - 2_000 - 500 + RECONNECT_MS, 5_000, "white")
    assert table.do(Tick(), at=101_000) == []


def test_a_move_received_during_an_outage_is_not_charged_for_it():
    table = Table(clock=(5, 0)).play("d6", "d5")
    table.outages.append(Outage(2_000, 100_000))
    table.move("a1", at=50_000)
    assert times(table) == (3_000 + RECONNECT_MS, 5_000, "black")


def test_an_outage_does_not_revive_a_flag_that_fell_before_it():
    table = Table(clock=(5, 0)).play("d6", "d5")
    table.outages.append(Outage(20_000, 21_000))
    table.do(Tick(), at=21_000)
    assert table.result == ("black", "timeout")


def test_an_outage_postpones_the_abort():
    table = Table(clock=(60, 0), source="seek")
    table.outages.append(Outage(10_000, 500_000))
    assert table.do(Tick(), at=500_000 + 20_000 + RECONNECT_MS - 1) == []
    assert table.do(Tick(), at=500_000 + 20_000 + RECONNECT_MS)


def test_the_computer_pays_only_for_thinking_and_never_loses_on_time():
    table = Table(clock=(5, 0), source="computer", black=COMPUTER).play("d6", "d5", "a1")
    assert table.do(Tick(), at=600_000) == []
    table.move("a4", at=600_000, thought_ms=300)
    assert times(table) == (5_000, 4_700, "white")
    table.play("g1").move("d1", at=700_000, thought_ms=90_000)
    assert times(table) == (5_000, 1, "white")


def test_the_computers_clock_stands_while_it_waits_for_a_worker():
    table = Table(clock=(5, 0), source="computer", black=COMPUTER).play("d6", "d5", "a1")
    assert table.game.clock_as_of(60_000).black_ms == 5_000
    table.do(Resign("white"), at=60_000)
    assert times(table) == (5_000, 5_000, None)


def test_nothing_is_aborted_while_the_computer_gets_ready():
    table = Table(clock=(5, 0), source="computer", white=COMPUTER)
    assert table.do(Tick(), at=3_600_000) == []
    assert times(table) == (5_000, 5_000, None)


@pytest.mark.parametrize("seed", range(20))
def test_no_later_move_brings_the_deadline_before_check_at(seed):
    dice = random.Random(seed)
    table = Table(clock=(dice.choice([2, 10, 60]), dice.choice([0, 1])), source="seek")
    latest = 0
    while table.game.status != "ended":
        game = table.game
        latest = max(latest, deadlines.check_at(game, game.at, ()))
        assert deadlines.deadline(game, ()) >= latest
        table.move(dice.choice(game.position.legal_texts()), game.at + dice.randrange(1_500))
