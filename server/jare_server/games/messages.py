"""Playing and watching a game.

Each message with both `game` and `seq` is one event of that game's log, and they come in order.
"""

from datetime import datetime
from typing import Annotated, Literal

from msgspec import Meta, Struct, field

from jare_server.accounts.messages import PlayerView
from jare_server.vocabulary import Side, SideChoice, VariantId
from jare_server.web.messages import Id, Message, Request

from .clock import ClockTerms
from .events import OfferKind, Reason, Source
from .game import Offer, Status

Seq = Annotated[int, Meta(ge=0, le=1_000_000)]
Level = Annotated[int, Meta(ge=1, le=9)]
DaysPerMove = Literal[1, 3, 7, 14]
MoveBy = Annotated[
    datetime | None, Meta(description="In a slow game under way: the deadline of the side to move.")
]
Offline = Annotated[bool, Meta(description="It was played with no connection, and uploaded.")]
MoveText = Annotated[str, Meta(max_length=32)]
PositionText = Annotated[str, Meta(max_length=128)]


class TimeControl(Struct, frozen=True):
    """Each side's time and the time added after each move, in seconds."""

    initial: Annotated[int, Meta(ge=1, le=10_800)]
    increment: Annotated[int, Meta(ge=0, le=180)] = 0


def to_stored(control: TimeControl | None) -> ClockTerms | None:
    return ClockTerms(control.initial, control.increment) if control else None


def to_wire(stored: ClockTerms | None) -> TimeControl | None:
    return TimeControl(stored.initial, stored.increment) if stored else None


class ClockView(Struct, frozen=True):
    white_ms: int
    black_ms: int
    running: Side | None


class Snapshot(Struct):
    """A game as it stands after the event numbered `seq`."""

    id: str
    variant: VariantId
    status: Status
    seq: int
    white: PlayerView | None
    black: PlayerView | None
    rated: bool
    source: Source
    created_at: datetime
    time_control: TimeControl | None
    start_position: str
    moves: list[str]
    position: str
    turn: Side
    legal: list[str]
    clock: ClockView | None
    offers: list[Offer]
    winner: Side | None
    reason: Reason | None
    first_jare: Side | None
    abort_in_ms: Annotated[
        int | None,
        Meta(description="Until each side has moved: the time left before the game is aborted."),
    ]
    days_per_move: int | None = None
    move_by: MoveBy = None
    tournament: str | None = None
    offline: Offline = False


class GuestGame(Struct):
    """A new guest and their first game. The token is also set as a cookie."""

    token: str
    player: PlayerView
    game: Snapshot


class GameSummary(Struct):
    """A row in a list of games."""

    id: str
    variant: VariantId
    status: Status
    white: PlayerView | None
    black: PlayerView | None
    rated: bool
    source: Source
    created_at: datetime
    time_control: TimeControl | None
    position: str
    turn: Side
    move_count: int
    winner: Side | None
    reason: Reason | None
    days_per_move: int | None = None
    move_by: MoveBy = None
    tournament: str | None = None
    offline: Offline = False


class NewGame(Struct):
    """`position` starts the game from that position's text instead of the empty board.

    `days_per_move`, in place of `time_control`, makes a slow game with a friend. Only such a game
    can be `rated`; any other is casual, whatever that field says.
    """

    variant: VariantId
    opponent: Literal["friend", "computer", "self"]
    side: SideChoice | None = None
    level: Level | None = None
    time_control: TimeControl | None = None
    position: PositionText | None = None
    days_per_move: DaysPerMove | None = None
    rated: bool = False


class NewMove(Struct):
    """`seq` is the last that the caller saw."""

    seq: Seq
    move: MoveText


# What a client sends


class Ping(Request, tag="ping"):
    """With `repeat`, a `pong` also fills each 2 s of silence, until a `ping` without it."""

    repeat: bool = False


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


class GiveTime(Request, tag="give_time"):
    """In a slow game, gives the opponent one more day for the move that they are to make."""

    game: Id


# What the server sends


class Pong(Message, tag="pong", omit_defaults=True):
    """`heads` has the last `seq` of each watched game, so a client can tell that it is behind."""

    heads: dict[str, int] = field(default_factory=dict)


class GameState(Snapshot, tag_field="type", tag="game"):
    pass


class Joined(Message, tag="joined"):
    """The free seat was taken, and the game is now `playing`."""

    game: str
    seq: int
    white: PlayerView | None
    black: PlayerView | None
    abort_in_ms: int | None
    move_by: MoveBy = None


class Reseated(Message, tag="reseated"):
    """A guest signed in to an account, which now has their seat."""

    game: str
    seq: int
    white: PlayerView | None
    black: PlayerView | None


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
    move_by: MoveBy = None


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
    move_by: MoveBy = None


class TimeReturned(Message, tag="time_returned"):
    """The running clock got back the time that an outage took."""

    game: str
    seq: int
    clock: ClockView | None


class TimeGiven(Message, tag="time_given"):
    """In a slow game, `side` was given one more day for this move."""

    game: str
    seq: int
    side: Side
    move_by: MoveBy
    abort_in_ms: int | None


class TimeLow(Message, tag="time_low"):
    """In a slow game, `side` is near its deadline."""

    game: str
    seq: int
    side: Side
    move_by: MoveBy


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


class Awaited(Message, tag="awaited"):
    """To a player, before each side has moved: whether the opponent is `away` from the board."""

    game: str
    side: Side
    away: bool


class Present(Message, tag="present"):
    """Cancels `absent`, as a new `game` snapshot also does."""

    game: str
    side: Side


class Paired(Message, tag="paired"):
    """A game began for this player, by a seek, challenge, rematch, invitation or tournament."""

    game: str
