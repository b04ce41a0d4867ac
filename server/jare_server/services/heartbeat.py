"""The site's time, and whether it may be trusted: the heartbeat, and the outages that it finds."""

import asyncio
import math
import time
from collections.abc import Callable
from contextlib import suppress

import structlog

from jare_server.domain.deadlines import MINUTE_MS, Outage
from jare_server.store import heartbeat as store
from jare_server.store.database import Database, Unavailable, database_time
from jare_server.tasks import every

log = structlog.get_logger()

BEAT_S = 0.4
# A node decides nothing timed unless it has beaten this recently. That is less than the gap
# which counts as an outage, so no decision can be made inside an outage that is not yet known.
FRESH_MS = 1_500
OUTAGE_MS = 2_000
# How long a command waits for a fresh beat before its sender is told to wait.
PATIENCE_S = 2.0
# A node that has been silent this long is taken for dead, along with its seeks and presence.
LIVE_MS = 4_000


class Heartbeat:
    """`on_pause` hears when the database goes out of reach or comes back."""

    def __init__(self, node_id: str, database: Database, on_pause: Callable[[bool], None]) -> None:
        self.node_id = node_id
        self.outages: list[Outage] = []
        self.live_nodes: list[str] = []
        self.paused = False
        self._database = database
        self._on_pause = on_pause
        self._offset_ms = 0.0
        self._fresh_until = -math.inf
        self._beaten = asyncio.Event()

    def now(self) -> int:
        """Milliseconds since 1970 by the database's clock, which all nodes share."""
        return int(time.monotonic() * 1000 + self._offset_ms)

    @property
    def fresh(self) -> bool:
        return time.monotonic() < self._fresh_until

    async def wait_fresh(self) -> None:
        """Raises `Unavailable` if no beat gets through soon."""
        if not self.paused:
            with suppress(TimeoutError):
                async with asyncio.timeout(PATIENCE_S):
                    while not self.fresh:
                        self._beaten.clear()
                        await self._beaten.wait()
        if not self.fresh:
            raise Unavailable

    async def run(self) -> None:
        # Watched from apart, since a beat may hang for as long as the database's timeouts allow.
        await asyncio.gather(every(BEAT_S, self.beat), every(BEAT_S, self._watch))

    async def beat(self) -> None:
        first = not self.live_nodes
        async with self._database.write() as connection:
            beats = await store.last_beats(connection)
            asked = time.monotonic()
            now = await database_time(connection)
            self._synchronise(now, asked, time.monotonic())
            last = max(beats.values(), default=now)
            # A SQLite site has one node, so however quick its restart, nobody could play meanwhile.
            if now - last > (0 if first and self._database.embedded else OUTAGE_MS):
                await store.record_outage(connection, Outage(last, now))
            await store.beat(connection, self.node_id, now)
            known = self.outages[-1].start if self.outages else 0
            outages = await store.outages_after(connection, known)
            if first:
                await store.forget_nodes(connection, now - 60 * MINUTE_MS)
        if outages:
            self.outages = [*self.outages, *outages][-store.OUTAGES_REMEMBERED :]
        others = (node for node, at in beats.items() if now - at < LIVE_MS)
        self.live_nodes = sorted({self.node_id, *(() if self._database.embedded else others)})
        self._fresh_until = asked + FRESH_MS / 1000
        self._beaten.set()
        if self.fresh:
            self._set_paused(False)

    def _synchronise(self, database_ms: int, asked: float, answered: float) -> None:
        """Moves the offset only as far as this reading proves it wrong, so time stays smooth."""
        least, most = database_ms - answered * 1000 - 1, database_ms - asked * 1000 + 1
        self._offset_ms = min(most, max(least, self._offset_ms))

    async def _watch(self) -> None:
        if not self.fresh:
            # If it was this node that stood still, its next beat is already on its way.
            await asyncio.sleep(BEAT_S)
            self._set_paused(not self.fresh)

    def _set_paused(self, paused: bool) -> None:
        if paused != self.paused:
            self.paused = paused
            log.warning("lost the database: games are paused" if paused else "games go on again")
            self._on_pause(paused)
