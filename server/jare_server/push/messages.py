"""Web Push, on the wire."""

from datetime import datetime
from typing import Annotated

from msgspec import Meta, Struct, field

from jare_server.inbox.messages import NotificationKind
from jare_server.web.messages import Id, Request

Base64 = Annotated[str, Meta(pattern=r"^[A-Za-z0-9_-]{1,128}={0,2}(?![\s\S])")]


class PushKey(Struct):
    """The site's public key, to subscribe with. It is null if the operator has turned push off."""

    key: str | None


class DeviceKeys(Struct):
    p256dh: Base64
    auth: Base64


class NewSubscription(Struct):
    """A browser's `PushSubscription` as JSON, with its language and the kinds not to push."""

    endpoint: Annotated[str, Meta(max_length=2_048)]
    keys: DeviceKeys
    language: Annotated[str, Meta(pattern=r"^[A-Za-z-]{2,16}(?![\s\S])")] = "en"
    muted: Annotated[list[NotificationKind], Meta(max_length=32)] = field(default_factory=list)


class SubscriptionView(Struct):
    """`token` is the id of the session that it belongs to."""

    token: str
    endpoint: str
    language: str
    muted: list[str]
    created_at: datetime


class Away(Request, tag="away"):
    """The page that watches this game is out of sight, so its news is pushed. Null ends that."""

    game: Id | None = None
