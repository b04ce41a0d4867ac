"""Builds this feature's services, and adds them to a node."""

from typing import Any

from sqlalchemy.ext.asyncio import AsyncConnection

from jare_server.runtime.services import Runtime
from jare_server.web.hub import Identity
from jare_server.web.registry import Registry

from . import queries
from .routes import routes


class RatingsFeature:
    def __init__(self, runtime: Runtime, registry: Registry) -> None:
        registry.apis.append(routes(runtime))
        registry.exporters.append(_export)
        registry.erasers.append(queries.erase)


async def _export(connection: AsyncConnection, player: Identity, now: int) -> dict[str, Any]:
    rated = await queries.of_player(connection, player.id, now)
    history = {v: await queries.history(connection, player.id, v, None) for v in rated}
    return {"ratings": rated, "rating_history": history}
