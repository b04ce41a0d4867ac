"""The one writer, which turns all games' appends into few commits."""

import asyncio
import time
from collections.abc import Callable
from functools import partial

import structlog

from jare_server.runtime import job_queries
from jare_server.runtime.database import Unavailable
from jare_server.runtime.services import Runtime
from jare_server.runtime.tasks import Tasks
from jare_server.runtime.transactions import Transaction

from .queries import log as game_log
from .queries.log import Append
from .slow_listeners import SlowListener, tell_slow_listeners

log = structlog.get_logger()

MAX_BATCH = 500
# A commit costs as much CPU time as several moves. While games are sharing commits, these begin
# at least this far apart, or they would use up a core however few the moves.
SPACING_S = 0.004

_Entry = tuple[Append, asyncio.Future[bool]]


class Writer:
    """A room has one append under way at most, so the queue is bounded by the rooms.

    `jobs_after_ending` has the kinds of job to queue, under a game's id, in the transaction that
    ends the game. That is how a feature learns of each ending exactly once. `slow_listeners`
    are told of each event of a slow game, in its transaction. `on_ended` is told the ids of the
    games that a commit has ended, unless the node dies first.
    """

    def __init__(self, runtime: Runtime) -> None:
        self._database = runtime.database
        self._metrics = runtime.metrics
        self._jobs = runtime.jobs
        self._now = runtime.heartbeat.now
        self._doubt = runtime.heartbeat.doubt
        self.jobs_after_ending: list[str] = []
        self.slow_listeners: list[SlowListener] = []
        self.on_ended: list[Callable[[list[str]], None]] = []
        self._queue: list[_Entry] = []
        self._queued = asyncio.Event()
        self._retries = Tasks()
        runtime.heartbeat.trial_writes.append(partial(game_log.try_room, key=runtime.node_id))

    def append(self, append: Append) -> asyncio.Future[bool]:
        """Resolves once committed, or to False if the log does not end where the room's does.

        It fails with `Unavailable` when the outcome is unknown.
        """
        future: asyncio.Future[bool] = asyncio.Future()
        if not self._queue:
            self._queued.set()
        self._queue.append((append, future))
        return future

    async def run(self) -> None:
        """Commits until cancelled. What arrives during one commit is the next one's batch."""
        try:
            while True:
                await self._queued.wait()
                batch, self._queue = self._queue[:MAX_BATCH], self._queue[MAX_BATCH:]
                if not self._queue:
                    self._queued.clear()
                next_at = time.monotonic() + SPACING_S
                await self._commit_together(batch)
                if len(batch) + len(self._queue) > 1 and (rest_s := next_at - time.monotonic()) > 0:
                    await asyncio.sleep(rest_s)
        finally:
            await self._retries.close()

    async def _commit_together(self, batch: list[_Entry]) -> None:
        if len(batch) == 1:
            await self._commit_alone(batch[0], urgent=True)
            return
        try:
            await self._commit(batch, urgent=True)
        except Exception:
            # One game may be to blame, such as by a row that a frozen node has locked.
            # If the batch did commit, each of these finds its seq taken, and reads why.
            for entry in batch:
                self._retries.spawn(self._commit_alone(entry, urgent=False))

    async def _commit_alone(self, entry: _Entry, *, urgent: bool) -> None:
        append, future = entry
        try:
            await self._commit([entry], urgent=urgent)
        except Exception as error:
            if isinstance(error, Unavailable):
                log.debug("an append failed", game=append.game.id, error=error.detail)
                self._doubt()
            if not future.done():
                future.set_exception(error)

    async def _commit(self, batch: list[_Entry], *, urgent: bool) -> None:
        began, appends = time.monotonic(), [append for append, _ in batch]
        if urgent and game_log.is_one_statement(appends):
            won = await game_log.append_alone(self._database, appends)
        else:
            won = await self._commit_transaction(appends, urgent=urgent)
        self._metrics.commit_seconds.observe(time.monotonic() - began)
        self._metrics.commit_batch_size.observe(len(batch))
        for append, future in batch:
            if not future.done():
                future.set_result(append.game.id in won)

    async def _commit_transaction(self, appends: list[Append], *, urgent: bool) -> set[str]:
        async with self._database.write(urgent=urgent) as connection:
            won = await game_log.append(connection, appends)
            ended = [a.game.id for a in appends if a.ends_game and a.game.id in won]
            for kind in self.jobs_after_ending if ended else ():
                await job_queries.add(connection, kind, ended, self._now())
            transaction = Transaction(connection, self._now())
            stored = (append for append in appends if append.game.id in won)
            await tell_slow_listeners(self.slow_listeners, transaction, stored)
        for effect in transaction.effects:
            effect()
        if ended:
            for listener in self.on_ended:
                listener(ended)
            if self.jobs_after_ending:
                self._jobs.wake()
        return won
