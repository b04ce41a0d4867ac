"""Builds this feature's services, and adds them to a node."""

from typing import Any

from sqlalchemy.ext.asyncio import AsyncConnection

from jare_server.games.events import Event
from jare_server.games.feature import GamesFeature
from jare_server.games.game import Game
from jare_server.notifications.outbox import Outbox
from jare_server.runtime.services import Runtime
from jare_server.runtime.transactions import Transaction
from jare_server.web.hub import Identity
from jare_server.web.registry import Registry

from . import queries
from .game_notices import change_after
from .inbox import Inbox, items
from .limits import InboxLimits
from .routes import routes

FORGET_S = 3_600.0


class InboxFeature:
    def __init__(
        self,
        runtime: Runtime,
        limits: InboxLimits,
        registry: Registry,
        outbox: Outbox,
        games: GamesFeature,
    ) -> None:
        inbox = self.inbox = Inbox(runtime, limits, outbox)
        games.writer.slow_listeners.append(self._hear)
        registry.apis.append(routes(inbox))
        registry.state_parts["notifications"] = inbox.unread
        registry.repeat(FORGET_S, inbox.forget_old)
        registry.exporters.append(_export)
        registry.erasers.append(queries.erase)
        registry.adopters.append(queries.adopt)

    async def _hear(self, transaction: Transaction, event: Event, game: Game) -> None:
        await self.inbox.notify(transaction, *change_after(event, game))


async def _export(connection: AsyncConnection, player: Identity, now: int) -> dict[str, Any]:
    found = await queries.newest(connection, [player.id], None)
    return {"notifications": await items(connection, found)}
