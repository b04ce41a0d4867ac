"""Games' summary rows: which are due for the sweeper, and which a player has open."""

from collections.abc import Mapping

from sqlalchemy import Select, bindparam, or_, select, update
from sqlalchemy.ext.asyncio import AsyncConnection

from .tables.games import games


async def due(connection: AsyncConnection, now: int, limit: int) -> dict[str, int]:
    """The `check_at` of each game whose time has come, the most overdue first."""
    query = (
        select(games.c.id, games.c.check_at)
        .where(games.c.check_at <= now)
        .order_by(games.c.check_at)
        .limit(limit)
    )
    return dict((await connection.execute(query)).all())


async def rearm(connection: AsyncConnection, changes: Mapping[str, tuple[int, int]]) -> None:
    """Moves each game's `check_at` from one time to another, unless an append has moved it."""
    statement = (
        update(games)
        .where(games.c.id == bindparam("key"), games.c.check_at == bindparam("seen"))
        .values(check_at=bindparam("next"))
    )
    rows = [{"key": key, "seen": seen, "next": to} for key, (seen, to) in sorted(changes.items())]
    await connection.execute(statement, rows)


def unfinished_of(player_id: str) -> Select[str, str, str]:
    """The id, source and status of a player's games that are waiting or being played."""
    return select(games.c.id, games.c.source, games.c.status).where(
        games.c.check_at.is_not(None),
        or_(games.c.white_id == player_id, games.c.black_id == player_id),
    )
