"""Clears away aborted games, idle guests with no game, and dead tokens."""

import asyncio

from jare_server.domain.deadlines import DAY_MS
from jare_server.store import clearing
from jare_server.store.database import Database
from jare_server.tasks import every

from ..heartbeat import Heartbeat

CLEAR_EVERY_S = 600
# Between batches, so that moves never queue behind more than one.
REST_S = 0.2
ABORTED_KEPT_MS = 7 * DAY_MS

# Each step, and how long past its time a thing is kept.
_STEPS = (
    (clearing.aborted_games, ABORTED_KEPT_MS),
    (clearing.idle_guests, 0),
    # Nodes find the sockets of an expired token by its row, so that has to outlast any outage.
    (clearing.dead_tokens, 7 * DAY_MS),
    (clearing.spent_marks, 0),
    (clearing.lapsed_ratings, 0),
)


class Clearing:
    def __init__(self, database: Database, heartbeat: Heartbeat) -> None:
        self._database = database
        self._heartbeat = heartbeat

    async def run(self) -> None:
        # A node that has just started has reconnecting players to see to.
        await asyncio.sleep(CLEAR_EVERY_S / 10)
        await every(CLEAR_EVERY_S, lambda: self.clear(self._heartbeat.now()))

    async def clear(self, now: int) -> None:
        for step, kept_ms in _STEPS:
            while True:
                async with self._database.write() as connection:
                    count = await step(connection, now - kept_ms)
                if count < clearing.BATCH:
                    break
                await asyncio.sleep(REST_S)
