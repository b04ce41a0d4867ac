"""Finding an opponent, and talking to one."""

from jare_server.bus import Bus
from jare_server.protocol import LobbyRequest
from jare_server.protocol.lobby import Say
from jare_server.store.database import Database

from ..games import Games
from ..heartbeat import Heartbeat
from ..hub import Client, Hub
from ..limits import Limits
from ..rooms import Rooms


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
        pass

    async def run(self) -> None:
        """Does the lobby's recurring work until cancelled."""

    async def handle(self, client: Client, request: LobbyRequest | Say) -> None:
        """One socket's requests come one at a time, in order. Raises `Refused`."""

    async def leave(self, client: Client) -> None:
        """Called after the last request of a socket that made any, once it has closed."""
