"""Guests, accounts and tokens, on the wire."""

from datetime import datetime
from typing import Annotated, Literal

from msgspec import Meta, Struct

from jare_server.vocabulary import PlayerKind


class PlayerView(Struct, frozen=True, omit_defaults=True):
    """A player as others see them. In a rated game, `rating` is the one they came with."""

    id: str
    name: str
    kind: PlayerKind
    level: int | None = None
    rating: int | None = None
    provisional: bool = False
    rating_change: int | None = None


Name = Annotated[str, Meta(max_length=64)]
Password = Annotated[str, Meta(max_length=1024)]


class Credentials(Struct):
    name: Name
    password: Password


class SignIn(Credentials):
    """A signed-in guest's games pass to the account, unless `bring_games` is false."""

    bring_games: bool = True


class NewAccount(Credentials):
    """A bot is marked as one, and stays out of the pools and off the leaderboards.

    Set `retry` if an earlier try got no answer. Should that have made the account, this signs in.
    `invitation` is an invitation's id, which a club may require.
    """

    bot: bool = False
    retry: bool = False
    invitation: Annotated[str, Meta(max_length=64)] = ""


class Recovery(Struct):
    """`password` is the new one. `bring_games` is as for signing in, `retry` as for signing up."""

    name: Name
    recovery_code: Annotated[str, Meta(max_length=128)]
    password: Password
    bring_games: bool = True
    retry: bool = False


class CodeRequest(Struct):
    password: Password


class RecoveryCode(Struct):
    """It is shown only this once, and the code before it no longer works."""

    recovery_code: str


class PasswordChange(Struct):
    password: Password
    new_password: Password


class SignedIn(Struct, omit_defaults=True):
    """The token is also set as a cookie. A `recovery_code` is shown only this once."""

    token: str
    player: PlayerView
    recovery_code: str | None = None


class Me(Struct, omit_defaults=True):
    """A browser whose cookie is a banned player's has no `player`, and is told why and as whom."""

    player: PlayerView | None
    banned: bool = False
    banned_as: PlayerView | None = None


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
