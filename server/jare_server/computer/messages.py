"""Hints, and what the computer can do here, on the wire."""

from msgspec import Struct

from jare_server.vocabulary import VariantId


class ComputerView(Struct):
    """`perfect` has the variants in which level 9 is on offer."""

    perfect: list[VariantId]


class Hint(Struct):
    """A good move in the position after the event numbered `seq`."""

    move: str
    seq: int
