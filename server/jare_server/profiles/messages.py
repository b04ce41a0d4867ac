"""Profiles, on the wire."""

from datetime import datetime

from msgspec import Struct

from jare_server.ratings.messages import RatingView
from jare_server.vocabulary import PlayerKind, VariantId


class Results(Struct):
    wins: int
    draws: int
    losses: int


class Profile(Struct):
    """`results` counts finished games against people and bots."""

    id: str
    name: str
    kind: PlayerKind
    created_at: datetime
    online: bool
    ratings: dict[VariantId, RatingView]
    results: Results
    banned: bool
