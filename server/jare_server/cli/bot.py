"""`jare bot`."""

import asyncio
from contextlib import suppress
from typing import Annotated
from urllib.parse import urlsplit

import typer

from jare_engine import VARIANTS
from jare_engine.ai.client import EngineError

from .bot_driver import Bot, CannotSignIn
from .bot_engines import Engines
from .options import fail
from .signals import when_told_to_stop


def bot(
    server: Annotated[str, typer.Option(help="The site, such as http://127.0.0.1:8000.")],
    engine: Annotated[str, typer.Option(help='The engine\'s command, such as "jare engine".')],
    token: Annotated[str, typer.Option(envvar="JARE_TOKEN", help="A bot account's API token.")],
    variant: Annotated[
        list[str] | None, typer.Option(help="A variant to accept; may repeat. By default, all.")
    ] = None,
    games: Annotated[int, typer.Option(min=1, max=64, help="The most games at a time.")] = 4,
) -> None:
    """Put an engine online as a bot, which accepts challenges."""
    if not set(variant or ()) <= set(VARIANTS):
        raise typer.BadParameter(f"choose from {', '.join(VARIANTS)}", param_hint="--variant")
    if not _is_site(server):
        raise typer.BadParameter("it looks like https://host", param_hint="--server")
    if not (token.isascii() and token.isprintable()):
        raise typer.BadParameter("that is not a token", param_hint="--token")
    try:
        player = Bot(server.rstrip("/"), token, Engines(engine), variant or VARIANTS, games)
        asyncio.run(_until_stopped(player))
    except (EngineError, CannotSignIn) as error:
        fail(str(error))


async def _until_stopped(player: Bot) -> None:
    playing, loop = asyncio.create_task(player.run()), asyncio.get_running_loop()

    def stop() -> None:
        # Again and again, since a task group that fails at the same moment absorbs a cancellation.
        if playing.cancel():
            loop.call_later(1, stop)

    when_told_to_stop(stop)
    with suppress(asyncio.CancelledError):
        await playing


def _is_site(url: str) -> bool:
    try:
        parts = urlsplit(url)
        return parts.scheme in ("http", "https") and bool(parts.hostname) and parts.port != 0
    except ValueError:
        return False
