"""Accounts, profiles and conduct."""

from jare_server.bus import Bus
from jare_server.store.database import Database

from ..heartbeat import Heartbeat
from ..hub import Hub
from ..limits import Limits
from ..rooms import Rooms
from .sessions import Sessions


class Accounts:
    def __init__(
        self,
        database: Database,
        bus: Bus,
        heartbeat: Heartbeat,
        hub: Hub,
        rooms: Rooms,
        limits: Limits,
    ) -> None:
        self.sessions = Sessions(database, heartbeat, limits)

    async def run(self) -> None:
        """Does the recurring work until cancelled."""
