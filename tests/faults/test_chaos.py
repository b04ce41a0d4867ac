"""A short chaos run, and proof that its checker finds each kind of fault when one is planted."""

import copy
import sys

import pytest

from benchmarks.chaos.checker import check, taken_back
from benchmarks.chaos.faults import NODE_FAULTS, STORE_FAULTS
from benchmarks.chaos.inbox_checker import check_inboxes
from benchmarks.chaos.run import chaos
from benchmarks.chaos.tournament_checker import check_arena, check_league
from benchmarks.chaos.workloads.live_games import LiveGames
from benchmarks.chaos.workloads.slow_games import SlowGames
from benchmarks.chaos.workloads.tournaments import Tournaments

# The run is a fixed amount of work, which a crowded machine takes minutes over.
pytestmark = [
    pytest.mark.timeout(600),
    pytest.mark.skipif(sys.platform != "linux", reason="filling the disk needs prlimit"),
]

YEAR_MS = 365 * 24 * 3600 * 1000


@pytest.fixture(scope="module")
def slow_games():
    return SlowGames(tables=15, games=40)


@pytest.fixture(scope="module")
def tournaments():
    return Tournaments(players=12, games=10)


@pytest.fixture(scope="module")
async def evidence(slow_games, tournaments):
    # Short games at few tables, so that they begin and end during every fault.
    games = LiveGames(tables=60, moves=1_500, games=200, resign_chance=0.08)
    return await chaos(1, [games, slow_games, tournaments], faults=0, rest_s=1.5), games


@pytest.fixture
def game(evidence):
    """A copy of one long game's evidence, to tamper with."""
    _, games = evidence
    transcripts, stored = games.transcripts, copy.copy(games.stored)
    game_id = max(transcripts, key=lambda g: len(stored.logs.get(g, ())))
    transcript = copy.deepcopy(transcripts[game_id])
    # One socket that heard all of it, outside any failover.
    log = stored.logs[game_id]
    told = [{"type": "game", "seq": 0, "moves": []}, *log[1:]]
    transcript.sockets = [[message | {"in_doubt": False} for message in told]]
    stored.logs = {game_id: copy.deepcopy(stored.logs[game_id])}
    for table in ("games", "rating_changes", "ratings"):
        setattr(stored, table, copy.deepcopy(getattr(stored, table)))
    return game_id, transcript, stored


def test_hundreds_of_games_come_through_faults_whole(evidence):
    run, games = evidence
    assert run.violations == []
    assert len(games.transcripts) >= 200
    assert {fault.name for fault in run.faults} == {*NODE_FAULTS, *STORE_FAULTS}
    assert games.returns
    assert "Traceback" not in run.node_logs


def test_each_fault_of_the_database_was_felt_and_logged(evidence):
    run, games = evidence
    assert taken_back(games.transcripts, games.stored)
    for words in ("could not extend file", "has lost commits", "the clock has stepped"):
        assert words in run.node_logs


def moves_in(log):
    return [event for event in log if event["type"] == "moved"]


def renumber(log):
    for seq, event in enumerate(log):
        event["seq"] = seq


def lose_a_move(log, **_):
    log.remove(moves_in(log)[-1])
    renumber(log)


def double_a_move(log, **_):
    move = moves_in(log)[5]
    log.insert(move["seq"], dict(move))
    renumber(log)


def store_an_illegal_move(log, transcript, **_):
    first, second = moves_in(log)[:2]
    second["move"] = first["move"]
    transcript.sent.add((1, first["move"]))


def swap_two_messages(transcript, **_):
    told = max(transcript.sockets, key=len)
    told[1], told[-1] = told[-1], told[1]


def end_twice(log, **_):
    log.append(dict(log[-1]))
    renumber(log)


def never_end(log, **_):
    log.pop()


def summarise_wrongly(log, summary, **_):
    summary["winner"] = "black" if log[-1]["winner"] == "white" else "white"


def flag_a_player(log, summary, **_):
    log[-1]["reason"] = summary["reason"] = "timeout"


def give_a_year(log, **_):
    moves_in(log)[5]["clock"][0] += YEAR_MS


def stamp_a_year_ahead(log, **_):
    log[-1]["at"] += YEAR_MS


def leave_with_another_game(transcript, **_):
    transcript.last_views[0]["moves"].pop()


def rate_twice(stored, **_):
    stored.rating_changes.append(stored.rating_changes[0])


def forget_to_rate(stored, **_):
    stored.rating_changes.pop()


def rate_from_a_stale_rating(stored, **_):
    stored.rating_changes[-1]["rating_before"] += 1


@pytest.mark.parametrize(
    ("plant", "kind"),
    [
        (lose_a_move, "lost"),
        (double_a_move, "doubled"),
        (store_an_illegal_move, "illegal"),
        (swap_two_messages, "order"),
        (end_twice, "ending"),
        (never_end, "ending"),
        (summarise_wrongly, "ending"),
        (flag_a_player, "clock"),
        (give_a_year, "clock"),
        (stamp_a_year_ahead, "clock"),
        (leave_with_another_game, "view"),
        (rate_twice, "rating"),
        (forget_to_rate, "rating"),
        (rate_from_a_stale_rating, "rating"),
    ],
)
def test_the_checker_finds_a_planted_fault(game, plant, kind):
    game_id, transcript, stored = game
    assert check({game_id: transcript}, stored) == []
    log, summary = stored.logs[game_id], stored.games[game_id]
    plant(log=log, summary=summary, transcript=transcript, stored=stored)
    assert kind in {violation.kind for violation in check({game_id: transcript}, stored)}


@pytest.mark.parametrize(
    ("in_failover", "put_right", "kinds"),
    [(True, True, set()), (False, True, {"lost", "order"}), (True, False, {"view"})],
)
def test_only_a_failover_may_take_back_a_move_and_a_snapshot_must_follow(
    game, in_failover, put_right, kinds
):
    game_id, transcript, stored = game
    (told,) = transcript.sockets
    lost = {"type": "moved", "seq": 1, "move": "another", "in_doubt": in_failover}
    transcript.sockets = [[told[0], lost, *(told if put_right else told[2:])]]
    assert {violation.kind for violation in check({game_id: transcript}, stored)} == kinds


@pytest.mark.parametrize(
    "kind", ["your_turn", "time_low", "game_started", "game_ended", "offer", "challenge"]
)
def test_the_checker_finds_a_notification_lost_doubled_or_left_behind(evidence, slow_games, kind):
    inboxes = copy.copy(slow_games.inboxes)
    assert check_inboxes(inboxes) == []
    rows = inboxes.notifications
    one = next(row for row in rows if row["kind"] == kind)
    lost = [row for row in rows if row is not one]
    for planted in (lost, [*rows, one], [*rows, one | {"player_id": "another"}]):
        inboxes.notifications = planted
        assert [violation.subject for violation in check_inboxes(inboxes)] == [one["subject"]]


@pytest.mark.parametrize(("format", "check"), [("arena", check_arena), ("league", check_league)])
def test_the_checker_finds_a_pairing_made_twice_and_a_game_left_unscored(
    evidence, tournaments, format, check
):
    shown, games = tournaments.results[format]
    won = min((game for game in games if game["winner"]), key=lambda game: game["ended_at"])
    assert not list(check(shown, games))
    assert "doubled" in {found.kind for found in check(shown, [*games, won])}
    assert "score" in {found.kind for found in check(shown, [g for g in games if g is not won])}
