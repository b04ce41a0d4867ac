"""A game's state and events, as the wire shows them."""

from collections.abc import Sequence
from datetime import datetime
from typing import TypeVar

from jare_server.vocabulary import Outage
from jare_server.web.messages import Message, instant

from . import deadlines, events, messages
from .game import Game
from .messages import ClockView, Snapshot, to_wire
from .queries.seats import Seats

_Shape = TypeVar("_Shape", bound=Snapshot)


def snapshot(
    shape: type[_Shape], game: Game, seats: Seats, now: int, outages: Sequence[Outage] = ()
) -> _Shape:
    return shape(
        id=game.id,
        variant=game.terms.variant,
        status=game.status,
        seq=game.seq,
        white=seats[0],
        black=seats[1],
        rated=game.terms.rated,
        source=game.terms.source,
        created_at=instant(game.terms.at),
        time_control=to_wire(game.terms.time_control),
        start_position=str(game.start),
        moves=list(game.moves),
        position=str(game.position),
        turn=game.position.turn,
        legal=[] if game.status == "ended" else game.position.legal_texts(),
        clock=_clock(game, now),
        offers=list(game.offers),
        winner=game.winner,
        reason=game.reason,
        first_jare=game.first_jare,
        abort_in_ms=_abort_in_ms(game, now, outages),
        days_per_move=game.terms.days_per_move,
        move_by=move_by(game, outages),
        tournament=game.terms.tournament,
        offline=game.terms.offline,
    )


def announcement(
    event: events.Event, game: Game, seats: Seats, now: int, outages: Sequence[Outage]
) -> Message:
    """The message for an event, given the state that it led to."""
    position, clock = game.position, _clock(game, now)
    abort_in_ms = None if game.started_seq else _abort_in_ms(game, now, outages)
    due = move_by(game, outages) if game.policy.move_ms else None
    match event:
        case events.Moved():
            return messages.Moved(
                game.id,
                game.seq,
                event.move,
                str(position),
                position.turn,
                position.legal_texts(),
                clock,
                game.offers,
                game.first_jare,
                abort_in_ms,
                due,
            )
        case events.Joined():
            return messages.Joined(game.id, game.seq, *seats, abort_in_ms, due)
        case events.Reseated():
            return messages.Reseated(game.id, game.seq, *seats)
        case events.Offered():
            return messages.Offered(game.id, game.seq, event.kind, event.side)
        case events.Declined():
            return messages.Declined(game.id, game.seq, event.kind, event.side)
        case events.TookBack():
            return messages.TookBack(
                game.id,
                game.seq,
                event.count,
                str(position),
                position.turn,
                position.legal_texts(),
                clock,
                game.first_jare,
                move_by=due,
            )
        case events.TimeReturned():
            return messages.TimeReturned(game.id, game.seq, clock)
        case events.TimeGiven():
            return messages.TimeGiven(game.id, game.seq, event.side, due, abort_in_ms)
        case events.TimeLow():
            return messages.TimeLow(game.id, game.seq, event.side, due)
        case events.Ended():
            return messages.Ended(game.id, game.seq, event.winner, event.reason, clock)
    raise ValueError("nobody can be watching a game before it is created")


def _clock(game: Game, now: int) -> ClockView | None:
    if (clock := game.clock) is None:
        return None
    return ClockView(*clock.times_after(game.used_ms(now)), clock.running)


def move_by(game: Game, outages: Sequence[Outage]) -> datetime | None:
    deadline = deadlines.move_by(game, outages)
    return None if deadline is None else instant(deadline)


def _abort_in_ms(game: Game, now: int, outages: Sequence[Outage]) -> int | None:
    if game.started or game.status == "ended":
        return None
    return max(0, deadlines.deadline(game, outages) - now)
