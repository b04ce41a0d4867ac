"""Turns a game's events into what is stored and published, and back. Nothing else does."""

import msgspec

from .events import Event

_encode = msgspec.json.Encoder().encode
_decode = msgspec.json.Decoder(Event).decode

NOT_ANNOUNCED = msgspec.Raw(b"null")


class UnknownEvent(Exception):
    """A log has an event that this release cannot read: a later one wrote it, or it is damaged."""


class Committed(msgspec.Struct, array_like=True):
    """What a node publishes to the others after a commit: the events from `first_seq` on.

    `follows` is the stamp of the event before them. For a lone move, `announced` may be the message
    that the node sent to its own watchers. The first release leaves both out.
    """

    first_seq: int
    events: list[Event]
    follows: int | None = None
    announced: msgspec.Raw = NOT_ANNOUNCED


_decode_committed = msgspec.json.Decoder(Committed).decode


def encode_event(event: Event) -> str:
    return _encode(event).decode()


def decode_event(data: str) -> Event:
    """Raises `UnknownEvent`."""
    try:
        event: Event = _decode(data)
    except msgspec.DecodeError as error:
        raise UnknownEvent(str(error)) from None
    return event


def encode_player_id(player_id: str) -> str:
    """The text that stands for a player wherever a stored event names them."""
    return _encode(player_id).decode()


def encode_committed(committed: Committed) -> bytes:
    return _encode(committed)


def decode_committed(data: bytes) -> Committed | None:
    """None if a later release published it in a form that this one cannot read."""
    try:
        return _decode_committed(data)
    except msgspec.DecodeError:
        return None
