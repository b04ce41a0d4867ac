"""Checks that a player may act, and may deal with another. Each raises `Refused`."""

from sqlalchemy.ext.asyncio import AsyncConnection

from jare_server.errors import Refused, banned

from .queries.blocks import blocked_by_either
from .queries.players import Player, by_id


async def in_good_standing(connection: AsyncConnection, player_id: str) -> Player:
    """A socket outlives a ban by a moment, so what it was signed in as is not enough."""
    return check_standing(await by_id(connection, player_id))


def check_standing(player: Player | None) -> Player:
    if not player or player.kind == "deleted":
        raise Refused("unauthorized", "This account no longer exists.")
    if player.banned_at is not None:
        raise banned()
    return player


async def check_unblocked(connection: AsyncConnection, player_id: str, other_id: str) -> None:
    if other_id in await blocked_by_either(connection, player_id):
        raise Refused("blocked", "One of you has blocked the other.")


async def check_is_another(connection: AsyncConnection, player_id: str, other_id: str) -> Player:
    """Gives the other player. Refuses unless they exist, and are not the caller."""
    if other_id == player_id:
        raise Refused("bad_request", "That player is you.")
    other = await by_id(connection, other_id)
    if not other or other.kind == "deleted":
        raise Refused("not_found", "There is no such player.")
    return other
