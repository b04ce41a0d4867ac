"""Puts the club into each page and into the installed app's manifest."""

import json
from collections.abc import Awaitable, Callable
from html import escape

import msgspec
from starlette.requests import Request

from .settings import ClubSettings

Previews = Callable[[Request, str, str], Awaitable[str]]
"""Given a request, the site's name and its description, gives a page's title and preview tags."""


class Branding:
    def __init__(self, settings: ClubSettings, previews: Previews) -> None:
        self._settings = settings
        self._previews = previews

    async def head(self, request: Request) -> str:
        """The client reads the settings from this tag, and so needs no request for them."""
        club = await self._settings.last_read()
        content = escape(msgspec.json.encode(club).decode())
        tags = await self._previews(request, club.name, club.welcome)
        return f'{tags}<meta name="jare-club" content="{content}">'

    async def manifest(self, built: bytes) -> bytes:
        club = await self._settings.last_read()
        fields = json.loads(built) | {"name": club.name, "short_name": club.name}
        chosen = {"description": club.welcome, "lang": club.language}
        return msgspec.json.encode(fields | {key: text for key, text in chosen.items() if text})
