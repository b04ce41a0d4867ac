"""Who may challenge each account."""

from sqlalchemy import delete, select
from sqlalchemy.ext.asyncio import AsyncConnection

from jare_server.runtime.database import upsert

from ..messages import Challengers
from ..tables import challenge_settings as settings


async def allowed(connection: AsyncConnection, player_id: str) -> Challengers:
    query = select(settings.c.allow).where(settings.c.player_id == player_id)
    stored: Challengers | None = await connection.scalar(query)
    return stored or "anyone"


async def allow(connection: AsyncConnection, player_id: str, who: Challengers) -> None:
    statement = upsert(connection, settings).values(player_id=player_id, allow=who)
    await connection.execute(
        statement.on_conflict_do_update(index_elements=["player_id"], set_={"allow": who})
    )


async def erase(connection: AsyncConnection, player_id: str) -> None:
    await connection.execute(delete(settings).where(settings.c.player_id == player_id))
