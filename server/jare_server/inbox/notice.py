"""What a feature hands to the inbox."""

from msgspec import Struct

from jare_server.vocabulary import DAY_MS

from .messages import NotificationKind


class Notice(Struct, frozen=True):
    """One notification for one player. It replaces any with the same first four fields.

    `subject` is the id of what it is about, such as a game. Its sentence is `inbox.says.KIND` in
    the client's language files, or `inbox.says.KIND_DETAIL`. There, `{name}` is the name of
    `other_id`, and `{title}` is `title`. `lasts_ms` is how long it is worth pushing to a device.
    """

    player_id: str
    kind: NotificationKind
    subject: str
    detail: str = ""
    path: str = "/"
    game_id: str | None = None
    other_id: str | None = None
    title: str | None = None
    lasts_ms: int = 7 * DAY_MS
