"""A page's title and link-preview tags, for readers that run no script."""

import asyncio
import re
from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress
from html import escape
from typing import NamedTuple

from starlette.requests import Request

from jare_engine import VARIANTS
from jare_server.errors import Refused
from jare_server.games.messages import GameSummary, TimeControl
from jare_server.games.policy import BY_SOURCE
from jare_server.web.callers import site_of
from jare_server.web.pages import SECTIONS

from .archive import Archive
from .picture import HEIGHT, WIDTH
from .records import full_name

# The page matters more than its preview, so it does not wait long for the database.
PATIENCE_S = 1.0
MAX_NAME_CHARS = 60

_ABOUT = "Play Shax and the Morris games with a friend, a stranger or the computer. No sign-up."
_GAME = re.compile(r"/(?:game|replay)/([A-Za-z0-9_-]{1,64})/?")
_MOVE = re.compile(r"[0-9]{1,4}")


class Card(NamedTuple):
    title: str
    description: str = ""
    picture: str | None = None


CardFinder = Callable[[str], Awaitable[Card | None]]
"""Gives the preview for a path, if that is one of a higher feature's pages."""


async def page_head(
    archive: Archive, finders: Sequence[CardFinder], request: Request, name: str, about: str
) -> str:
    """`name` is the site's, and `about` describes any page that has no description of its own."""
    card = await _game_card(archive, request) or await _page_card(finders, request.scope["path"])
    description = card.description or about or _ABOUT
    site = site_of(request)
    address = request.scope["raw_path"] + b"?" + request.scope["query_string"]
    properties = {
        "og:site_name": name,
        "og:type": "website",
        "og:url": site + address.decode(errors="replace").removesuffix("?"),
        "og:title": card.title or name,
        "og:description": description,
        "og:image": site + (card.picture or "/icon-512.png"),
    }
    if card.picture:
        properties |= {"og:image:width": str(WIDTH), "og:image:height": str(HEIGHT)}
        properties["og:image:alt"] = "The board, with the stones as they stand"
    names = {
        "description": description,
        "twitter:card": "summary_large_image" if card.picture else "summary",
    }
    return "".join(
        [
            f"<title>{escape(f'{card.title} · {name}' if card.title else name)}</title>",
            *(f'<meta name="{key}" content="{escape(text)}">' for key, text in names.items()),
            *(f'<meta property="{k}" content="{escape(text)}">' for k, text in properties.items()),
        ]
    )


async def _page_card(finders: Sequence[CardFinder], path: str) -> Card:
    for find in finders:
        with suppress(Refused, TimeoutError):
            if card := await asyncio.wait_for(find(path), PATIENCE_S):
                return card
    section, _, rest = path.strip("/").partition("/")
    title = SECTIONS.get(section, "")
    variant = VARIANTS.get(rest)
    return Card(f"{title}: {variant.name}" if title and variant else title)


async def _game_card(archive: Archive, request: Request) -> Card | None:
    game = None
    if match := _GAME.fullmatch(request.scope["path"]):
        with suppress(Refused, TimeoutError):
            game = await asyncio.wait_for(archive.summary(match[1]), PATIENCE_S)
    if game is None:
        return None
    asked = request.query_params.get("move", "")
    move = min(int(asked), game.move_count) if _MOVE.fullmatch(asked) else game.move_count
    names = [full_name(player)[:MAX_NAME_CHARS] for player in (game.white, game.black) if player]
    variant = VARIANTS[game.variant].name
    title = f"{' vs '.join(names)} · {variant}"
    if game.status == "waiting":
        title = f"{''.join(names)} invites you to play {variant}"
    return Card(title, _describe(game), f"/api/games/{game.id}/board.png?move={move}")


def pace_text(control: TimeControl | None, days: int | None) -> str:
    """The end of a phrase: ", 3+2" or ", 3 days a move", or nothing for an untimed game."""
    if control:
        minutes, seconds = divmod(control.initial, 60)
        return f", {minutes}{f':{seconds:02}' if seconds else ''}+{control.increment}"
    return f", {days} {'day' if days == 1 else 'days'} a move" if days else ""


def _describe(game: GameSummary) -> str:
    kind = "Imported" if BY_SOURCE[game.source].imported else "Rated" if game.rated else "Casual"
    clock = pace_text(game.time_control, game.days_per_move)
    if game.status == "waiting":
        state = "Open the link to take the free seat"
    elif game.status == "playing":
        state = "Being played now"
    elif game.reason in ("aborted", "unfinished"):
        state = game.reason.title()
    else:
        state = f"{game.winner.title()} won" if game.winner else "Drawn"
    return f"{kind} game{clock}. {state}."
