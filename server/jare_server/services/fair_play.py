"""Keeps the engine out of games between people, and apart those who asked to be."""

from sqlalchemy.ext.asyncio import AsyncConnection

from jare_server.protocol.errors import Refused
from jare_server.store import games
from jare_server.store.conduct import blocked_by_either


async def check_not_playing(connection: AsyncConnection, player_id: str) -> None:
    """Refuses the engine's help to someone who is playing another player."""
    for game in await games.unfinished_of(connection, player_id):
        if game.status == "playing" and game.source not in ("computer", "self"):
            raise Refused("game_in_progress", "Finish your game against another player first.")


async def check_unblocked(connection: AsyncConnection, player_id: str, other_id: str) -> None:
    if other_id in await blocked_by_either(connection, player_id):
        raise Refused("blocked", "One of you has blocked the other.")
