"""Turns seeks into games. Every node tries, and the lock on the seeks' rows decides."""

import asyncio
import time
from collections.abc import Callable, Collection

from msgspec.structs import replace

from jare_server.accounts.queries.blocks import blocked_by_either
from jare_server.games.events import Created
from jare_server.games.messages import to_stored
from jare_server.games.starter import GameStarter, arrange
from jare_server.runtime.services import Runtime
from jare_server.runtime.tasks import sleep_until_set
from jare_server.runtime.transactions import Transaction
from jare_server.vocabulary import SideChoice, VariantId

from .limits import MatchmakingLimits
from .pairing import Match, Seek, pair
from .queries import seeks as rows

ROUND_S = 1.0
# After each round it rests this many times as long as it thought, so that moves keep their speed.
REST_RATIO = 9


def _timed_pairing(waiting: Collection[Seek], now: int) -> tuple[list[Match], float]:
    began = time.thread_time()
    return pair(waiting, now), time.thread_time() - began


class Matchmaker:
    """`held` gives this node's seeks' ids. `on_claimed` hears that some seeks became games."""

    def __init__(
        self,
        runtime: Runtime,
        limits: MatchmakingLimits,
        starter: GameStarter,
        held: Callable[[], Collection[str]],
        on_claimed: Callable[[], None],
    ) -> None:
        self._limits = limits
        self._database = runtime.database
        self._heartbeat = runtime.heartbeat
        self._transaction = runtime.transaction
        self._starter = starter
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

    async def start(
        self,
        transaction: Transaction,
        seek: Seek,
        side: SideChoice,
        opponent_id: str,
        variant: VariantId,
    ) -> str:
        """Writes the game in which the seek's player has this side, and gives its id."""
        white, black = arrange(side, seek.player, opponent_id)
        clock = to_stored(seek.time_control)
        terms = Created(transaction.now, variant, "seek", white, black, clock, seek.rated)
        return (await self._starter.start_game(transaction, terms)).id

    async def _round(self, pools: Collection[str] | None) -> None:
        async with self._database.read() as connection:
            waiting = await rows.waiting(connection, self._heartbeat.live_nodes, pools)
        now = self._heartbeat.now()
        if len(waiting) > self._limits.seeks_on_the_loop:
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
        async with self._transaction() as transaction:
            connection = transaction.connection
            locked = await rows.lock(connection, self._heartbeat.live_nodes, ids)
            if len(locked) < len(ids):
                self.request_round(first.pool)
                return
            # Asked only now, so that a block made while either was waiting holds too.
            if second.player in await blocked_by_either(connection, first.player):
                seek = locked[second.id]
                await rows.rewrite(connection, replace(seek, avoids=(*seek.avoids, first.player)))
                self.request_round(first.pool)
                return
            game_id = await self.start(transaction, first, match.side, second.player, match.variant)
            await rows.claim(connection, ids, game_id)
        self._on_claimed()
