"""Who is a moderator."""

from sqlalchemy import delete, insert, select
from sqlalchemy.ext.asyncio import AsyncConnection

from ..tables import moderators


async def is_moderator(connection: AsyncConnection, player_id: str) -> bool:
    query = select(moderators.c.player_id).where(moderators.c.player_id == player_id)
    return await connection.scalar(query) is not None


async def ids(connection: AsyncConnection) -> list[str]:
    """In the order of their appointment."""
    query = select(moderators.c.player_id).order_by(moderators.c.appointed_at)
    return list(await connection.scalars(query))


async def appoint(connection: AsyncConnection, player_id: str, now: int) -> None:
    await connection.execute(insert(moderators), {"player_id": player_id, "appointed_at": now})


async def dismiss(connection: AsyncConnection, player_id: str) -> None:
    await connection.execute(delete(moderators).where(moderators.c.player_id == player_id))
