"""The site's time, and whether it may be trusted: the heartbeat, and the outages that it finds."""

import asyncio
import math
import time
from collections.abc import Callable
from contextlib import suppress

import structlog

from jare_server.errors import Refused
from jare_server.vocabulary import MINUTE_MS, Outage

from . import heartbeat_queries as store
from .bus import Bus
from .database import Database, Unavailable, database_time
from .formats import FIRST_FORMAT, NEWEST_FORMAT
from .limits import RuntimeLimits
from .tasks import every

log = structlog.get_logger()

BEAT_S = 0.4
# How long a command waits for a fresh beat before its sender is told to wait.
PATIENCE_S = 2.0
# A node that has been silent this long is taken for dead, along with its seeks and presence.
LIVE_MS = 4_000

_CHANNEL = "beats"


class Heartbeat:
    """Writes this node's beat to the database, and learns from it the time and who else is alive.

    `on_paused` is told when the database goes out of reach and when it is back. `on_cut_off` is
    told, again and again, while other nodes may be playing on without this one.
    """

    def __init__(self, node_id: str, database: Database, bus: Bus, limits: RuntimeLimits) -> None:
        self.node_id = node_id
        self.outages: list[Outage] = []
        self.live_nodes: list[str] = []
        self.paused = False
        self.on_paused: list[Callable[[bool], None]] = []
        self.on_cut_off: list[Callable[[], None]] = []
        self._common_format = FIRST_FORMAT
        self._database = database
        self._bus = bus
        self._limits = limits
        self._offset_ms = 0.0
        self._fresh_until = -math.inf
        self._beaten = asyncio.Event()
        self._failed_at = self._peer_beat_at = -math.inf
        bus.subscribe(_CHANNEL, self._hear_peer)

    def now(self) -> int:
        """Milliseconds since 1970 by the database's clock, which all nodes share."""
        return int(time.monotonic() * 1000 + self._offset_ms)

    @property
    def fresh(self) -> bool:
        return time.monotonic() < self._fresh_until

    @property
    def peers(self) -> list[str]:
        """The live nodes besides this one."""
        return [node for node in self.live_nodes if node != self.node_id]

    @property
    def cut_off(self) -> bool:
        """Whether the others may be playing on without this node.

        Then no outage is recorded and the clocks run, so its players must not wait here.
        """
        if not self.paused or self._failed_at < self._fresh_until or not self.peers:
            return False
        return self._peer_beat_at > self._fresh_until or not self._bus.connected

    def all_read(self, format: int) -> bool:
        """Whether every live node reads this format, as of the latest beat."""
        return format <= self._common_format

    def check_all_read(self, format: int) -> None:
        """Call this before storing anything of that format. Raises `Refused` during an upgrade."""
        if not self.all_read(format):
            raise Refused("unavailable", "The site is being upgraded. Try this again shortly.")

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
        await asyncio.gather(every(BEAT_S, self._try_beat), every(BEAT_S, self._watch))

    async def _try_beat(self) -> None:
        cutter = asyncio.get_running_loop().call_later(
            self._limits.stuck_beat_s, self._database.cut
        )
        try:
            await self.beat()
        except Unavailable:
            self._failed_at = time.monotonic()
        finally:
            cutter.cancel()

    async def beat(self) -> None:
        first = not self.live_nodes
        async with self._database.write(urgent=True) as connection:
            beats = await store.last_beats(connection)
            asked = time.monotonic()
            now = await database_time(connection)
            self._synchronise(now, asked, time.monotonic())
            last = max((beat.at for beat in beats.values()), default=now)
            # A SQLite site has one node, so however quick its restart, nobody could play meanwhile.
            if now - last > (0 if first and self._database.embedded else self._limits.outage_ms):
                # A machine that slept still thinks itself fresh, but its time has just leapt.
                self._fresh_until = min(self._fresh_until, asked)
                await store.record_outage(connection, Outage(last, now))
            await store.beat(connection, self.node_id, now)
            known = self.outages[-1].start if self.outages else 0
            outages = await store.outages_after(connection, known)
            if first:
                await store.forget_nodes(connection, now - 60 * MINUTE_MS)
        if outages:
            self.outages = [*self.outages, *outages][-store.OUTAGES_REMEMBERED :]
        others = (node for node, beat in beats.items() if now - beat.at < LIVE_MS)
        self.live_nodes = sorted({self.node_id, *(() if self._database.embedded else others)})
        formats = (beats[node].format for node in self.peers)
        self._common_format = min([NEWEST_FORMAT, *formats])
        self._fresh_until = asked + self._limits.fresh_ms / 1000
        self._beaten.set()
        self._bus.publish(_CHANNEL, b"")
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
        if self.cut_off:
            for listener in self.on_cut_off:
                listener()

    def _hear_peer(self, _: bytes) -> None:
        self._peer_beat_at = time.monotonic()

    def _set_paused(self, paused: bool) -> None:
        if paused != self.paused:
            self.paused = paused
            log.warning("lost the database: games are paused" if paused else "games go on again")
            for listener in self.on_paused:
                listener(paused)
