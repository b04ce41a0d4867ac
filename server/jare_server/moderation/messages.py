"""Reports, sanctions and the audit log, on the wire."""

from datetime import datetime
from typing import Annotated, Literal

from msgspec import Meta, Struct

from jare_server.accounts.messages import PlayerView
from jare_server.chat.messages import ChatLine
from jare_server.games.messages import GameSummary
from jare_server.web.messages import Id

ReportReason = Literal["abuse", "cheating", "stalling", "name", "other"]
ActionKind = Literal[
    "mute",
    "unmute",
    "ban",
    "unban",
    "close",
    "reset_password",
    "appoint",
    "dismiss",
    "settings",
    "invite",
    "revoke",
]

MAX_REASON_CHARS = 500
OptionalReason = Annotated[str, Meta(max_length=MAX_REASON_CHARS)]


class NewReport(Struct):
    player: Id
    reason: ReportReason
    game: Id | None = None
    text: Annotated[str, Meta(max_length=1000)] = ""


class Role(Struct):
    moderator: bool


class Grounds(Struct):
    """Why a moderator acts. It goes into the audit log, and may not be blank."""

    reason: Annotated[str, Meta(max_length=MAX_REASON_CHARS, pattern=r"\S")]


class NewMute(Grounds):
    days: Annotated[int, Meta(ge=1, le=36_500)] = 7


class Standing(Struct):
    """`muted_until` is null unless a mute is in force."""

    player: PlayerView
    banned: bool
    muted_until: datetime | None
    moderator: bool


class Standings(Struct):
    players: list[Standing]


class ReportView(Struct):
    """`people` has everyone in it by id, under the name that they had if they have since left."""

    id: str
    reason: ReportReason
    text: str
    created_at: datetime
    closed: bool
    reporter: PlayerView
    accused: Standing
    game: GameSummary | None
    chat: list[ChatLine]
    people: dict[str, PlayerView]


class ReportPage(Struct):
    """Pass `next` as `before` for the following page."""

    reports: list[ReportView]
    next: str | None


class OwnAuditEntry(Struct):
    """`detail` is a mute's days, a report's id, an invitation's label, or the changed settings."""

    kind: ActionKind
    created_at: datetime
    detail: str
    reason: str


class AuditEntry(OwnAuditEntry):
    """With no `moderator`, it was done with `jare admin` by the `operator` of that name."""

    id: str
    moderator: PlayerView | None
    operator: str
    player: PlayerView | None


class AuditLog(Struct):
    """Pass `next` as `before` for the following page."""

    entries: list[AuditEntry]
    next: str | None
