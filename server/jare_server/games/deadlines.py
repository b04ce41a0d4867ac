"""When a game next needs attention, and what the passing of time does to it."""

from bisect import bisect_right
from collections.abc import Sequence
from operator import attrgetter

from jare_engine import opponent
from jare_server.vocabulary import DAY_MS, MINUTE_MS, SECOND_MS, Outage

from . import events
from .game import Game

RECONNECT_MS = 10 * SECOND_MS
# A move stamped in time may still be in another node's batch, so timers wait this much longer.
MARGIN_MS = 250
# A game against the computer is looked at this often, in case the node that was thinking died,
# until its player has been idle for a while.
COMPUTER_CHECK_MS = 3 * SECOND_MS
COMPUTER_IDLE_MS = MINUTE_MS
# A slow game warns the side to move when a quarter of a move's time is left, and then a 24th.
WARNING_DIVISORS = (4, 24)


def postponed(deadline: int, since: int, outages: Sequence[Outage]) -> int:
    """A deadline set at `since`, put off by each later outage that began before it passed."""
    if outages and outages[-1].end > since:
        for outage in outages[bisect_right(outages, since, key=attrgetter("end")) :]:
            if outage.start > deadline:
                break
            deadline += outage.end - max(outage.start, since) + RECONNECT_MS
    return deadline


def move_by(game: Game, outages: Sequence[Outage]) -> int | None:
    """The deadline of the side to move in a slow game under way. None in any other game."""
    due_at = game.move_due_at
    return None if due_at is None else postponed(due_at, game.active_at, outages)


def deadline(game: Game, outages: Sequence[Outage]) -> int:
    """When an unfinished game ends by itself if nobody acts."""
    clock = game.clock
    if clock and clock.running and not game.computer_to_move:
        left_ms = clock.remaining_ms(clock.running) + clock.allowance_ms(clock.running)
        return postponed(game.clock_at + left_ms, game.clock_at, outages) + MARGIN_MS
    if (slow_deadline := move_by(game, outages)) is not None:
        return slow_deadline
    if game.status == "waiting":
        allowed_ms = game.policy.invitation_ms
    elif game.started:
        allowed_ms = game.policy.idle_ms
    else:
        # The computer's first move may have to wait for a worker to start.
        allowed_ms = DAY_MS if game.computer_to_move else game.policy.first_move_ms
    return postponed(game.active_at + allowed_ms, game.active_at, outages)


def expiry(game: Game, now: int) -> events.Ended:
    """How the game ends when its deadline has passed."""
    turn = game.position.turn
    clock = game.clock and game.clock.after(game.used_ms(now), None)
    if not game.started:
        quitter = turn if game.status == "playing" else None
        return events.Ended(now, None, "aborted", clock, quitter)
    timed = clock or game.policy.slow
    return events.Ended(now, opponent(turn), "timeout" if timed else "idle", clock)


def _warning_times(game: Game, outages: Sequence[Outage]) -> list[int]:
    due_at, move_ms = move_by(game, outages), game.policy.move_ms
    return [due_at - move_ms // part for part in WARNING_DIVISORS] if due_at and move_ms else []


def time_low(game: Game, now: int, outages: Sequence[Outage]) -> events.TimeLow | None:
    """The warning that a slow game's side to move is owed. If both are, only the last is given."""
    owed = sum(at <= now for at in _warning_times(game, outages))
    return events.TimeLow(now, game.position.turn, owed) if owed > game.warning else None


def time_returned(game: Game, now: int, outages: Sequence[Outage]) -> events.TimeReturned | None:
    """The event that gives a running clock back what outages took from it, if they took any."""
    clock = game.clock
    if not (outages and outages[-1].end > game.clock_at and clock and clock.running):
        return None
    owed_ms = deadline(game, outages) - deadline(game, ())
    if not owed_ms or game.computer_to_move:
        return None
    return events.TimeReturned(now, clock.after(now - game.clock_at - owed_ms, clock.running))


def check_at(game: Game, now: int, outages: Sequence[Outage]) -> int | None:
    """A time before which the game cannot need attention, whatever moves are made meanwhile.

    That is what lets moves leave the game's row alone. See `rewrites_row` for the exceptions.
    """
    if game.status == "ended":
        return None
    soonest = min([deadline(game, outages), *_warning_times(game, outages)[game.warning :]])
    clock = game.clock_as_of(now)
    if clock and game.status == "playing":
        soonest = min(soonest, now + max(SECOND_MS, min(clock.white_ms, clock.black_ms)))
    if game.policy.opponent == "computer" and (
        game.computer_to_move or now - game.at < COMPUTER_IDLE_MS
    ):
        soonest = min(soonest, now + COMPUTER_CHECK_MS)
    return soonest


def rewrites_row(before: Game, after: Game) -> bool:
    """Whether the events between two states must bring the game's row up to date.

    A slow game's always do. Lists then need not read its log, and the sweeper only comes to it
    when a warning or its deadline is really due.
    """
    return after.status != before.status or after.policy.slow or _wakes_computer(before, after.at)


def _wakes_computer(game: Game, now: int) -> bool:
    """Whether an event now must bring `check_at` forward, as the game may have been left idle.

    Half the idle time leaves room for a sweeper that has not yet seen this event.
    """
    return game.policy.opponent == "computer" and now - game.at > COMPUTER_IDLE_MS // 2


def claim_after_ms(game: Game) -> int | None:
    """How long an opponent may be gone before the game can be claimed; None if it never can."""
    return game.policy.claim_after_ms if game.status == "playing" and game.started else None
