"""Ending the games of a player who will not be back, so that nobody waits for them."""

from jare_server.errors import Refused
from jare_server.runtime.database import Database

from . import commands
from .queries import games
from .replays import Unreadable
from .rooms import Rooms


async def forfeit_games(database: Database, rooms: Rooms, player_id: str) -> None:
    """Aborts those that have not started, and resigns the rest. Harmless to repeat."""
    async with database.read() as connection:
        game_ids = [game.id for game in await games.unfinished_of(connection, player_id)]
    for game_id in game_ids:
        await forfeit_game(rooms, game_id, player_id)


async def forfeit_game(rooms: Rooms, game_id: str, player_id: str) -> None:
    for command in (commands.Abort(player_id), commands.Resign(player_id)):
        try:
            await rooms.execute(game_id, command)
        except Unreadable:
            # It cannot be played on here, and a node that can read it ends it at its deadline.
            return
        except Refused as refused:
            if refused.problem.code not in ("too_late", "game_over"):
                raise
