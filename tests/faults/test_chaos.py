"""A short chaos run, and proof that its checker finds each kind of fault when one is planted."""

import copy

import pytest

from benchmarks.chaos.checker import check
from benchmarks.chaos.run import chaos

# The run is a fixed amount of work, which a crowded machine takes minutes over.
pytestmark = pytest.mark.timeout(600)


@pytest.fixture(scope="module")
async def evidence():
    return await chaos(1, tables=200, moves=5_000, faults=6)


@pytest.fixture
def game(evidence):
    """A copy of one long game's evidence, to tamper with."""
    run, stored = evidence
    game_id = max(run.transcripts, key=lambda g: len(stored.logs[g]))
    transcript, stored = copy.deepcopy(run.transcripts[game_id]), copy.copy(stored)
    stored.logs = {game_id: copy.deepcopy(stored.logs[game_id])}
    for table in ("games", "rating_changes", "ratings"):
        setattr(stored, table, copy.deepcopy(getattr(stored, table)))
    return game_id, transcript, stored


def test_hundreds_of_games_come_through_faults_whole(evidence):
    run, stored = evidence
    assert check(run.transcripts, stored) == []
    assert len(run.transcripts) >= 200
    assert {fault.name.split()[1] for fault in run.faults} == {"Node", "Postgres", "Redis"}
    assert run.returns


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
