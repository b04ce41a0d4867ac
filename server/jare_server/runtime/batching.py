"""Shares one query among the callers who want the same kind of thing at the same time."""

import asyncio
from collections.abc import Awaitable, Callable, Sequence
from typing import Generic, TypeVar

from sqlalchemy.ext.asyncio import AsyncConnection

from .database import Database

MAX_BATCH = 250
# While callers keep coming, a short rest between queries lets each serve more of them.
REST_S = 0.02

_Key = TypeVar("_Key")
_Value = TypeVar("_Value")


class Batched(Generic[_Key, _Value]):
    """`query` gives a value for each key, in order. A caller's query begins after it asked.

    A query costs far more than a row, and after a restart every socket asks at once. The queue is
    bounded by its callers, and its task ends with the last of them.
    """

    def __init__(
        self,
        database: Database,
        query: Callable[[AsyncConnection, Sequence[_Key]], Awaitable[Sequence[_Value]]],
    ) -> None:
        self._database = database
        self._query = query
        self._waiting: list[tuple[_Key, asyncio.Future[_Value]]] = []
        self._serving: asyncio.Task[None] | None = None

    def get(self, key: _Key) -> asyncio.Future[_Value]:
        future: asyncio.Future[_Value] = asyncio.get_running_loop().create_future()
        self._waiting.append((key, future))
        self._serving = self._serving or asyncio.create_task(self._serve())
        return future

    async def _serve(self) -> None:
        while self._waiting:
            batch, self._waiting = self._waiting[:MAX_BATCH], self._waiting[MAX_BATCH:]
            try:
                async with self._database.read() as connection:
                    values = await self._query(connection, [key for key, _ in batch])
            except Exception as error:
                for _, future in batch:
                    if not future.done():
                        future.set_exception(error)
            else:
                for (_, future), value in zip(batch, values, strict=True):
                    if not future.done():
                        future.set_result(value)
            if 0 < len(self._waiting) < MAX_BATCH:
                await asyncio.sleep(REST_S)
        self._serving = None
