"""Builds this feature's services, and adds them to a node."""

from typing import Any

from sqlalchemy.ext.asyncio import AsyncConnection

from jare_server.games.feature import GamesFeature
from jare_server.notifications.outbox import Outbox
from jare_server.runtime.services import Runtime
from jare_server.web.hub import Identity
from jare_server.web.registry import Registry
from jare_server.web.socket_handlers import Peer, player_id_of

from . import queries
from .chat import Chat
from .limits import ChatLimits
from .messages import ChatLine, Say
from .routes import routes


class ChatFeature:
    def __init__(
        self,
        runtime: Runtime,
        limits: ChatLimits,
        registry: Registry,
        outbox: Outbox,
        games: GamesFeature,
    ) -> None:
        chat = Chat(runtime, limits, outbox, games.rooms)

        async def say(peer: Peer, request: Say) -> None:
            await chat.say(player_id_of(peer), request)

        registry.apis.append(routes(chat))
        registry.sockets.add(Say, say, in_turn=True)
        registry.exporters.append(_export)
        registry.erasers.append(queries.erase)
        registry.adopters.append(queries.adopt)


async def _export(connection: AsyncConnection, player: Identity, now: int) -> dict[str, Any]:
    said: dict[str, list[ChatLine]] = {}
    for game_id, line in await queries.written_by(connection, player.id):
        said.setdefault(game_id, []).append(line)
    return {"chat": said}
