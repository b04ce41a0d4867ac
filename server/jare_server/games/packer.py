"""Packs finished games' logs in the background."""

import asyncio
import time
from collections import deque
from collections.abc import Awaitable, Callable, Sequence
from itertools import islice, takewhile
from typing import Any

from sqlalchemy.ext.asyncio import AsyncConnection

from jare_server.runtime.database import Unavailable
from jare_server.runtime.services import Runtime
from jare_server.runtime.tasks import every

from .codec import UnknownEvent
from .game import Game
from .history import checked_packing
from .limits import GameLimits
from .packing import unpack
from .queries import log as game_log
from .queries import packed_logs
from .queries.packed_logs import Packing
from .queries.whole_logs import WholeLog, store_rows, whole_logs

# The games in one transaction.
BATCH_GAMES = 20
# Packing an event takes less than this fraction of the time of replaying it.
PACKINGS_PER_REPLAY = 4
# Beyond this many, the oldest endings are left for the walk to find.
MOST_ENDINGS = 100_000
UNREADABLE_S = 3_600


class Packer:
    """Each node packs the games that it has ended, and walks through the logs for any others.

    The walk finds the games of an older release or of a node that died. It rests after each page
    of open games, so a site with many open games is not slowed by it.
    """

    def __init__(self, runtime: Runtime, limits: GameLimits) -> None:
        self._limits = limits
        self._database = runtime.database
        self._heartbeat = runtime.heartbeat
        self._offload = runtime.offload
        self._trouble = runtime.unreadable_games
        self._endings: deque[tuple[int, str]] = deque(maxlen=MOST_ENDINGS)
        # A node's id is as random as a game's, so the nodes' walks begin at different places.
        self._walk_from = runtime.node_id
        self._unreadable_at: dict[str, float] = {}

    def note_endings(self, game_ids: Sequence[str]) -> None:
        now = self._heartbeat.now()
        self._endings.extend((now, game_id) for game_id in game_ids)

    async def store_finished(
        self, connection: AsyncConnection, game: Game, packed: bytes, **columns: Any
    ) -> bool:
        """Stores a game that arrives finished, and says so, unless its id is taken.

        `packed` is from `packed_log`, and `columns` are any more for the game's row.
        """
        if not await game_log.create_row(connection, game, **columns):
            return False
        if self._may_pack():
            await packed_logs.store(connection, game.id, game.seq, packed)
        else:
            await store_rows(connection, game.id, unpack(packed))
            self.note_endings([game.id])
        return True

    async def run(self) -> None:
        limits = self._limits

        async def repeat(seconds: float, work: Callable[[], Awaitable[None]]) -> None:
            # A node that has just started has reconnecting players to see to.
            await asyncio.sleep(limits.pack_every_s)
            await every(seconds, work)

        await asyncio.gather(
            repeat(limits.pack_every_s, self._pack_own), repeat(limits.walk_every_s, self._walk)
        )

    async def pack_due(self) -> None:
        """Does one round of both kinds of work."""
        await self._pack_own()
        await self._walk()

    async def pack(self, game_ids: Sequence[str], *, replaying: bool) -> int:
        """Packs those that it can, and says how many. `replaying` checks their moves too."""
        async with self._database.read() as connection:
            # A failover may have taken an ending back, and such a log is not damaged.
            game_ids = await packed_logs.finished(connection, game_ids)
            found = await whole_logs(connection, game_ids, self._limits.pack_alone_events)
        logs = {game_id: log for game_id, log in zip(game_ids, found, strict=True) if log}
        count = await self._pack_logs(logs, replaying)
        for game_id in [game_id for game_id, log in logs.items() if log.content is None]:
            async with self._database.read() as connection:
                (log,) = await whole_logs(connection, [game_id])
            count += await self._pack_logs({game_id: log} if log else {}, replaying)
        return count

    def _may_pack(self) -> bool:
        """Packing cannot be undone, so an older node that may only be restarting is waited for."""
        silent_ms = self._heartbeat.older_silent_ms(2)
        return self._heartbeat.fresh and silent_ms >= self._limits.pack_after_upgrade_ms

    def _ended_by(self) -> int:
        return self._heartbeat.now() - self._limits.pack_after_ms

    async def _pack_own(self) -> None:
        while self._may_pack():
            oldest = islice(self._endings, BATCH_GAMES)
            due = list(takewhile(lambda ending: ending[0] <= self._ended_by(), oldest))
            if not due:
                return
            for _ in due:
                self._endings.popleft()
            try:
                # This node has played or checked each of these games, so they replay.
                await self.pack(list({game_id for _, game_id in due}), replaying=False)
            except Unavailable:
                self._endings.extend(due)
                raise

    async def _walk(self) -> None:
        """Goes once round all the games that have rows."""
        since = time.monotonic() - UNREADABLE_S
        self._unreadable_at = {id: at for id, at in self._unreadable_at.items() if at > since}
        await self._walk_between(self._walk_from, None)
        await self._walk_between("", self._walk_from)

    async def _walk_between(self, after: str, until: str | None) -> None:
        limits = self._limits
        while self._may_pack():
            async with self._database.read() as connection:
                page = await packed_logs.unpacked(connection, after, limits.walk_page)
            found = await self._pack_overdue(page)
            after = max(page, default=after)
            if len(page) < limits.walk_page or (until is not None and after >= until):
                return
            if not found:
                await asyncio.sleep(limits.walk_rest_s)

    async def _pack_overdue(self, page: dict[str, int | None]) -> bool:
        """Says whether the page had any game to pack."""
        # The node that ended a game has had its chance, and does the work more cheaply.
        overdue = self._ended_by() - self._limits.pack_after_ms
        due = [
            game_id
            for game_id, ended_at in page.items()
            if ended_at is not None and ended_at <= overdue and game_id not in self._unreadable_at
        ]
        for start in range(0, len(due), BATCH_GAMES):
            await self.pack(due[start : start + BATCH_GAMES], replaying=True)
            await asyncio.sleep(self._limits.pack_rest_s)
        return bool(due)

    async def _pack_logs(self, logs: dict[str, WholeLog], replaying: bool) -> int:
        packings = []
        for game_id, log in logs.items():
            try:
                if isinstance(log.content, str):
                    packed = await self._checked(game_id, log.content, log.events, replaying)
                    packings.append(Packing(game_id, log, packed))
            except UnknownEvent as error:
                self._unreadable_at[game_id] = time.monotonic()
                self._trouble.report(str(error), game=game_id)
        # Most likely another node was quicker. Any row beside a packed log is no part of its game.
        done = [game_id for game_id, log in logs.items() if isinstance(log.content, bytes)]
        if not (packings or done) or not self._may_pack():
            return 0
        async with self._database.write() as connection:
            if done:
                await packed_logs.delete_rows(connection, done)
            return await packed_logs.replace_rows(connection, packings, self._ended_by())

    async def _checked(self, game_id: str, text: str, events: int, replaying: bool) -> bytes:
        # Moves go ahead between any two games.
        await asyncio.sleep(0)
        size = events if replaying else events // PACKINGS_PER_REPLAY
        async with self._offload.turn(size, charged=False, patient=True) as run:
            return await run(checked_packing, game_id, text, events, replaying)
