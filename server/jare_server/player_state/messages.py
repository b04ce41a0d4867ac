"""A player's state, on the wire. Each part of it is a list of things that have an `id`."""

from datetime import datetime
from typing import Annotated

from msgspec import Meta, Struct, field

from jare_server.accounts.messages import PlayerView
from jare_server.following.messages import Followed
from jare_server.games.events import Source
from jare_server.games.game import Status
from jare_server.games.messages import MoveBy, TimeControl
from jare_server.inbox.messages import InboxItem
from jare_server.matchmaking.messages import Challenge, SeekView, SlowSeek
from jare_server.vocabulary import VariantId
from jare_server.web.messages import Message, Request


class OwnGame(Struct, omit_defaults=True):
    """One of the player's open games. `opponent` is absent on one device and in an invitation."""

    id: str
    variant: VariantId
    source: Source
    status: Status
    rated: bool
    created_at: datetime
    position: str
    move_count: int
    your_turn: bool
    opponent: PlayerView | None = None
    time_control: TimeControl | None = None
    rematch_of: str | None = None
    days_per_move: int | None = None
    move_by: MoveBy = None
    tournament: str | None = None


class Blocked(Struct):
    """A player whom this one has blocked."""

    id: str


class WatchState(Request, tag="watch_state"):
    """`version` is that of the last `state` that the client took, if it still has all of it."""

    version: Annotated[str, Meta(max_length=64)] | None = None


class PlayerState(Message, tag="state", omit_defaults=True):
    """The player's state if `whole`, and otherwise what has changed in it.

    Each list has the things that are new or changed, and `gone` has ids to drop, by list.
    """

    version: str
    whole: bool = False
    games: list[OwnGame] = field(default_factory=list)
    seeks: list[SeekView] = field(default_factory=list)
    slow_seeks: list[SlowSeek] = field(default_factory=list)
    challenges: list[Challenge] = field(default_factory=list)
    notifications: list[InboxItem] = field(default_factory=list)
    blocks: list[Blocked] = field(default_factory=list)
    following: list[Followed] = field(default_factory=list)
    gone: dict[str, list[str]] = field(default_factory=dict)
