"""The list of bots that can be challenged now."""

from jare_server.runtime.services import Runtime
from jare_server.web.hub import Hub

from .messages import PlayerView
from .queries import players

MAX_BOTS_ASKED = 5_000


class Bots:
    def __init__(self, runtime: Runtime, hub: Hub) -> None:
        self._database = runtime.database
        self._heartbeat = runtime.heartbeat
        self._hub = hub

    async def online(self) -> list[PlayerView]:
        async with self._database.read() as connection:
            bots = await players.bots(connection, MAX_BOTS_ASKED)
        online = await self._hub.online([bot.id for bot in bots], self._heartbeat.live_nodes)
        return [bot for bot in bots if bot.id in online]
