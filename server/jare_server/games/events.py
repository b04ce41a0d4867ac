"""The events of a game's log. Their JSON is the stored format: add, but never rename or remove.

These types are the log's own. The wire's types may gain limits and fields, and a stored game must
still open, so nothing here comes from `messages.py`.

The log holds only what every watcher may see. `at` is in milliseconds since 1970 on the
database's clock, and never decreases within a game. A `clock` is as the event left it.
"""

from typing import Literal

from msgspec import Struct

from jare_engine import Side
from jare_engine.ai.levels import PERFECT
from jare_server.vocabulary import VariantId

from .clock import Clock, ClockTerms

Source = Literal["friend", "computer", "self", "seek", "challenge", "import", "tournament"]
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


class _Event(Struct, frozen=True, tag_field="type", omit_defaults=True):
    at: int


class Created(_Event, frozen=True, tag="created"):
    """The terms of the game. `white` and `black` are player ids; `level` is the computer's.

    A slow game has `days_per_move` in place of a `time_control`. An `offline` game was played on
    a device and uploaded whole, so all its events have the stamp of its start. `between_friends`
    marks a rematch that keeps the waiting times of the invitation that it goes back to.
    """

    variant: VariantId
    source: Source
    white: str | None = None
    black: str | None = None
    time_control: ClockTerms | None = None
    rated: bool = False
    level: int | None = None
    position: str | None = None
    days_per_move: int | None = None
    tournament: str | None = None
    offline: bool = False
    between_friends: bool = False

    @property
    def format(self) -> int:
        """The oldest stored format that has these terms. See `runtime/formats.py`."""
        newer = (self.days_per_move, self.tournament, self.offline, self.between_friends)
        return 2 if any(newer) or self.level == PERFECT else 1


class Joined(_Event, frozen=True, tag="joined"):
    side: Side
    player: str


class Reseated(_Event, frozen=True, tag="reseated"):
    """The seats now belong to these players, as a guest has signed in to an account. Format 2."""

    white: str | None
    black: str | None


class Moved(_Event, frozen=True, tag="moved"):
    move: str
    clock: Clock | None = None


class Offered(_Event, frozen=True, tag="offered"):
    kind: OfferKind
    side: Side


class Declined(_Event, frozen=True, tag="declined"):
    kind: OfferKind
    side: Side


class TookBack(_Event, frozen=True, tag="took_back"):
    """It has the state that it led to, so that a fold need not replay the game for each one."""

    count: int
    position: str
    first_jare: Side | None = None
    clock: Clock | None = None


class TimeReturned(_Event, frozen=True, tag="time_returned"):
    clock: Clock


class TimeGiven(_Event, frozen=True, tag="time_given"):
    """In a slow game, `side` got `ms` more for this move from the opponent."""

    side: Side
    ms: int


class TimeLow(_Event, frozen=True, tag="time_low"):
    """In a slow game, `side` is near its deadline. `warning` is 1 for the first, 2 for the last.

    It is an event so that the log's primary key lets only one node give each warning.
    """

    side: Side
    warning: int


class Ended(_Event, frozen=True, tag="ended"):
    """`quitter` is the side that aborted the game, never started it, or left it."""

    winner: Side | None
    reason: Reason
    clock: Clock | None = None
    quitter: Side | None = None


Event = (
    Created
    | Joined
    | Reseated
    | Moved
    | Offered
    | Declined
    | TookBack
    | TimeReturned
    | TimeGiven
    | TimeLow
    | Ended
)
