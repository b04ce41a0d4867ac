"""Uploading a game that was played with no connection."""

from datetime import datetime
from typing import Annotated

from msgspec import Meta, Struct

from jare_server.games.events import Reason
from jare_server.games.messages import MoveText, PositionText, Seq, TimeControl
from jare_server.vocabulary import Side, VariantId
from jare_server.web.messages import Id

# The draw limits end every game sooner than this.
MAX_MOVES = 2_500
TOP_DEVICE_LEVEL = 6


class DeviceComputer(Struct):
    side: Side
    level: Annotated[int, Meta(ge=1, le=TOP_DEVICE_LEVEL)]


class Continued(Struct):
    """The online game that went on offline, and the last `seq` of it that the device saw."""

    game: Id
    seq: Seq


class OfflineGame(Struct):
    """A finished game. `key` is a secret that the device drew for it, and is the same each time.

    Without a `computer`, two people shared the device. `position` is the start, if that was not
    the empty board. `clocks_ms` is empty, or has for each move the time left to its maker.
    """

    key: Annotated[str, Meta(pattern=r"^[A-Za-z0-9_-]{16,64}$")]
    variant: VariantId
    started_at: Annotated[datetime, Meta(tz=True)]
    moves: Annotated[list[MoveText], Meta(min_length=1, max_length=MAX_MOVES)]
    winner: Side | None
    reason: Reason
    computer: DeviceComputer | None = None
    position: PositionText | None = None
    time_control: TimeControl | None = None
    clocks_ms: list[Annotated[int, Meta(ge=0, le=10**9)] | None] = []
    continues: Continued | None = None


class Uploaded(Struct):
    """The id of the stored game."""

    id: str
