"""Queues in which visitors take turns, so that one who asks for much delays mostly themselves."""

import asyncio
import time
from collections import Counter, OrderedDict, deque
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from contextvars import ContextVar
from typing import Generic, NamedTuple, TypeVar

from jare_server.errors import Refused

RETRY_MS = 5_000

_Item = TypeVar("_Item")


class Asker(NamedTuple):
    """Whom work is for. `caller` tells apart the visitors at one address, as far as it can."""

    address: str
    caller: str


THE_NODE = Asker("", "")

current_asker = ContextVar("current_asker", default=THE_NODE)
"""Set for each HTTP request and socket message, and inherited by the tasks that those start."""


class FairQueue(Generic[_Item]):
    """Gives out items by turns: each address in turn, and within an address each caller."""

    def __init__(self) -> None:
        self._lines: OrderedDict[str, OrderedDict[str, deque[_Item]]] = OrderedDict()
        self._by_address: Counter[str] = Counter()
        self._length = 0

    def __len__(self) -> int:
        return self._length

    @property
    def addresses(self) -> int:
        return len(self._lines)

    def has_room(self, asker: Asker, most: int) -> bool:
        """Whether the asker may add an item to a queue that holds up to `most`.

        A caller may hold no more places than are left free, and an address three times that. So
        one caller fills half of the queue at most, and a newcomer finds room beside many.
        """
        free = most - self._length
        own = len(self._lines.get(asker.address, OrderedDict()).get(asker.caller, ()))
        return own < free and self._by_address[asker.address] < 3 * free

    def add(self, asker: Asker, item: _Item) -> None:
        callers = self._lines.setdefault(asker.address, OrderedDict())
        callers.setdefault(asker.caller, deque()).append(item)
        self._by_address[asker.address] += 1
        self._length += 1

    def take(self) -> _Item:
        """The next item. Its address and caller go to the back. The queue must not be empty."""
        address, callers = self._lines.popitem(last=False)
        caller, line = callers.popitem(last=False)
        item = line.popleft()
        self._length -= 1
        self._by_address[address] -= 1
        if line:
            callers[caller] = line
        if callers:
            self._lines[address] = callers
        else:
            del self._by_address[address]
        return item


class Turns:
    """A lock for which askers take turns. `what` is a plural noun for the refusal.

    After each turn it stays shut for `rest` times as long as the turn took, and for a pass of the
    event loop at least. That bounds the share of the node that the work can take.
    """

    def __init__(self, what: str, *, rest: float = 0) -> None:
        self._what = what
        self._rest = rest
        self._waiting: FairQueue[asyncio.Future[None]] = FairQueue()
        self._taken = False

    def __len__(self) -> int:
        return len(self._waiting)

    @asynccontextmanager
    async def turn(self, most_waiting: int | None) -> AsyncIterator[None]:
        """Waits for the current asker's turn. Raises `Refused` if they have no room to wait.

        `most_waiting` is None where something else bounds the number of those who ask.
        """
        asker = current_asker.get()
        if self._taken:
            if most_waiting is not None and not self._waiting.has_room(asker, most_waiting):
                raise self._refusal(most_waiting)
            called: asyncio.Future[None] = asyncio.get_running_loop().create_future()
            self._waiting.add(asker, called)
            try:
                await called
            except asyncio.CancelledError:
                if not called.cancelled():
                    self._call_next()
                raise
        self._taken = True
        began = time.monotonic()
        try:
            yield
        finally:
            self._rest_after(time.monotonic() - began)

    def _rest_after(self, turn_s: float) -> None:
        asyncio.get_running_loop().call_later(self._rest * turn_s, self._call_next)

    def _call_next(self) -> None:
        while self._waiting:
            if not (called := self._waiting.take()).cancelled():
                called.set_result(None)
                return
        self._taken = False

    def _refusal(self, most: int) -> Refused:
        message = (
            f"Too many {self._what} are waiting. The limit is {most}, and half of that for one"
            " visitor. Try again shortly."
        )
        return Refused("rate_limited", message, retry_after_ms=RETRY_MS)
