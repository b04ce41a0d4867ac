"""What every message on the wire is made from, and the messages that belong to no feature.

Instants (`*_at`) are RFC 3339 times in UTC. Durations (`*_ms`) are as of sending.
"""

from datetime import UTC, datetime
from typing import Annotated, TypeVar, cast

from msgspec import Meta, Raw, Struct, json

from jare_server.errors import ErrorCode

Id = Annotated[str, Meta(pattern=r"^[A-Za-z0-9_-]{1,64}(?![\s\S])")]

_Value = TypeVar("_Value")


class Message(Struct, tag_field="type"):
    """Anything sent on the socket."""


class Request(Message, kw_only=True):
    """Anything a client sends on the socket. An error echoes its `ref`."""

    ref: Annotated[str, Meta(max_length=64)] | int | None = None


def instant(epoch_ms: int) -> datetime:
    """The wire form of a time that the server keeps in milliseconds since 1970."""
    return datetime.fromtimestamp(epoch_ms / 1000, UTC)


def pre_encoded(value: _Value) -> _Value:
    """Stands in for a large value in an answer, as its JSON, so that the node only copies it."""
    return cast(_Value, Raw(json.encode(value)))


class Error(Message, tag="error", omit_defaults=True):
    code: ErrorCode
    message: str
    ref: str | int | None
    game: str | None = None
    cause: str | None = None
    point: str | None = None
    retry_after_ms: int | None = None


class Paused(Message, tag="paused"):
    """The database is out of reach, or back. Clocks lose nothing; send unanswered moves again."""

    paused: bool
