"""What each event of a slow game adds to its players' inboxes, and what it makes untrue."""

from typing import NamedTuple, get_args

from msgspec.structs import replace

from jare_engine import Side, opponent
from jare_server.games import events
from jare_server.games.game import Game

from .messages import NotificationKind
from .notice import Notice

_SIDES: tuple[Side, Side] = ("white", "black")


class Change(NamedTuple):
    added: list[Notice]
    withdrawn: list[Notice]


def change_after(event: events.Event, game: Game) -> Change:
    """`game` is as the event's transaction leaves it, which may be after further events."""
    if not (game.white and game.black):
        return Change([], [])
    turn = game.position.turn
    started = [_notice(game, side, "game_started") for side in _SIDES]
    waiting = [_notice(game, side, kind) for side in _SIDES for kind in ("your_turn", "time_low")]
    closed = _closed_offers(game)
    match event:
        case events.Ended():
            ended = [_notice(game, side, "game_ended", _result(game, side)) for side in _SIDES]
            return Change(ended, started + waiting + closed)
        case _ if game.status == "ended":
            pass
        case events.Created() | events.Joined():
            return Change([*started, _until_due(game, event, turn, "your_turn")], [])
        case events.Moved():
            seen = _notice(game, game.movers[-1], "game_started")
            return Change([_until_due(game, event, turn, "your_turn")], [seen, *waiting, *closed])
        case events.TookBack():
            return Change([_until_due(game, event, turn, "your_turn")], waiting + closed)
        case events.TimeLow():
            return Change([_until_due(game, event, event.side, "time_low")], [])
        case events.TimeGiven():
            return Change([], [_notice(game, event.side, "time_low")])
        case events.Offered():
            return Change([_notice(game, opponent(event.side), "offer", event.kind)], [])
        case events.Declined():
            return Change([], closed)
    return Change([], [])


def _notice(game: Game, side: Side, kind: NotificationKind, detail: str = "") -> Notice:
    player_id, other_id = game.player(side) or "", game.player(opponent(side))
    return Notice(player_id, kind, game.id, detail, f"/game/{game.id}", game.id, other_id)


def _until_due(game: Game, event: events.Event, side: Side, kind: NotificationKind) -> Notice:
    notice = _notice(game, side, kind)
    # Outages may have put the deadline off, but a warning never comes with much less time left.
    least_ms = (game.policy.move_ms or 0) // 24
    return replace(notice, lasts_ms=max(least_ms, (game.move_due_at or 0) - event.at))


def _closed_offers(game: Game) -> list[Notice]:
    standing = {(offer.kind, offer.side) for offer in game.offers if game.status == "playing"}
    return [
        _notice(game, opponent(side), "offer", kind)
        for side in _SIDES
        for kind in get_args(events.OfferKind)
        if (kind, side) not in standing
    ]


def _result(game: Game, side: Side) -> str:
    if game.winner:
        return "win" if game.winner == side else "loss"
    return "aborted" if game.reason == "aborted" else "draw"
