"""Keeps the engine out of games between people."""

from sqlalchemy.ext.asyncio import AsyncConnection

from jare_server.errors import Refused

from .queries import games
from .queries.games import GameRow


async def engine_locking_games(connection: AsyncConnection, player_id: str) -> list[str]:
    """The ids of the player's games under way in which the engine must not help them."""
    return [
        game.id
        for game in await games.unfinished_of(connection, player_id)
        if game.status == "playing" and games.policy_of_row(game).locks_engine
    ]


async def check_not_playing(connection: AsyncConnection, player_id: str) -> None:
    """Refuses the engine's help to someone who is playing another player."""
    if await engine_locking_games(connection, player_id):
        raise engine_locked()


def engine_locked() -> Refused:
    return Refused("game_in_progress", "Finish your game against another player first.")


async def finished_game(connection: AsyncConnection, game_id: str) -> GameRow:
    """The game's row. Raises `Refused` until it is over, since only then may the engine speak."""
    row = await games.find(connection, game_id)
    if row is None:
        raise Refused("not_found", "There is no such game.")
    if row.status != "ended":
        raise Refused("game_not_over", "The engine keeps quiet until the game is over.")
    return row
