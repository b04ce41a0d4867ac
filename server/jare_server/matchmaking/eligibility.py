"""Who may seek, and who may play for ratings. Each check raises `Refused`."""

import math

from sqlalchemy.ext.asyncio import AsyncConnection

from jare_server.accounts.queries.players import Player
from jare_server.errors import Refused
from jare_server.games.messages import TimeControl
from jare_server.games.queries.games import quit_times
from jare_server.games.terms import check_have_accounts

from .cooldown import REMEMBERED_MS, cooldown_ms


async def check_may_seek(connection: AsyncConnection, player: Player, now: int) -> None:
    if player.kind == "bot":
        raise Refused("not_eligible", "Bots play by challenge, and stay out of seeks and pools.")
    quit_at = await quit_times(connection, player.id, now - REMEMBERED_MS)
    if wait_ms := cooldown_ms(quit_at, now):
        raise Refused(
            "cooldown",
            f"You aborted or left {len(quit_at)} games in the last hour, which spoils them for"
            f" others. You can look for an opponent again in {math.ceil(wait_ms / 1000)} s.",
            retry_after_ms=wait_ms,
        )


def check_may_be_rated(pace: TimeControl | int | None, *players: Player) -> None:
    """`pace` is the clock, or a slow game's days for each move."""
    check_have_accounts(*players)
    if pace is None:
        raise Refused("bad_request", "A rated game needs a clock.")
