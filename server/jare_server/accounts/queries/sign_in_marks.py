"""What sign-in remembers of its attempts: for each key, a time until which it is marked."""

from sqlalchemy import case, select
from sqlalchemy.ext.asyncio import AsyncConnection

from jare_server.runtime.database import upsert

from ..tables import sign_in_marks


async def holds(connection: AsyncConnection, key: str, now: int) -> bool:
    query = select(sign_in_marks).where(sign_in_marks.c.key == key, sign_in_marks.c.until > now)
    return (await connection.execute(query)).first() is not None


async def push(connection: AsyncConnection, key: str, now: int, by_ms: int) -> int:
    """Moves a mark on from now, or from where it stands if that is later, and says to when."""
    until = sign_in_marks.c.until
    pushed = case((until > now, until + by_ms), else_=now + by_ms)
    statement = (
        upsert(connection, sign_in_marks)
        .values(key=key, until=now + by_ms)
        .on_conflict_do_update(index_elements=["key"], set_={"until": pushed})
        .returning(until)
    )
    return int((await connection.execute(statement)).scalar_one())


async def put(connection: AsyncConnection, key: str, until: int) -> None:
    statement = upsert(connection, sign_in_marks).values(key=key, until=until)
    await connection.execute(
        statement.on_conflict_do_update(index_elements=["key"], set_={"until": until})
    )
