"""The list of bots that can be challenged now."""

from jare_server.runtime.services import Runtime
from jare_server.web.hub import Hub

from .limits import AccountLimits
from .messages import PlayerView
from .queries import players


class Bots:
    def __init__(self, runtime: Runtime, limits: AccountLimits, hub: Hub) -> None:
        self._limits = limits
        self._limiter = runtime.limiter
        self._database = runtime.database
        self._heartbeat = runtime.heartbeat
        self._hub = hub
        self._last_count = 0

    async def online(self, address: str) -> list[PlayerView]:
        """Reads every bot's row, so it first charges for as many as the last call found."""
        self._limiter.spend(self._limits.bots_read, address, self._last_count)
        async with self._database.read() as connection:
            bots = await players.bots(connection, self._limits.max_bots_read)
        self._last_count = len(bots)
        online = await self._hub.online([bot.id for bot in bots], self._heartbeat.live_nodes)
        return [bot for bot in bots if bot.id in online]
