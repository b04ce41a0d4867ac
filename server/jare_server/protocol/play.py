"""Playing and watching a game.

Each message with both `game` and `seq` is one event of that game's log, and they come in order.
"""

from typing import Literal

from msgspec import Struct, field

from .errors import ErrorCode
from .shapes import (
    ClockView,
    Id,
    Level,
    Message,
    MoveText,
    Offer,
    OfferKind,
    PlayerView,
    PositionText,
    Reason,
    Request,
    Seq,
    Side,
    SideChoice,
    Snapshot,
    TimeControl,
    VariantId,
)


class NewGame(Struct):
    """`position` starts the game from that position's text instead of the empty board."""

    variant: VariantId
    opponent: Literal["friend", "computer", "self"]
    side: SideChoice | None = None
    level: Level | None = None
    time_control: TimeControl | None = None
    position: PositionText | None = None


class Hint(Struct):
    """A good move in the position after the event numbered `seq`."""

    move: str
    seq: int


# What a client sends


class Ping(Request, tag="ping"):
    pass


class Watch(Request, tag="watch"):
    game: Id


class Unwatch(Request, tag="unwatch"):
    game: Id


class PlayMove(Request, tag="move"):
    """`seq` is the last that the client saw."""

    game: Id
    seq: Seq
    move: MoveText


class Resign(Request, tag="resign"):
    """With two people on one device, the side to move resigns."""

    game: Id


class Abort(Request, tag="abort"):
    """Allowed until each side has moved."""

    game: Id


class MakeOffer(Request, tag="offer"):
    """On one device both kinds take effect at once; against the computer a takeback does."""

    game: Id
    kind: OfferKind


class AcceptOffer(Request, tag="accept"):
    """`seq` is the offer's."""

    game: Id
    seq: Seq


class DeclineOffer(Request, tag="decline"):
    """Declines the opponent's offer, or withdraws one's own. `seq` is the offer's."""

    game: Id
    seq: Seq


class Claim(Request, tag="claim"):
    """Ends the game once the countdown in `absent` has run out."""

    game: Id
    result: Literal["win", "draw"]


# What the server sends


class Pong(Message, tag="pong", omit_defaults=True):
    """`heads` has the last `seq` of each watched game, so a client can tell that it is behind."""

    heads: dict[str, int] = field(default_factory=dict)


class Error(Message, tag="error", omit_defaults=True):
    code: ErrorCode
    message: str
    ref: str | int | None
    game: str | None = None
    cause: str | None = None
    point: str | None = None
    retry_after_ms: int | None = None


class GameState(Snapshot, tag_field="type", tag="game"):
    pass


class Joined(Message, tag="joined"):
    """The free seat was taken, and the game is now `playing`."""

    game: str
    seq: int
    white: PlayerView | None
    black: PlayerView | None
    abort_in_ms: int | None


class Moved(Message, tag="moved", omit_defaults=True):
    """`offers` are those still open. An absent `abort_in_ms` means that both sides have moved."""

    game: str
    seq: int
    move: str
    position: str
    turn: Side
    legal: list[str]
    clock: ClockView | None
    offers: tuple[Offer, ...] = ()
    first_jare: Side | None = None
    abort_in_ms: int | None = None


class Offered(Message, tag="offered"):
    game: str
    seq: int
    kind: OfferKind
    side: Side


class Declined(Message, tag="declined"):
    """`side` declined or withdrew the open offer of this kind."""

    game: str
    seq: int
    kind: OfferKind
    side: Side


class TookBack(Message, tag="took_back"):
    """The last `count` moves were undone, and every offer lapsed."""

    game: str
    seq: int
    count: int
    position: str
    turn: Side
    legal: list[str]
    clock: ClockView | None
    first_jare: Side | None


class TimeReturned(Message, tag="time_returned"):
    """The running clock got back the time that an outage took."""

    game: str
    seq: int
    clock: ClockView | None


class Ended(Message, tag="ended"):
    game: str
    seq: int
    winner: Side | None
    reason: Reason
    clock: ClockView | None


class Rated(Message, tag="rated"):
    """Follows `ended` in a rated game, with each player's `rating_change`."""

    game: str
    white: PlayerView | None
    black: PlayerView | None


class Absent(Message, tag="absent"):
    """To a player: the opponent has left, and `claim` is allowed in `claim_in_ms`."""

    game: str
    side: Side
    claim_in_ms: int


class Present(Message, tag="present"):
    """Cancels `absent`, as a new `game` snapshot also does."""

    game: str
    side: Side


class Paused(Message, tag="paused"):
    """The database is out of reach, or back. Clocks lose nothing; send unanswered moves again."""

    paused: bool
