"""Accounts, profiles and conduct."""

import asyncio

from jare_server.bus import Bus
from jare_server.store.database import Database

from ..heartbeat import Heartbeat
from ..hub import Hub
from ..limits import Limits
from ..rooms import Rooms
from .clearing import Clearing
from .conduct import Conduct
from .logins import Logins
from .personal_data import PersonalData
from .profiles import Profiles
from .revocations import Revocations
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
        revocations = self._revocations = Revocations(database, bus, heartbeat, hub, rooms)
        self.sessions = Sessions(database, heartbeat, revocations, limits)
        self.logins = Logins(database, heartbeat, revocations, limits)
        self.personal_data = PersonalData(database, heartbeat, rooms, revocations, limits)
        self.profiles = Profiles(database, bus, heartbeat, hub)
        self.conduct = Conduct(database, heartbeat, limits)
        self.clearing = Clearing(database, heartbeat)

    async def run(self) -> None:
        """Does the recurring work until cancelled."""
        await asyncio.gather(self._revocations.run(), self.sessions.run(), self.clearing.run())
