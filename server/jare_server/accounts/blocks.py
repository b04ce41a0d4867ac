"""Blocking a player, which keeps the two from being paired, challenging or chatting."""

from collections.abc import Awaitable, Callable, Collection

from jare_server.runtime.services import Runtime
from jare_server.runtime.transactions import Transaction
from jare_server.web.hub import Identity

from .limits import AccountLimits
from .messages import PlayerView
from .queries import blocks
from .standing import check_is_another


class Blocks:
    """Makes, lifts and lists a player's blocks.

    `on_change` is awaited with the two players' ids, as a block is made or lifted.
    """

    def __init__(self, runtime: Runtime, limits: AccountLimits) -> None:
        self._limits = limits
        self._database = runtime.database
        self._limiter = runtime.limiter
        self._transaction = runtime.transaction
        self.on_change: list[Callable[[Transaction, Collection[str]], Awaitable[None]]] = []

    async def blocked(self, player: Identity) -> list[PlayerView]:
        async with self._database.read() as connection:
            return await blocks.blocked_by(connection, player.id)

    async def block(self, player: Identity, other_id: str) -> None:
        self._limiter.spend(self._limits.block_changes, player.id)
        async with self._transaction() as transaction:
            connection = transaction.connection
            await check_is_another(connection, player.id, other_id)
            rest = [p for p in await blocks.blocked_by(connection, player.id) if p.id != other_id]
            self._limiter.cap(len(rest), self._limits.max_blocks, "forbidden", "blocked players")
            await blocks.block(connection, player.id, other_id)
            await self._tell_changed(transaction, player.id, other_id)

    async def unblock(self, player: Identity, other_id: str) -> None:
        self._limiter.spend(self._limits.block_changes, player.id)
        async with self._transaction() as transaction:
            await blocks.unblock(transaction.connection, player.id, other_id)
            await self._tell_changed(transaction, player.id, other_id)

    async def _tell_changed(self, transaction: Transaction, *player_ids: str) -> None:
        for listener in self.on_change:
            await listener(transaction, player_ids)
