"""Turns seeks into games. Every node tries, and the lock on the seeks' rows decides."""

import asyncio
import time
from collections.abc import Callable, Collection

from msgspec.structs import replace
from sqlalchemy.ext.asyncio import AsyncConnection

from jare_server.domain.events import Created
from jare_server.domain.pairing import Match, Seek, pair
from jare_server.protocol.shapes import SideChoice, VariantId
from jare_server.store import seeks as rows
from jare_server.store.conduct import blocked_by_either
from jare_server.store.database import Database
from jare_server.tasks import doze

from ..games import Games, arrange
from ..heartbeat import Heartbeat

ROUND_S = 1.0
# After each round it rests this many times as long as it thought, so that moves keep their speed.
REST_RATIO = 9
# A round of more, as when everyone seeks again after a restart, would hold up moves noticeably.
SEEKS_ON_THE_LOOP = 200


def _timed_pairing(waiting: Collection[Seek], now: int) -> tuple[list[Match], float]:
    began = time.thread_time()
    return pair(waiting, now), time.thread_time() - began


class Matchmaker:
    """`held` gives this node's seeks' ids. `on_claimed` hears that some seeks became games."""

    def __init__(
        self,
        database: Database,
        heartbeat: Heartbeat,
        games: Games,
        held: Callable[[], Collection[str]],
        on_claimed: Callable[[], None],
    ) -> None:
        self._database = database
        self._heartbeat = heartbeat
        self._games = games
        self._held = held
        self._on_claimed = on_claimed
        self._stirred: set[str] = set()
        self._arrival = asyncio.Event()
        self._full_round_at = 0.0

    def stir(self, pool: str) -> None:
        """Asks for a round in this pool now. Arrivals during a round share the next."""
        self._stirred.add(pool)
        self._arrival.set()

    async def next_round(self) -> None:
        await doze(self._full_round_at - time.monotonic(), self._arrival)
        pools, self._stirred = self._stirred, set()
        if full := time.monotonic() >= self._full_round_at:
            self._full_round_at = time.monotonic() + ROUND_S
        if (full or pools) and self._held():
            await self._round(None if full else pools)

    async def start(
        self,
        connection: AsyncConnection,
        seek: Seek,
        side: SideChoice,
        opponent_id: str,
        variant: VariantId,
    ) -> str:
        """Writes the game in which the seek's player has this side, and gives its id."""
        white, black = arrange(side, seek.player, opponent_id)
        now = self._heartbeat.now()
        terms = Created(now, variant, "seek", white, black, seek.time_control, seek.rated)
        return (await self._games.store(connection, terms)).id

    async def _round(self, pools: Collection[str] | None) -> None:
        async with self._database.read() as connection:
            waiting = await rows.waiting(connection, self._heartbeat.live_nodes, pools)
        now = self._heartbeat.now()
        if len(waiting) > SEEKS_ON_THE_LOOP:
            matches, thought_s = await asyncio.to_thread(_timed_pairing, waiting, now)
        else:
            matches, thought_s = _timed_pairing(waiting, now)
        held = self._held()
        for match in matches:
            # Left to one node, so that nodes seldom race: the one that saw the later arrive.
            if match.second.id in held:
                await self._claim(match)
        await asyncio.sleep(REST_RATIO * thought_s)

    async def _claim(self, match: Match) -> None:
        first, second = match.first, match.second
        ids = (first.id, second.id)
        async with self._database.write() as connection:
            locked = await rows.lock(connection, self._heartbeat.live_nodes, ids)
            if len(locked) < len(ids):
                self.stir(first.pool)
                return
            # Asked only now, so that a block made while either was waiting holds too.
            if second.player in await blocked_by_either(connection, first.player):
                seek = locked[second.id]
                await rows.rewrite(connection, replace(seek, avoids=(*seek.avoids, first.player)))
                self.stir(first.pool)
                return
            game_id = await self.start(connection, first, match.side, second.player, match.variant)
            await rows.claim(connection, ids, game_id)
        self._on_claimed()
