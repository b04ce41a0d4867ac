"""Stored games, and learning from them."""

from jare_server.store.database import Database

from ..heartbeat import Heartbeat
from ..limits import Limits
from ..workers import Workers
from .archive import Archive
from .coach import Coach
from .imports import Imports
from .reviewer import Reviewer


class Study:
    def __init__(
        self,
        database: Database,
        heartbeat: Heartbeat,
        workers: Workers,
        limits: Limits,
    ) -> None:
        self._reviewer = Reviewer(database, heartbeat, workers)
        self.archive = Archive(database, heartbeat, limits)
        self.imports = Imports(database, heartbeat, limits)
        self.coach = Coach(database, heartbeat, workers, self._reviewer, limits)

    async def run(self) -> None:
        """Computes reviews until cancelled."""
        await self._reviewer.run()
