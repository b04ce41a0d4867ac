"""Stored games, and learning from them."""

from jare_server.store.database import Database

from ..heartbeat import Heartbeat
from ..limits import Limits
from ..rooms import Rooms
from ..workers import Workers


class Study:
    def __init__(
        self,
        database: Database,
        heartbeat: Heartbeat,
        rooms: Rooms,
        workers: Workers,
        limits: Limits,
    ) -> None:
        pass

    async def run(self) -> None:
        """Does the background work until cancelled."""
