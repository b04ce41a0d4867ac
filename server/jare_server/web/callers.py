"""Who is calling, and from where: the parameters that handlers ask for."""

from collections.abc import Awaitable, Callable
from contextlib import suppress
from ipaddress import IPv6Address, IPv6Network
from typing import Annotated

from fastapi import Depends
from starlette.requests import HTTPConnection

from jare_server.errors import Refused, not_signed_in

from .hub import Identity

COOKIE = "jare_token"

# In the order to try them, since each browser also claims to be those after it.
_BROWSERS = {
    "Edg": "Edge",
    "OPR": "Opera",
    "Opera": "Opera",
    "SamsungBrowser": "Samsung Internet",
    "Firefox": "Firefox",
    "FxiOS": "Firefox",
    "Chrome": "Chrome",
    "CriOS": "Chrome",
    "Safari": "Safari",
}
_SYSTEMS = {name: name for name in ("Android", "iPhone", "iPad", "Windows", "Mac", "Linux")}


def address_of(connection: HTTPConnection) -> str:
    """What limits by address count by. One IPv6 subscriber has a whole /64."""
    host = connection.client.host if connection.client else ""
    if ":" in host:
        with suppress(ValueError):
            address = IPv6Address(host)
            return str(address.ipv4_mapped or IPv6Network((int(address), 64), strict=False))
    return host


def device_of(connection: HTTPConnection) -> str:
    """Such as "Firefox, Android": enough to tell one's devices apart, and nothing more."""
    agent = connection.headers.get("user-agent", "")
    found = (
        next((name for mark, name in marks.items() if mark in agent), None)
        for marks in (_BROWSERS, _SYSTEMS)
    )
    return ", ".join(filter(None, found))


def site_of(connection: HTTPConnection) -> str:
    """The site's address as the caller knows it, for links."""
    return str(connection.base_url).rstrip("/")


def _bearer(connection: HTTPConnection) -> str | None:
    scheme, _, token = connection.headers.get("authorization", "").partition(" ")
    # Any other scheme is meant for a proxy in front of us.
    return token.strip() if scheme.lower() == "bearer" else None


def token_of(connection: HTTPConnection) -> str | None:
    bearer = _bearer(connection)
    return connection.cookies.get(COOKIE) if bearer is None else bearer


async def identify_unbanned(connection: HTTPConnection) -> Identity | None:
    """Refuses the banned, and a bad Bearer token. A stale cookie is only a visitor's."""
    identify_token: Callable[[str], Awaitable[Identity | None]] = connection.app.state.identify
    token = token_of(connection)
    player = await identify_token(token) if token else None
    if player is None and _bearer(connection) is not None:
        raise Refused("unauthorized", "That token is unknown, expired or revoked.")
    return player


async def identify(connection: HTTPConnection) -> Identity | None:
    """For what is open to everyone, where a banned player's browser is a visitor like any other."""
    try:
        return await identify_unbanned(connection)
    except Refused as refused:
        if refused.problem.code == "banned" and _bearer(connection) is None:
            return None
        raise


async def _signed_in(connection: HTTPConnection) -> Identity:
    if player := await identify_unbanned(connection):
        return player
    raise not_signed_in()


async def _even_banned(connection: HTTPConnection) -> Identity:
    token = token_of(connection)
    find = connection.app.state.identify
    player: Identity | None = await find(token, even_banned=True) if token else None
    return player or await _signed_in(connection)


async def _address(connection: HTTPConnection) -> str:
    return address_of(connection)


async def _site(connection: HTTPConnection) -> str:
    return site_of(connection)


Caller = Annotated[Identity, Depends(_signed_in)]
# A ban does not take away the right to one's own data.
CallerEvenIfBanned = Annotated[Identity, Depends(_even_banned)]
Visitor = Annotated[Identity | None, Depends(identify)]
Address = Annotated[str, Depends(_address)]
Site = Annotated[str, Depends(_site)]
