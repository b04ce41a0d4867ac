"""Shapes that the socket and the HTTP API share.

Instants (`*_at`) are RFC 3339 times in UTC. Durations (`*_ms`) are as of sending.
"""

from datetime import UTC, datetime
from typing import Annotated, Literal

from msgspec import Meta, Struct

Side = Literal["white", "black"]
SideChoice = Literal["white", "black", "random"]
VariantId = Literal["shax", "shax-traditional", "morris9", "morris12", "morris6", "morris3"]
Status = Literal["waiting", "playing", "ended"]
Source = Literal["friend", "computer", "self", "seek", "challenge", "import"]
PlayerKind = Literal["guest", "account", "bot", "computer", "deleted", "imported"]
OfferKind = Literal["draw", "takeback"]
Reason = Literal[
    # By the rules of the variant
    "mill",
    "two_pieces",
    "no_jare",
    "full_board",
    "blocked",
    "three_piece_limit",
    "move_limit",
    # By the players or the clock
    "resignation",
    "agreement",
    "timeout",
    "abandoned",
    "idle",
    "aborted",
    # An imported game that stops before the rules end it: with a result, or with none
    "recorded",
    "unfinished",
]

Id = Annotated[str, Meta(pattern=r"^[A-Za-z0-9_-]{1,64}(?![\s\S])")]
Seq = Annotated[int, Meta(ge=0, le=1_000_000)]
Level = Annotated[int, Meta(ge=1, le=8)]
MoveText = Annotated[str, Meta(max_length=32)]
PositionText = Annotated[str, Meta(max_length=128)]


class TimeControl(Struct, frozen=True):
    """Each side's time and the time added after each move, in seconds."""

    initial: Annotated[int, Meta(ge=1, le=10_800)]
    increment: Annotated[int, Meta(ge=0, le=180)] = 0


class ClockView(Struct, frozen=True):
    white_ms: int
    black_ms: int
    running: Side | None


class PlayerView(Struct, frozen=True, omit_defaults=True):
    """A player as others see them. In a rated game, `rating` is the one they came with."""

    id: str
    name: str
    kind: PlayerKind
    level: int | None = None
    rating: int | None = None
    provisional: bool = False
    rating_change: int | None = None


class Offer(Struct, frozen=True):
    """An open offer, made by `side` in the event numbered `seq`."""

    kind: OfferKind
    side: Side
    seq: int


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


class GamePage(Struct):
    """Newest first. Pass `next` as `cursor` for the page after this one."""

    games: list[GameSummary]
    next: str | None


class Message(Struct, tag_field="type"):
    """Anything sent on the socket."""


class Request(Message, kw_only=True):
    """Anything a client sends on the socket. An error echoes its `ref`."""

    ref: Annotated[str, Meta(max_length=64)] | int | None = None


def instant(epoch_ms: int) -> datetime:
    """The wire form of a time that the server keeps in milliseconds since 1970."""
    return datetime.fromtimestamp(epoch_ms / 1000, UTC)
