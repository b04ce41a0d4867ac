"""Who may seek, play for ratings, and deal with whom. Each check raises `Refused`."""

import math

from sqlalchemy.ext.asyncio import AsyncConnection

from jare_server.domain.cooldown import REMEMBERED_MS, cooldown_ms
from jare_server.protocol.errors import Refused, banned
from jare_server.protocol.shapes import TimeControl
from jare_server.store.games import quit_times
from jare_server.store.players import Player, by_id


async def in_good_standing(connection: AsyncConnection, player_id: str) -> Player:
    """A socket outlives a ban by a moment, so what it was signed in as is not enough."""
    player = await by_id(connection, player_id)
    if not player or player.kind == "deleted":
        raise Refused("unauthorized", "This account no longer exists.")
    if player.banned_at is not None:
        raise banned()
    return player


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


def check_may_be_rated(time_control: TimeControl | None, *players: Player) -> None:
    if any(player.kind not in ("account", "bot") for player in players):
        raise Refused("account_needed", "A rated game needs an account on each side.")
    if time_control is None:
        raise Refused("bad_request", "A rated game needs a clock.")
