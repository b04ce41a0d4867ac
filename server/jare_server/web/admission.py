"""Decides when each HTTP request may begin."""

from collections import Counter
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from jare_server.runtime.garbage import collect_a_portion
from jare_server.runtime.lulls import LEISURELY, PROMPT, Lulls
from jare_server.runtime.turns import Asker, current_asker

from .limits import WebLimits


class Admission:
    """A visitor with several calls of the API under way gets more only as the node has time."""

    def __init__(self, limits: WebLimits) -> None:
        self._limits = limits
        self._prompt, self._leisurely = Lulls("requests", PROMPT), Lulls("requests", LEISURELY)
        self._calls: Counter[Asker] = Counter()

    @asynccontextmanager
    async def admitted(self, path: str) -> AsyncIterator[None]:
        """Waits for the request's turn. Raises `Refused` if too many are waiting."""
        # A page asks for many files at once, and they cost little.
        asker, is_call = current_asker.get(), path.startswith("/api/")
        hurried = is_call and self._calls[asker] >= self._limits.prompt_calls
        starts = self._leisurely if hurried else self._prompt
        self._calls[asker] += is_call
        try:
            async with starts.turn(self._limits.max_waiting_requests):
                collect_a_portion()
            yield
        finally:
            self._calls[asker] -= is_call
            if not self._calls[asker]:
                del self._calls[asker]
