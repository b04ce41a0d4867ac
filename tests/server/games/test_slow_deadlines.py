"""A slow game's deadlines, warnings and gifts of time, with no server."""

import pytest

from jare_server.errors import Refused
from jare_server.games import deadlines
from jare_server.games.commands import Accept, Claim, GiveTime, Join, Offer, Tick
from jare_server.games.deadlines import RECONNECT_MS
from jare_server.games.events import TimeLow
from jare_server.games.history import replay
from jare_server.vocabulary import DAY_MS, Outage
from tests.support.games import Table

HOUR_MS = DAY_MS // 24


def move_by(table):
    return deadlines.move_by(table.game, table.outages)


def cause(table, command):
    with pytest.raises(Refused) as raised:
        table.do(command)
    return raised.value.problem.cause or raised.value.problem.code


@pytest.mark.parametrize("days", [1, 3, 7, 14])
@pytest.mark.parametrize("source", ["friend", "challenge", "seek"])
def test_each_move_has_its_days_and_a_missed_deadline_loses(days, source):
    table = Table(days_per_move=days, source=source)
    for move in ("d6", "d2", "a1"):
        table.move(move, table.game.at + days * DAY_MS - 1)
    assert cause(table, Claim("white", "win", absent_ms=10 * DAY_MS)) == "cannot_claim"
    table.do(Tick(), table.game.at + days * DAY_MS)
    assert table.result == ("white", "timeout")
    assert move_by(table) is None


def test_a_deadline_missed_before_both_have_moved_aborts():
    table = Table(days_per_move=3).play("d6")
    table.move("d2", 3 * DAY_MS)
    assert table.result == (None, "aborted")


def test_an_invitation_waits_a_week_and_the_first_deadline_runs_from_the_join():
    table = Table(days_per_move=1, black=None)
    assert (move_by(table), deadlines.deadline(table.game, ())) == (None, 7 * DAY_MS)
    table.do(Join("black"), 6 * DAY_MS)
    assert move_by(table) == 7 * DAY_MS


def test_the_sweeper_comes_only_for_two_warnings_and_the_deadline():
    table = Table(days_per_move=1).play("d6", "d2")
    visits = []
    while at := deadlines.check_at(table.game, table.game.at, ()):
        visits += [(at // HOUR_MS, type(event).__name__) for event in table.do(Tick(), at)]
        assert table.do(Tick(), at) == []
    assert visits == [(18, "TimeLow"), (23, "TimeLow"), (24, "Ended")]


def test_of_two_warnings_owed_only_the_last_is_given_and_a_move_starts_afresh():
    table, late = Table(days_per_move=1), 23 * HOUR_MS
    assert table.do(Tick(), late) == [TimeLow(late, "white", 2)]
    table.move("d6")
    assert table.do(Tick(), late + 18 * HOUR_MS) == [TimeLow(late + 18 * HOUR_MS, "black", 1)]


def test_time_is_given_a_day_at_a_time_for_one_move_of_the_opponent():
    table = Table(days_per_move=1).play("d6", "d2")
    assert cause(table, GiveTime("white")) == "own_turn"
    assert cause(Table(clock=(60, 0)), GiveTime("black")) == "not_slow"
    for _ in range(14):
        table.do(GiveTime("black"))
    assert cause(table, GiveTime("black")) == "most_time"
    assert move_by(table) == 15 * DAY_MS
    assert replay("game", table.log).game == table.game
    table.move("a1", 14 * DAY_MS)
    assert move_by(table) == 15 * DAY_MS


def test_offers_leave_the_deadline_alone_and_a_takeback_starts_it_again():
    table = Table(days_per_move=3).play("d6", "d2")
    table.do(Offer("black", "takeback"), DAY_MS)
    assert move_by(table) == 3 * DAY_MS
    table.do(Accept("white", table.game.seq), 2 * DAY_MS)
    assert move_by(table) == 5 * DAY_MS


def test_a_machine_that_is_on_for_two_hours_a_day_counts_only_those_hours():
    table = Table(days_per_move=1).play("d6", "d2")
    table.outages = [Outage(day * DAY_MS + 2 * HOUR_MS, (day + 1) * DAY_MS) for day in range(10)]
    assert table.do(Tick(), 10 * DAY_MS) != [] and table.game.status == "playing"
    assert move_by(table) == 10 * DAY_MS + 4 * HOUR_MS + 10 * RECONNECT_MS
