"""Keeps the engine away from a player's slow games, while it may help with anything else."""

from sqlalchemy.ext.asyncio import AsyncConnection

from jare_engine import VARIANTS, Position
from jare_server.errors import Refused
from jare_server.runtime.services import Runtime

from .history import copies_any, has_been_in
from .mirroring import LEAST_PIECES, Images, piece_count
from .queries import games
from .replays import each_replayed, replayed

# A player may have hundreds of slow games, so only those most like a position are replayed.
MOST_REPLAYED = 10


async def slow_positions(
    connection: AsyncConnection, player_id: str, variant: str
) -> dict[str, Position]:
    """The present position of each of the player's slow games on this variant's board, by id."""
    return {
        row.id: Position.parse(row.variant, row.position)
        for row in await games.unfinished_of(connection, player_id)
        if row.status == "playing"
        and games.policy_of_row(row).locks_own_positions
        and VARIANTS[row.variant].board == VARIANTS[variant].board
    }


async def check_not_at_slow_game(
    connection: AsyncConnection, player_id: str, position: Position
) -> list[str]:
    """Refuses a position that one of their slow games is in or a move away from.

    Gives those games' ids, the most alike first. It replays nothing, so a transaction may call it.
    """
    lives = await slow_positions(connection, player_id, position.variant.id)
    images = Images(position)
    if any(piece_count(live) and images.at_or_after(live) for live in lives.values()):
        raise _locked()
    return sorted(lives, key=lambda game_id: images.distance(lives[game_id]))


async def check_not_from_slow_game(runtime: Runtime, player_id: str, position: Position) -> None:
    """Refuses a position that one of their slow games is in, is a move away from, or has been in.

    The empty board belongs to every game, and so do the first few moves of those gone past them.
    """
    async with runtime.database.read() as connection:
        nearest = await check_not_at_slow_game(connection, player_id, position)
    if piece_count(position) >= LEAST_PIECES:
        games = dict.fromkeys(nearest[:MOST_REPLAYED], (position,))
        if any([any(found) async for found in each_replayed(runtime, games, has_been_in)]):
            raise _locked()


async def check_not_copy_of_slow_game(
    runtime: Runtime, player_id: str, game_id: str, variant: str
) -> None:
    """Refuses a finished game, such as an imported one, that comes to a slow game's position."""
    async with runtime.database.read() as connection:
        lives = await slow_positions(connection, player_id, variant)
    if not lives:
        return
    if await replayed(runtime, game_id, copies_any, list(lives.values())):
        raise _locked()


def _locked() -> Refused:
    return Refused(
        "game_in_progress",
        "That position is from a slow game that you are playing.",
        cause="slow_game",
    )
