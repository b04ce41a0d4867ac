"""Messages on their way to players, for a node that missed them on the bus."""

from collections.abc import Mapping

from sqlalchemy import delete, insert, select
from sqlalchemy.ext.asyncio import AsyncConnection

from .tables import letters


async def add(connection: AsyncConnection, sent_at: int, by_id: Mapping[str, bytes]) -> None:
    if rows := [
        {"id": id, "sent_at": sent_at, "data": data.decode()} for id, data in by_id.items()
    ]:
        await connection.execute(insert(letters), rows)


async def since(connection: AsyncConnection, sent_after: int) -> list[str]:
    query = select(letters.c.data).where(letters.c.sent_at > sent_after).order_by(letters.c.sent_at)
    return list((await connection.execute(query)).scalars())


async def forget_old(connection: AsyncConnection, sent_before: int) -> None:
    await connection.execute(delete(letters).where(letters.c.sent_at < sent_before))
