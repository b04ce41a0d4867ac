"""Reading and writing a solver's results and rating."""

from collections.abc import Sequence

from sqlalchemy import delete, insert, select
from sqlalchemy.ext.asyncio import AsyncConnection

from jare_server.ratings.glicko import Rating
from jare_server.runtime.database import upsert
from jare_server.vocabulary import epoch_ms
from jare_server.web.messages import instant

from .messages import CountedPuzzle
from .progress import Progress
from .tables import puzzle_ratings, puzzle_results


async def progress_of(connection: AsyncConnection, player_id: str) -> Progress:
    query = select(puzzle_ratings).where(puzzle_ratings.c.player_id == player_id)
    row = (await connection.execute(query)).first()
    if row is None:
        return Progress()
    return Progress(Rating(row.rating, row.deviation, row.volatility), row.tried, row.solved)


async def tried_by(connection: AsyncConnection, player_id: str) -> set[str]:
    query = select(puzzle_results.c.puzzle_id).where(puzzle_results.c.player_id == player_id)
    return set(await connection.scalars(query))


async def results_of(connection: AsyncConnection, player_id: str) -> list[CountedPuzzle]:
    """Oldest first."""
    query = select(puzzle_results).where(puzzle_results.c.player_id == player_id)
    rows = await connection.execute(query.order_by(puzzle_results.c.number))
    return [CountedPuzzle(row.puzzle_id, row.solved, instant(row.counted_at)) for row in rows]


async def add(
    connection: AsyncConnection, player_id: str, results: Sequence[CountedPuzzle], after: Progress
) -> None:
    """Stores new results, with the progress that they have led to."""
    rows = [
        {
            "player_id": player_id,
            "puzzle_id": result.id,
            "number": number,
            "solved": result.solved,
            "counted_at": epoch_ms(result.counted_at),
        }
        for number, result in enumerate(results, after.tried - len(results))
    ]
    await connection.execute(insert(puzzle_results), rows)
    fields = after.rating._asdict() | {"tried": after.tried, "solved": after.solved}
    row = upsert(connection, puzzle_ratings).values(player_id=player_id, **fields)
    await connection.execute(row.on_conflict_do_update(index_elements=["player_id"], set_=fields))


async def erase(connection: AsyncConnection, player_id: str) -> None:
    for table in (puzzle_results, puzzle_ratings):
        await connection.execute(delete(table).where(table.c.player_id == player_id))
