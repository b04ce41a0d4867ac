"""The job queue: work that is done once, by some node, whichever nodes die meanwhile.

A job's row is written in the transaction that causes the work. A node takes a lease on it, renews
the lease while it works, and deletes the row in the transaction that stores the work's result.
If the node dies, its lease lapses and another node starts the job again.

Jobs that players ask for have an owner, and owners take turns. A long job should save its progress
now and then, and call `give_way`.
"""

import asyncio
from collections import Counter
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from typing import NamedTuple

import structlog

from jare_server.errors import Refused
from jare_server.vocabulary import MINUTE_MS

from . import job_queries as queries
from .database import Database
from .job_queries import Job
from .limits import RuntimeLimits
from .tasks import Tasks, every, sleep_until_set
from .transactions import Transaction, begin_transaction

log = structlog.get_logger()

# A job that fails is tried again after a wait that doubles each time, up to this.
LONGEST_RETRY_MS = 60 * MINUTE_MS


class LeaseLost(Exception):
    """The job has passed to another node, so this one's result must not be stored."""


class _Kind(NamedTuple):
    handler: Callable[[Job], Awaitable[None]]
    at_once: int
    for_an_owner: int | None
    running: Tasks
    owners: dict[Job, str]

    def full_owners(self) -> set[str]:
        counts = Counter(self.owners.values())
        return {owner for owner, count in counts.items() if count == self.for_an_owner}


class JobQueue:
    def __init__(self, database: Database, now: Callable[[], int], limits: RuntimeLimits) -> None:
        self._database = database
        self._now = now
        self._limits = limits
        self._kinds: dict[str, _Kind] = {}
        self._leased: dict[Job, asyncio.Task[None]] = {}
        self._woken = asyncio.Event()

    def handle(
        self,
        kind: str,
        handler: Callable[[Job], Awaitable[None]],
        *,
        at_once: int,
        for_an_owner: int | None = None,
    ) -> None:
        """Has this node do jobs of a kind. The handler ends with `finishing` or `give_way`.

        It does `at_once` at a time, of which at most `for_an_owner` have the same owner.
        """
        self._kinds[kind] = _Kind(handler, at_once, for_an_owner, Tasks(), {})

    async def add(
        self, transaction: Transaction, kind: str, key: str, owner: str | None = None
    ) -> None:
        """Queues a job if the transaction commits. Queueing the same job twice does no harm."""
        await queries.add(transaction.connection, kind, [key], transaction.now, owner)
        transaction.after_commit(self.wake)

    def wake(self) -> None:
        """Looks for due jobs now, and not at the next poll."""
        self._woken.set()

    @asynccontextmanager
    async def finishing(self, job: Job) -> AsyncIterator[Transaction]:
        """The transaction for a job's result. It commits only once for each job.

        Raises `LeaseLost` if another node has taken the job over.
        """
        self._leased.pop(job, None)
        async with begin_transaction(self._database, self._now) as transaction:
            if not await queries.remove(transaction.connection, job):
                raise LeaseLost
            yield transaction

    async def give_way(self, job: Job) -> bool:
        """Puts the job back in the queue if others are waiting. If so, its handler must return."""
        async with self._database.read() as connection:
            if not await queries.due(connection, job.kind, self._now(), self._lease_end(), 1):
                return False
        self._leased.pop(job, None)
        async with self._database.write() as connection:
            await queries.release(connection, job, self._now())
        return True

    async def run(self) -> None:
        """Takes and does jobs until cancelled."""
        try:
            renew_s = self._limits.job_lease_ms / 4000
            await asyncio.gather(every(0, self._take_due), every(renew_s, self._renew))
        finally:
            for kind in self._kinds.values():
                await kind.running.close()

    async def _take_due(self) -> None:
        await sleep_until_set(self._limits.job_poll_s, self._woken)
        for name, kind in self._kinds.items():
            if (room := kind.at_once - len(kind.running)) <= 0:
                continue
            async with self._database.read() as connection:
                keys = await queries.due(
                    connection, name, self._now(), self._lease_end(), room, kind.full_owners()
                )
            for key in keys:
                async with self._database.write() as connection:
                    job = await queries.take(connection, name, key, self._now(), self._lease_end())
                if not job:
                    continue
                self._start(kind, job)
                if job.owner in kind.full_owners():
                    self.wake()  # The other keys may be this owner's too, so choose again.
                    break

    def _start(self, kind: _Kind, job: Job) -> None:
        def make_room(_: asyncio.Task[None]) -> None:
            kind.owners.pop(job, None)
            self.wake()

        if job.owner:
            kind.owners[job] = job.owner
        self._leased[job] = kind.running.spawn(self._do(kind, job))
        self._leased[job].add_done_callback(make_room)

    async def _do(self, kind: _Kind, job: Job) -> None:
        try:
            await kind.handler(job)
        except (LeaseLost, Refused):
            pass  # The lease lapses, and the job is taken again.
        except Exception:
            log.exception("a job failed", kind=job.kind, key=job.key, attempts=job.attempts)
            self._leased.pop(job, None)
            wait_ms = min(LONGEST_RETRY_MS, self._limits.job_lease_ms << min(job.attempts, 20))
            async with self._database.write() as connection:
                await queries.put_off(connection, job, self._now() + wait_ms)
        finally:
            self._leased.pop(job, None)

    async def _renew(self) -> None:
        if not self._leased:
            return
        async with self._database.write() as connection:
            for job in sorted(self._leased):
                kept = await queries.put_off(connection, job, self._lease_end())
                if not kept and (task := self._leased.get(job)):
                    task.cancel()

    def _lease_end(self) -> int:
        return self._now() + self._limits.job_lease_ms
