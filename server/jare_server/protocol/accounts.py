"""Guests, accounts, profiles and conduct."""

from datetime import datetime
from typing import Annotated, Literal

from msgspec import Meta, Struct

from .lobby import ChatLine
from .shapes import Id, PlayerKind, PlayerView, Snapshot, VariantId

Name = Annotated[str, Meta(max_length=64)]
Password = Annotated[str, Meta(max_length=1024)]
ReportReason = Literal["abuse", "cheating", "stalling", "name", "other"]


class Credentials(Struct):
    name: Name
    password: Password


class NewAccount(Credentials):
    """A bot is marked as one, and stays out of the pools and off the leaderboards."""

    bot: bool = False


class Recovery(Struct):
    """`password` is the new one."""

    name: Name
    recovery_code: Annotated[str, Meta(max_length=128)]
    password: Password


class PasswordChange(Struct):
    password: Password
    new_password: Password


class Confirmation(Struct):
    """A guest has no password to give."""

    password: Password = ""


class SignedIn(Struct, omit_defaults=True):
    """The token is also set as a cookie. A `recovery_code` is shown only this once."""

    token: str
    player: PlayerView
    recovery_code: str | None = None


class Me(Struct, omit_defaults=True):
    """A browser whose cookie is a banned player's has no `player`, and is told why."""

    player: PlayerView | None
    banned: bool = False


class NewToken(Struct):
    label: Annotated[str, Meta(min_length=1, max_length=60)]


class TokenView(Struct):
    id: str
    kind: Literal["session", "api"]
    label: str
    created_at: datetime
    expires_at: datetime
    current: bool


class IssuedToken(TokenView):
    """`token` is shown only this once."""

    token: str


class Tokens(Struct):
    tokens: list[TokenView]


class Players(Struct):
    players: list[PlayerView]


class NewReport(Struct):
    player: Id
    reason: ReportReason
    game: Id | None = None
    text: Annotated[str, Meta(max_length=1000)] = ""


class RatingView(Struct):
    rating: float
    deviation: float
    games: int
    provisional: bool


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


class RatingPoint(Struct):
    game: str
    played_at: datetime
    rating: float


class RatingHistory(Struct):
    """Oldest first."""

    points: list[RatingPoint]


class Export(Struct):
    """All that the site keeps about a player, but for the hashes of their secrets.

    `chat` has their own lines, by game. `reports` are those that they made.
    """

    player: PlayerView
    created_at: datetime
    muted_until: datetime | None
    ratings: dict[VariantId, RatingView]
    rating_history: dict[VariantId, list[RatingPoint]]
    tokens: list[TokenView]
    blocks: list[PlayerView]
    reports: list[NewReport]
    chat: dict[str, list[ChatLine]]
    games: list[Snapshot]
