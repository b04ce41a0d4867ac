"""Blocking a player, which keeps the two from being paired, challenging or chatting."""

from collections.abc import Awaitable, Callable, Collection

from sqlalchemy.ext.asyncio import AsyncConnection

from jare_server.runtime.services import Runtime
from jare_server.web.hub import Identity

from .limits import AccountLimits
from .messages import PlayerView
from .queries import blocks
from .standing import check_is_another


class Blocks:
    """`on_unblock` is awaited with the two players' ids, in the transaction that lifts a block."""

    def __init__(self, runtime: Runtime, limits: AccountLimits) -> None:
        self._limits = limits
        self._database = runtime.database
        self._limiter = runtime.limiter
        self.on_unblock: list[Callable[[AsyncConnection, Collection[str]], Awaitable[None]]] = []

    async def blocked(self, player: Identity) -> list[PlayerView]:
        async with self._database.read() as connection:
            return await blocks.blocked_by(connection, player.id)

    async def block(self, player: Identity, other_id: str) -> None:
        self._limiter.spend(self._limits.block_changes, player.id)
        async with self._database.write() as connection:
            await check_is_another(connection, player.id, other_id)
            rest = [p for p in await blocks.blocked_by(connection, player.id) if p.id != other_id]
            self._limiter.cap(len(rest), self._limits.max_blocks, "forbidden", "blocked players")
            await blocks.block(connection, player.id, other_id)

    async def unblock(self, player: Identity, other_id: str) -> None:
        self._limiter.spend(self._limits.block_changes, player.id)
        async with self._database.write() as connection:
            await blocks.unblock(connection, player.id, other_id)
            for listener in self.on_unblock:
                await listener(connection, (player.id, other_id))
