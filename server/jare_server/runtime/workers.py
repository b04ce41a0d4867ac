"""The pool of worker processes that search, and the queue in front of it."""

import asyncio
import sys
import time
from contextlib import suppress
from enum import IntEnum
from pathlib import Path
from typing import NamedTuple

import msgspec
import structlog

from jare_engine import VARIANTS
from jare_engine.ai.solver.headers import has_full_tables
from jare_server.errors import Refused

from .limits import RuntimeLimits
from .searches import Answer, Search
from .trouble import Trouble, cause_of
from .turns import Asker, FairQueue, current_asker

log = structlog.get_logger()

# Each search gets a share of this, so that the last in the queue is answered about this soon.
QUEUE_BUDGET_MS = 400
LEAST_THOUGHT_MS = 5
# A search may be long only when no other game has needed a worker for this long.
ALONE_S = 10.0
COMPILE_TIMEOUT_S = 600
RESTART_S = 0.5
MOST_REST_S = 60.0
MAX_TRIES = 3

_FAILURES = (OSError, EOFError, msgspec.DecodeError)

_decode_answer = msgspec.json.Decoder(Answer).decode


class Priority(IntEnum):
    """Moves go first. Questions and reviews take turns with each other."""

    MOVE = 0
    QUESTION = 1
    """A hint or an analysis: someone is waiting, but no clock is."""
    REVIEW = 2


class _Ticket(NamedTuple):
    priority: Priority
    visitor: Asker
    search: Search
    asker: str
    answer: asyncio.Future[Answer]
    tries: int = 1


def _too_busy(limit: str) -> Refused:
    message = f"The computer is too busy just now. The limit is {limit}. Try again shortly."
    return Refused("computer_busy", message)


async def _why_it_ended(process: asyncio.subprocess.Process, error: EOFError) -> str:
    """A worker that cannot start says why before it exits. Otherwise there is only its status."""
    if isinstance(error, asyncio.IncompleteReadError) and error.partial:
        return f"it could not start: {error.partial.decode(errors='replace')}"
    status = await process.wait()
    if status < 0:
        return f"it was ended by signal {-status}; 9 often means that memory ran out"
    return f"it exited with status {status}"


class Workers:
    def __init__(self, count: int, limits: RuntimeLimits, tables: Path) -> None:
        self._tables = tables
        self._limits = limits
        self.count = count
        self.ready = 0
        self._moves: FairQueue[_Ticket] = FairQueue()
        self._others: FairQueue[_Ticket] = FairQueue()
        self._tickets = asyncio.Semaphore(0)
        self._started_at = 0.0
        self._trouble = Trouble("replacing a worker")
        # The last few games to have asked for a move, and when: one more than there are workers.
        self._movers: dict[str, float] = {}

    @property
    def waiting(self) -> int:
        return len(self._moves) + len(self._others)

    def check_can_search(self) -> None:
        if not self.count:
            raise Refused("computer_busy", "This server has no computer.", cause="no_workers")

    def check_has_room(self) -> None:
        self.check_can_search()
        if self.waiting >= (most := self._limits.max_waiting_searches):
            raise _too_busy(f"{most} waiting searches")

    async def plays_perfectly(self, variant: str) -> bool:
        """Whether there are workers, and the variant's full tables are there for them to read."""
        found = asyncio.to_thread(has_full_tables, self._tables, VARIANTS[variant])
        return await found and self.count > 0

    async def ask(
        self, search: Search, priority: Priority, asker: str, player_id: str | None = None
    ) -> Answer:
        """Waits for a worker, even one that is still compiling. Under load, `time_ms` is cut.

        `asker` is the game or player that the search is for. Addresses take turns, and so do the
        players at an address, so a search for a game should name its player too.
        """
        self.check_has_room()
        visitor = Asker(current_asker.get().address, player_id or asker)
        most = self._limits.max_waiting_questions
        if priority is Priority.QUESTION and not self._others.has_room(visitor, most):
            raise _too_busy(f"{most} waiting analyses and hints, and half of that for one player")
        if priority is Priority.MOVE:
            self._movers.pop(asker, None)
            self._movers[asker] = time.monotonic()
            if len(self._movers) > self.count + 1:
                del self._movers[next(iter(self._movers))]
        answer: asyncio.Future[Answer] = asyncio.get_running_loop().create_future()
        self._queue(_Ticket(priority, visitor, search, asker, answer))
        return await answer

    async def run(self) -> None:
        await asyncio.gather(*(self._keep_worker() for _ in range(self.count)))

    def _queue(self, ticket: _Ticket) -> None:
        queue = self._moves if ticket.priority is Priority.MOVE else self._others
        queue.add(ticket.visitor, ticket)
        self._tickets.release()

    async def _next(self) -> _Ticket:
        await self._tickets.acquire()
        return (self._moves or self._others).take()

    async def _keep_worker(self) -> None:
        rest_s = RESTART_S
        while True:
            began = time.monotonic()
            try:
                await self._run_worker()
            except _FAILURES as error:
                self._trouble.report(cause_of(error))
            # One that cannot start at all is tried less and less often.
            rest_s = RESTART_S if self._started_at > began else min(2 * rest_s, MOST_REST_S)
            await asyncio.sleep(rest_s)

    async def _run_worker(self) -> None:
        process = await asyncio.create_subprocess_exec(
            sys.executable,
            *("-P", "-m", "jare_server.worker", self._tables),
            stdin=asyncio.subprocess.PIPE,
            stdout=asyncio.subprocess.PIPE,
        )
        assert process.stdin and process.stdout
        try:
            async with asyncio.timeout(COMPILE_TIMEOUT_S):
                await process.stdout.readuntil(b"ready\n")
            self._started_at = time.monotonic()
            log.info("the computer is ready", worker=process.pid)
            self.ready += 1
            try:
                while True:
                    await self._serve(await self._next(), process.stdin, process.stdout)
            finally:
                self.ready -= 1
        except EOFError as error:
            raise EOFError(await _why_it_ended(process, error)) from None
        finally:
            with suppress(ProcessLookupError):
                process.kill()
            await process.wait()

    async def _serve(
        self, ticket: _Ticket, requests: asyncio.StreamWriter, answers: asyncio.StreamReader
    ) -> None:
        if ticket.answer.done():
            return
        search = msgspec.structs.replace(ticket.search, time_ms=self._time_ms(ticket))
        try:
            if requests.is_closing():
                raise EOFError("the worker has exited")
            requests.write(msgspec.json.encode(search) + b"\n")
            async with asyncio.timeout(search.time_ms / 1000 + self._limits.search_overrun_s):
                answer = _decode_answer(await answers.readuntil())
        except _FAILURES:
            if ticket.tries < MAX_TRIES:
                self._queue(ticket._replace(tries=ticket.tries + 1))
            elif not ticket.answer.done():
                ticket.answer.set_exception(Refused("computer_busy", "The search failed."))
            raise
        for error in answer.table_errors:
            log.warning("a table cannot be used, so its positions are searched", cause=error)
        if not ticket.answer.done():
            ticket.answer.set_result(answer)

    def _time_ms(self, ticket: _Ticket) -> int:
        recently = time.monotonic() - ALONE_S
        others = sum(at > recently and game != ticket.asker for game, at in self._movers.items())
        if others < self.count and not self.waiting:
            return ticket.search.time_ms
        share_ms = QUEUE_BUDGET_MS * self.count // (self.count + self.waiting)
        return min(ticket.search.time_ms, max(LEAST_THOUGHT_MS, share_ms))
