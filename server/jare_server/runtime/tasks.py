"""Background work: an owner for its tasks, and ways to pace it."""

import asyncio
from collections.abc import Awaitable, Callable, Coroutine
from contextlib import suppress
from typing import Any

import structlog

from jare_server.errors import Refused

log = structlog.get_logger()


class Tasks:
    """Holds tasks until they finish, and logs those that fail.

    Unlike in a TaskGroup, one failure cancels nothing else: a bug in one game ends no other.
    """

    def __init__(self) -> None:
        self._running: set[asyncio.Future[Any]] = set()

    def __len__(self) -> int:
        return len(self._running)

    def spawn(self, work: Coroutine[Any, Any, Any]) -> asyncio.Task[Any]:
        """A `Refused` that nobody caught has nobody to go to, and is dropped."""
        task = asyncio.create_task(work)
        self._running.add(task)
        task.add_done_callback(self._finished)
        return task

    def hold(self, future: asyncio.Future[Any]) -> None:
        """Counts a future among the tasks. Its own callback must `let_go` of it."""
        self._running.add(future)

    def let_go(self, future: asyncio.Future[Any]) -> None:
        self._running.discard(future)

    async def wait(self, timeout_s: float) -> None:
        """Waits for the tasks that are running now, but not for ever."""
        if self._running:
            await asyncio.wait(self._running, timeout=timeout_s)

    async def close(self) -> None:
        """Cancels the tasks and awaits them."""
        while self._running:
            for task in self._running:
                task.cancel()
            await asyncio.wait(self._running, timeout=1)

    def _finished(self, task: asyncio.Task[Any]) -> None:
        self._running.discard(task)
        if not task.cancelled() and (error := task.exception()) and not isinstance(error, Refused):
            log.error("a task failed", exc_info=error)


async def every(seconds: float, job: Callable[[], Awaitable[object]]) -> None:
    """Runs `job` until cancelled, resting in between. A run that fails is made up by the next."""
    while True:
        try:
            await job()
        except Refused:
            pass
        except Exception:
            log.exception("a recurring job failed", job=getattr(job, "__qualname__", None))
        await asyncio.sleep(seconds)


async def sleep_until_set(seconds: float, alarm: asyncio.Event) -> None:
    """Sleeps that long or until `alarm` is set, and clears it for the next time."""
    with suppress(TimeoutError):
        async with asyncio.timeout(seconds):
            await alarm.wait()
    alarm.clear()
