"""What players, timers and the computer ask of a game. `player` is a player's id."""

from typing import Literal

from msgspec import Struct

from .events import OfferKind


class Tick(Struct, frozen=True):
    """Asks only for what the passing of time has brought about."""


class Join(Struct, frozen=True):
    player: str


class Reseat(Struct, frozen=True):
    """Gives a guest's seats to an account, unless that account is the opponent."""

    guest: str
    account: str


class Move(Struct, frozen=True):
    """`lag_ms` is the server's own measure. The computer pays only for its `thought_ms`."""

    player: str
    seq: int
    move: str
    lag_ms: int = 0
    thought_ms: int = 0


class Resign(Struct, frozen=True):
    """With a `seq`, it counts only if no move or takeback has come since that event."""

    player: str
    seq: int | None = None


class Abort(Struct, frozen=True):
    player: str


class Offer(Struct, frozen=True):
    player: str
    kind: OfferKind


class Accept(Struct, frozen=True):
    player: str
    seq: int


class Decline(Struct, frozen=True):
    player: str
    seq: int


class Claim(Struct, frozen=True):
    """`absent_ms` is how long the server has seen the opponent gone; None if it has not."""

    player: str
    result: Literal["win", "draw"]
    absent_ms: int | None


class GiveTime(Struct, frozen=True):
    player: str


class Supersede(Struct, frozen=True):
    """The player finished this game on their device, from how it stood at `seq`."""

    player: str
    seq: int


BetweenMoves = Supersede | Resign | Abort | Offer | Accept | Decline | Claim | GiveTime
Command = Tick | Join | Reseat | Move | BetweenMoves
