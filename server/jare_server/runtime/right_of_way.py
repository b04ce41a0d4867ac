"""Lets a move finish before other work takes its next step.

A move needs several passes of the event loop, and each pass runs a step of all else that is ready.
Nearly every such step follows a query, so holding back new queries keeps those passes short.
"""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager, suppress

# A commit that takes longer is waiting for the database, and the node has time to spare.
LONGEST_WAIT_S = 0.01
# What a room needs to tell its players of a commit.
ANNOUNCING_S = 0.001


class RightOfWay:
    def __init__(self, longest_wait_s: float = LONGEST_WAIT_S) -> None:
        self._longest_wait_s = longest_wait_s
        self._holders = 0
        self._passed: asyncio.Event | None = None

    @contextmanager
    def taken(self) -> Iterator[None]:
        """For urgent work, which never waits here itself."""
        self._holders += 1
        try:
            yield
        finally:
            self._holders -= 1
            if passed := self._passed:
                self._passed = None
                asyncio.get_running_loop().call_later(ANNOUNCING_S, passed.set)

    async def give_way(self) -> None:
        """Waits until one piece of urgent work ends, so an endless stream of it starves nobody."""
        if self._holders:
            passed = self._passed = self._passed or asyncio.Event()
            with suppress(TimeoutError):
                async with asyncio.timeout(self._longest_wait_s):
                    await passed.wait()
