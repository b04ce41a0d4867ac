"""The inbox, on the wire."""

from datetime import datetime
from typing import Annotated, Literal

from msgspec import Meta, Struct

from jare_server.accounts.messages import PlayerView
from jare_server.web.messages import Id

NotificationKind = Literal[
    "your_turn",
    "time_low",
    "offer",
    "challenge",
    "game_started",
    "game_ended",
    "tournament",
]


class InboxItem(Struct, omit_defaults=True):
    """A notification. `path` is the page that it leads to, and `player` the other player in it.

    `detail` narrows the kind down. `title` names what it is about, if that has a name.
    """

    id: str
    kind: NotificationKind
    created_at: datetime
    read: bool
    path: str
    game: str | None = None
    player: PlayerView | None = None
    detail: str | None = None
    title: str | None = None


class InboxItems(Struct):
    """Newest first."""

    notifications: list[InboxItem]


class ReadItems(Struct):
    ids: Annotated[list[Id], Meta(max_length=1_000)]
