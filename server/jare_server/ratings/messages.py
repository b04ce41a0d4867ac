"""Ratings, on the wire."""

from datetime import datetime

from msgspec import Struct


class RatingView(Struct):
    rating: float
    deviation: float
    games: int
    provisional: bool


class RatingPoint(Struct):
    game: str
    played_at: datetime
    rating: float


class RatingHistory(Struct):
    """Oldest first."""

    points: list[RatingPoint]
