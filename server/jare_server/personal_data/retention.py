"""Clears away aborted games, idle guests with no game, and dead tokens."""

import asyncio

from jare_server.runtime.services import Runtime
from jare_server.runtime.tasks import every
from jare_server.vocabulary import DAY_MS

from . import queries
from .limits import PersonalDataLimits

CLEAR_EVERY_S = 600
ABORTED_KEPT_MS = 7 * DAY_MS

# Each step, and how long past its time a thing is kept.
_STEPS = (
    (queries.aborted_games, ABORTED_KEPT_MS),
    (queries.idle_guests, 0),
    # Nodes find the sockets of an expired token by its row, so that has to outlast any outage.
    (queries.dead_tokens, 7 * DAY_MS),
    (queries.spent_marks, 0),
    (queries.lapsed_ratings, 0),
)


class Retention:
    def __init__(self, runtime: Runtime, limits: PersonalDataLimits) -> None:
        self._limits = limits
        self._database = runtime.database
        self._heartbeat = runtime.heartbeat

    async def run(self) -> None:
        # A node that has just started has reconnecting players to see to.
        await asyncio.sleep(CLEAR_EVERY_S / 10)
        await every(CLEAR_EVERY_S, lambda: self.clear(self._heartbeat.now()))

    async def clear(self, now: int) -> None:
        for step, kept_ms in _STEPS:
            while True:
                async with self._database.write() as connection:
                    count = await step(connection, now - kept_ms, self._limits.clearing_batch)
                if count < self._limits.clearing_batch:
                    break
                await asyncio.sleep(self._limits.clearing_rest_s)
