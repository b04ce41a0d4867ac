"""Who is a moderator, and the routes that only they may use."""

from fastapi import Depends
from sqlalchemy import delete, insert, select
from sqlalchemy.ext.asyncio import AsyncConnection

from jare_server.errors import Refused
from jare_server.runtime.services import Runtime
from jare_server.web.callers import Caller
from jare_server.web.routing import Api

from .limits import ModerationLimits
from .tables import moderators


async def is_moderator(connection: AsyncConnection, player_id: str) -> bool:
    query = select(moderators.c.player_id).where(moderators.c.player_id == player_id)
    return await connection.scalar(query) is not None


async def moderator_ids(connection: AsyncConnection) -> list[str]:
    query = select(moderators.c.player_id).order_by(moderators.c.appointed_at)
    return list(await connection.scalars(query))


async def appoint(connection: AsyncConnection, player_id: str, now: int) -> None:
    await connection.execute(insert(moderators), {"player_id": player_id, "appointed_at": now})


async def dismiss(connection: AsyncConnection, player_id: str) -> None:
    await connection.execute(delete(moderators).where(moderators.c.player_id == player_id))


def moderators_api(runtime: Runtime, limits: ModerationLimits) -> Api:
    """An `Api` whose every route reads the caller's role from the database before anything else."""

    async def check_role(player: Caller) -> None:
        async with runtime.database.read() as connection:
            if not await is_moderator(connection, player.id):
                raise Refused("forbidden", "Only a moderator may do that.", cause="moderators_only")
        runtime.limiter.spend(limits.moderator_requests, player.id)

    api = Api("Moderation")
    api.router.dependencies.append(Depends(check_role))
    return api
