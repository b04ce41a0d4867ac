"""The few types and units that every feature uses. Times are milliseconds since 1970."""

from datetime import datetime
from typing import Literal

from msgspec import Struct

Side = Literal["white", "black"]
# What perfect play leads to, for one side.
ExactResult = Literal["win", "draw", "loss"]
SideChoice = Literal["white", "black", "random"]
VariantId = Literal["shax", "shax-traditional", "morris9", "morris12", "morris6", "morris3"]
PlayerKind = Literal["guest", "account", "bot", "computer", "deleted", "imported"]

SECOND_MS = 1_000
MINUTE_MS = 60 * SECOND_MS
DAY_MS = 24 * 60 * MINUTE_MS


def epoch_ms(moment: datetime) -> int:
    """A moment as the server keeps it, in milliseconds since 1970."""
    return round(moment.timestamp() * SECOND_MS)


class Outage(Struct, frozen=True):
    """A time in which no node could reach the database."""

    start: int
    end: int
