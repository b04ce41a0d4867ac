"""Messages on their way to players, for a node that missed them on the bus."""

from sqlalchemy import delete, insert, select
from sqlalchemy.ext.asyncio import AsyncConnection

from .tables import letters


async def add(connection: AsyncConnection, letter_id: str, sent_at: int, data: bytes) -> None:
    row = {"id": letter_id, "sent_at": sent_at, "data": data.decode()}
    await connection.execute(insert(letters), row)


async def since(connection: AsyncConnection, sent_after: int) -> list[str]:
    query = select(letters.c.data).where(letters.c.sent_at > sent_after).order_by(letters.c.sent_at)
    return list((await connection.execute(query)).scalars())


async def forget_old(connection: AsyncConnection, sent_before: int) -> None:
    await connection.execute(delete(letters).where(letters.c.sent_at < sent_before))
