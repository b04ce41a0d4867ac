"""Who is calling, and from where: the parameters that handlers ask for."""

from contextlib import suppress
from ipaddress import IPv6Address, IPv6Network
from typing import Annotated

from fastapi import Depends, Request, Response
from starlette.requests import HTTPConnection

from jare_server.protocol.errors import Refused
from jare_server.services.accounts.sessions import SESSION_MS, Sessions
from jare_server.services.hub import Identity

COOKIE = "jare_token"


def address_of(connection: HTTPConnection) -> str:
    """What limits by address count by. One IPv6 subscriber has a whole /64."""
    host = connection.client.host if connection.client else ""
    if ":" in host:
        with suppress(ValueError):
            address = IPv6Address(host)
            return str(address.ipv4_mapped or IPv6Network((int(address), 64), strict=False))
    return host


async def identify(connection: HTTPConnection) -> Identity | None:
    """A bad Bearer token is refused. A stale cookie is only a visitor who is not signed in."""
    sessions: Sessions = connection.app.state.sessions
    scheme, _, token = connection.headers.get("authorization", "").partition(" ")
    # Any other scheme is meant for a proxy in front of us.
    if scheme.lower() == "bearer":
        if player := await sessions.identify(token.strip()):
            return player
        raise Refused("unauthorized", "That token is unknown, expired or revoked.")
    cookie = connection.cookies.get(COOKIE)
    return await sessions.identify(cookie) if cookie else None


def set_cookie(request: Request, response: Response, token: str | None) -> None:
    """Signs a browser in, or with None, out."""
    response.set_cookie(
        COOKIE,
        token or "",
        max_age=SESSION_MS // 1000 if token else 0,
        httponly=True,
        samesite="lax",
        secure=request.url.scheme == "https",
    )


async def _signed_in(connection: HTTPConnection) -> Identity:
    if player := await identify(connection):
        return player
    raise Refused("unauthorized", "Sign in first, or become a guest with POST /api/guests.")


async def _address(connection: HTTPConnection) -> str:
    return address_of(connection)


Caller = Annotated[Identity, Depends(_signed_in)]
Visitor = Annotated[Identity | None, Depends(identify)]
Address = Annotated[str, Depends(_address)]
