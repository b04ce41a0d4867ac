"""The site's time, and whether it may be trusted: the heartbeat, and the outages that it finds."""

import asyncio
import math
import time
from collections.abc import Awaitable, Callable
from contextlib import suppress
from itertools import takewhile

import structlog
from sqlalchemy.ext.asyncio import AsyncConnection

from jare_server.errors import Refused
from jare_server.vocabulary import MINUTE_MS, Outage

from . import heartbeat_queries as store
from .bus import Bus
from .database import Database, Unavailable, database_time
from .formats import FIRST_FORMAT, NEWEST_FORMAT
from .limits import RuntimeLimits
from .site_clock import SiteClock
from .tasks import every
from .trouble import Trouble

log = structlog.get_logger()

BEAT_S = 0.4
# How long a command waits for a fresh beat before its sender is told to wait.
PATIENCE_S = 2.0
# A node that has been silent this long is taken for dead, along with its seeks and presence.
LIVE_MS = 4_000
# A node that has been silent this long loses its row.
FORGET_MS = 60 * MINUTE_MS
# How long the gauge says that the database has lost commits.
WENT_BACK_S = 600

_CHANNEL = "beats"
_DOUBTS_CHANNEL = "doubts"


class Heartbeat:
    """Writes this node's beat to the database, and learns from it the time and who else is alive.

    `on_paused` is told when the database goes out of reach and when it is back. `on_cut_off` is
    told, again and again, while other nodes may be playing on without this one.

    A beat stands for "moves can be stored". It rewrites one small row, though, which even a full
    disk allows. So after `doubt`, no node beats until its `trial_writes` succeed.
    """

    def __init__(self, node_id: str, database: Database, bus: Bus, limits: RuntimeLimits) -> None:
        self.node_id = node_id
        self.outages: list[Outage] = []
        self.live_nodes: list[str] = []
        self.paused = False
        self.on_paused: list[Callable[[bool], None]] = []
        self.on_cut_off: list[Callable[[], None]] = []
        self.trial_writes: list[Callable[[AsyncConnection], Awaitable[None]]] = []
        self.clock = SiteClock(limits)
        self.now = self.clock.now
        self.went_back = Trouble("the database has lost commits", lasts_s=WENT_BACK_S)
        self._common_format = FIRST_FORMAT
        self._beats: list[store.Beat] = []
        self._database = database
        self._bus = bus
        self._limits = limits
        self._beat_at = 0
        self._doubted = self._trial_failed = False
        self._fresh_until = -math.inf
        self._beaten = asyncio.Event()
        self._failed_at = self._peer_beat_at = -math.inf
        bus.subscribe(_CHANNEL, self._hear_peer)
        bus.subscribe(_DOUBTS_CHANNEL, lambda _: self.doubt())

    @property
    def fresh(self) -> bool:
        return time.monotonic() < self._fresh_until and not self._trial_failed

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
        """Whether every node that may be alive reads this format, as of the latest beat.

        A node that was beating when an outage began counts until it has had time to come back.
        """
        return format <= self._common_format

    def older_silent_ms(self, format: int) -> float:
        """How long all nodes that cannot read this format have been silent, outside outages."""
        older = (beat for beat in self._beats if beat.format < format)
        return min(map(self._silent_ms, older), default=math.inf)

    def check_all_read(self, format: int) -> None:
        """Call this before storing anything of that format. Raises `Refused` during an upgrade."""
        if not self.all_read(format):
            raise Refused("unavailable", "The site is being upgraded. Try this again shortly.")

    def doubt(self) -> None:
        """Call this when a move could not be stored. It is harmless if only that game is stuck."""
        self._doubted = True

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

    async def start(self) -> None:
        """Makes the first beat. Raises `Unavailable`."""
        if not self._database.embedded:
            async with self._database.read() as connection:
                last = max((await store.last_beats(connection)).values(), default=None)
                now = await store.site_time(connection)
            # If the clock has only just stepped, a running node is about to say so in its beat.
            if last and now - last.at > MINUTE_MS:
                await asyncio.sleep(2 * BEAT_S)
        await self.beat()

    async def run(self) -> None:
        # Watched from apart, since a beat may hang for as long as the database's timeouts allow.
        await asyncio.gather(every(BEAT_S, self._try_beat), every(BEAT_S, self._watch))

    async def _try_beat(self) -> None:
        cutter = asyncio.get_running_loop().call_later(
            self._limits.stuck_beat_s, self._database.cut
        )
        try:
            if self._doubted or self._trial_failed:
                await self._try_writing()
            await self.beat()
        except Unavailable:
            self._failed_at = time.monotonic()
        finally:
            cutter.cancel()

    async def _try_writing(self) -> None:
        self._doubted = reached = False
        try:
            async with self._database.write(urgent=True) as connection:
                reached = True
                for trial_write in self.trial_writes:
                    await trial_write(connection)
        except Unavailable:
            self._trial_failed = True
            # A node with no moves to store would beat on, and then no outage would be recorded.
            if reached:
                self._bus.publish(_DOUBTS_CHANNEL, b"")
            raise

    async def beat(self) -> None:
        first, beat_before = not self.live_nodes, self._beat_at
        async with self._database.write(urgent=True) as connection:
            beats = await store.last_beats(connection)
            last = max(beats.values(), default=None)
            asked = time.monotonic()
            wall_ms = await database_time(connection)
            answered = time.monotonic()
            now = self.clock.read(wall_ms, asked, answered, last)
            if first:
                # Those that were beating when a long outage began may be about to come back.
                await store.forget_nodes(connection, min(now, last.at if last else now) - FORGET_MS)
                await store.forget_outages_after(connection, now + MINUTE_MS)
            # A SQLite site has one node, so however quick its restart, nobody could play meanwhile.
            longest_gap_ms = 0 if first and self._database.embedded else self._limits.outage_ms
            if last and now - last.at > longest_gap_ms:
                await store.record_outage(connection, Outage(last.at, now))
            await store.beat(connection, self.node_id, now, now - wall_ms)
            own = beats.get(self.node_id)
            went_back = not first and (own is None or own.at < beat_before)
            known = [] if went_back else self.outages
            outages = await store.outages_after(connection, known[-1].start if known else 0)
        # With no wait in between, so that nothing is decided in a leap without its outage.
        self.clock.set(now, wall_ms, asked, answered)
        if outages or went_back:
            self.outages = [*known, *outages][-store.OUTAGES_REMEMBERED :]
        if went_back:
            cause = "it lacks this node's latest heartbeat, as after a failover or a restore"
            self.went_back.report(cause, lost_ms=own and beat_before - own.at)
        self._beat_at, self._trial_failed = now, False
        others = (node for node, beat in beats.items() if now - beat.at < LIVE_MS)
        self.live_nodes = sorted({self.node_id, *(() if self._database.embedded else others)})
        self._beats = [] if self._database.embedded else list(beats.values())
        formats = (beat.format for beat in self._beats if self._silent_ms(beat) < LIVE_MS)
        self._common_format = min([NEWEST_FORMAT, *formats])
        self._fresh_until = asked + self._limits.fresh_ms / 1000
        self._beaten.set()
        self._bus.publish(_CHANNEL, b"")
        if self.fresh:
            self._set_paused(False)

    def _silent_ms(self, beat: store.Beat) -> int:
        """The time from that beat to this node's latest, less outages, when no node could beat."""
        later = takewhile(lambda outage: outage.start >= beat.at, reversed(self.outages))
        return self._beat_at - beat.at - sum(outage.end - outage.start for outage in later)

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
