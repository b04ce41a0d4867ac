"""Turns seeks into games. Every node tries, and the lock on the seeks' rows decides."""

import asyncio
import time
from collections.abc import Callable, Collection, Sequence

from msgspec.structs import replace

from jare_server.accounts.queries.blocks import blocks_among
from jare_server.games.events import Created
from jare_server.games.messages import to_stored
from jare_server.games.starter import GameStarter, arrange
from jare_server.runtime.services import Runtime
from jare_server.runtime.tasks import sleep_until_set

from .limits import MatchmakingLimits
from .pairing import Match, Seek, pair
from .queries import seeks as rows

ROUND_S = 1.0
# After each round it rests this many times as long as it thought, so that moves keep their speed.
REST_RATIO = 9


def _timed_pairing(waiting: Collection[Seek], now: int) -> tuple[list[Match], float]:
    began = time.thread_time()
    return pair(waiting, now), time.thread_time() - began


def terms_of(match: Match, now: int) -> Created:
    seek = match.first
    white, black = arrange(match.side, seek.player, match.second.player)
    clock = to_stored(seek.time_control)
    return Created(now, match.variant, "seek", white, black, clock, seek.rated)


class Matchmaker:
    """Pairs the waiting seeks in rounds, and starts their games.

    `held` gives this node's seeks' ids. `on_claimed` hears that some seeks became games.

    It claims in `turn`, so that this node's own changes to seeks never wait on its row locks.
    """

    def __init__(
        self,
        runtime: Runtime,
        limits: MatchmakingLimits,
        starter: GameStarter,
        turn: asyncio.Lock,
        held: Callable[[], Collection[str]],
        on_claimed: Callable[[], None],
    ) -> None:
        self._limits = limits
        self._database = runtime.database
        self._heartbeat = runtime.heartbeat
        self._transaction = runtime.transaction
        self._starter = starter
        self._turn = turn
        self._held = held
        self._on_claimed = on_claimed
        self._requested: set[str] = set()
        self._arrival = asyncio.Event()
        self._full_round_at = 0.0

    def request_round(self, pool: str) -> None:
        """Asks for a round in this pool now. Arrivals during a round share the next."""
        self._requested.add(pool)
        self._arrival.set()

    async def next_round(self) -> None:
        await sleep_until_set(self._full_round_at - time.monotonic(), self._arrival)
        pools, self._requested = self._requested, set()
        if full := time.monotonic() >= self._full_round_at:
            self._full_round_at = time.monotonic() + ROUND_S
        if (full or pools) and self._held():
            await self._round(None if full else pools)

    async def _round(self, pools: Collection[str] | None) -> None:
        async with self._database.read() as connection:
            waiting = await rows.waiting(connection, self._heartbeat.live_nodes, pools)
        now = self._heartbeat.now()
        if len(waiting) > self._limits.seeks_on_the_loop:
            matches, thought_s = await asyncio.to_thread(_timed_pairing, waiting, now)
        else:
            matches, thought_s = _timed_pairing(waiting, now)
        held = self._held()
        # Left to one node, so that nodes seldom race: the one that saw the later arrive.
        own = [match for match in matches if match.second.id in held]
        at_once = self._limits.seeks_at_once // 2
        for start in range(0, len(own), at_once):
            async with self._turn:
                await self._claim(own[start : start + at_once])
            self._on_claimed()
        await asyncio.sleep(REST_RATIO * thought_s)

    async def _claim(self, matches: Sequence[Match]) -> None:
        async with self._transaction() as transaction:
            connection = transaction.connection
            ids = [seek.id for match in matches for seek in (match.first, match.second)]
            locked = await rows.lock_free(connection, self._heartbeat.live_nodes, ids)
            # Asked only now, so that a block made while either was waiting holds too.
            blocked = await blocks_among(connection, [seek.player for seek in locked.values()])
            ready = []
            for match in matches:
                first, second = locked.get(match.first.id), locked.get(match.second.id)
                if first and second and frozenset((first.player, second.player)) not in blocked:
                    ready.append(match)
                    continue
                if first and second:
                    avoids = (*second.avoids, first.player)
                    await rows.rewrite(connection, replace(second, avoids=avoids))
                self.request_round(match.first.pool)
            terms = [terms_of(match, transaction.now) for match in ready]
            games = await self._starter.start_games(transaction, terms)
            claims = {
                seek.id: game.id
                for match, game in zip(ready, games, strict=True)
                for seek in (match.first, match.second)
            }
            await rows.claim(connection, claims)
