"""Finding an opponent, and talking to one."""

import asyncio

from jare_server.bus import Bus
from jare_server.domain.deadlines import DAY_MS, MINUTE_MS
from jare_server.protocol import LobbyRequest, lobby
from jare_server.protocol.errors import not_signed_in
from jare_server.store import challenges as challenge_rows
from jare_server.store import crowds, letters
from jare_server.store import seeks as seek_rows
from jare_server.store.database import Database
from jare_server.tasks import every

from ..games import Games
from ..heartbeat import Heartbeat
from ..hub import Client, Hub
from ..limits import Limits
from ..rooms import Rooms
from .challenges import Challenges
from .chat import Chat
from .courier import Courier
from .feed import Feed
from .seeks import Seeks

COLLECT_S = 1.0
TIDY_S = 30.0
# Long enough that a node which was only frozen finds its seeks still there.
SILENT_NODE_MS = 5 * MINUTE_MS
ANSWERED_KEPT_MS = DAY_MS


class Lobby:
    def __init__(
        self,
        database: Database,
        bus: Bus,
        heartbeat: Heartbeat,
        hub: Hub,
        rooms: Rooms,
        games: Games,
        limits: Limits,
    ) -> None:
        self._database = database
        self._heartbeat = heartbeat
        self._courier = courier = Courier(database, bus, heartbeat, hub)
        self._seeks = Seeks(database, bus, heartbeat, games, limits)
        self._feed = Feed(database, heartbeat, hub, rooms, self._seeks)
        self.challenges = Challenges(database, heartbeat, courier, rooms, games, limits)
        self.chat = Chat(database, courier, rooms, limits)

    async def run(self) -> None:
        """Does the lobby's recurring work until cancelled."""
        await asyncio.gather(
            self._seeks.run(),
            self._feed.run(),
            every(COLLECT_S, self._courier.collect),
            every(TIDY_S, self.tidy),
        )

    async def handle(self, client: Client, request: LobbyRequest | lobby.Say) -> None:
        """One socket's requests come one at a time, in order. Raises `Refused`."""
        match request:
            case lobby.WatchLobby():
                self._feed.watch(client)
            case lobby.UnwatchLobby():
                self._feed.unwatch(client)
            case lobby.Seek():
                await self._seeks.post(client, _player_id(client), request)
            case lobby.AcceptSeek():
                await self._seeks.accept(client, _player_id(client), request)
            case lobby.CancelSeek():
                await self._seeks.cancel(client)
            case lobby.Say():
                await self.chat.say(_player_id(client), request)

    async def leave(self, client: Client) -> None:
        """Called after the last request of a socket that made any, once it has closed."""
        self._feed.unwatch(client)
        await self._seeks.leave(client)

    async def tidy(self) -> None:
        """Clears away what has had its time."""
        await self.challenges.lapse()
        now = self._heartbeat.now()
        async with self._database.write() as connection:
            await letters.forget_old(connection, now - MINUTE_MS)
            await seek_rows.forget_abandoned(connection, now - SILENT_NODE_MS)
            await crowds.forget_abandoned(connection)
            await challenge_rows.forget_answered(connection, now - ANSWERED_KEPT_MS)


def _player_id(client: Client) -> str:
    if client.player is None:
        raise not_signed_in()
    return client.player.id
