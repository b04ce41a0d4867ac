"""Hints, on the wire."""

from msgspec import Struct


class Hint(Struct):
    """A good move in the position after the event numbered `seq`."""

    move: str
    seq: int
