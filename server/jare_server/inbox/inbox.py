"""Stores notifications in the transactions that cause them, and shows them to their players."""

from collections.abc import Awaitable, Callable, Collection, Sequence

from sqlalchemy.ext.asyncio import AsyncConnection

from jare_server.accounts.queries.players import player_views
from jare_server.notifications.outbox import Outbox
from jare_server.runtime.ids import new_id
from jare_server.runtime.services import Runtime
from jare_server.runtime.transactions import Transaction
from jare_server.web.messages import instant

from . import queries
from .limits import InboxLimits
from .messages import InboxItem, InboxItems
from .notice import Notice
from .queries import Stored


class Inbox:
    """Stores, lists and clears players' notifications.

    `on_stored` is awaited with new notifications, in the transaction that stores them.
    """

    def __init__(self, runtime: Runtime, limits: InboxLimits, outbox: Outbox) -> None:
        self._limits = limits
        self._database = runtime.database
        self._transaction = runtime.transaction
        self._limiter = runtime.limiter
        self._outbox = outbox
        self.on_stored: list[Callable[[Transaction, Sequence[Stored]], Awaitable[None]]] = []

    async def notify(
        self,
        transaction: Transaction,
        added: Sequence[Notice] = (),
        withdrawn: Sequence[Notice] = (),
    ) -> None:
        """Takes back the `withdrawn` notices and stores the `added`, if the transaction commits.

        It runs the same few statements for any number of them.
        """
        if withdrawn:
            await queries.remove(transaction.connection, withdrawn)
        if added:
            stored = [_stored(notice, transaction.now) for notice in added]
            await queries.put(transaction.connection, stored)
            for listener in self.on_stored:
                await listener(transaction, stored)
        if player_ids := {notice.player_id for notice in (*added, *withdrawn)}:
            await self._outbox.state_changed(transaction, player_ids)

    async def listed(self, player_id: str) -> InboxItems:
        async with self._database.read() as connection:
            found = await queries.newest(connection, [player_id], self._limits.listed)
            return InboxItems(await items(connection, found))

    async def unread(
        self, connection: AsyncConnection, player_ids: Collection[str], now: int
    ) -> dict[str, list[InboxItem]]:
        found = await queries.newest(connection, player_ids, self._limits.listed, unread=True)
        own: dict[str, list[InboxItem]] = {}
        for row, item in zip(found, await items(connection, found), strict=True):
            own.setdefault(row.player_id, []).append(item)
        return own

    async def mark_read(self, player_id: str, ids: Collection[str]) -> None:
        self._limiter.spend(self._limits.readings_per_player, player_id)
        async with self._transaction() as transaction:
            if await queries.mark_read(transaction.connection, player_id, ids, transaction.now):
                await self._outbox.state_changed(transaction, [player_id])

    async def forget_old(self) -> None:
        batch = self._limits.clearing_batch
        while True:
            async with self._transaction() as transaction:
                before = transaction.now - self._limits.kept_ms
                if player_ids := await queries.forget_old(transaction.connection, before, batch):
                    await self._outbox.state_changed(transaction, player_ids)
            if len(player_ids) < batch:
                return


async def items(connection: AsyncConnection, found: Sequence[Stored]) -> list[InboxItem]:
    people = await player_views(connection, {row.other_id for row in found if row.other_id})
    return [
        InboxItem(
            id=row.id,
            kind=row.kind,
            created_at=instant(row.created_at),
            read=row.read_at is not None,
            path=row.path,
            game=row.game_id,
            player=people.get(row.other_id or ""),
            detail=row.detail or None,
            title=row.title,
        )
        for row in found
    ]


def _stored(notice: Notice, now: int) -> Stored:
    return Stored(
        subject=notice.subject,
        player_id=notice.player_id,
        kind=notice.kind,
        detail=notice.detail,
        id=new_id(),
        path=notice.path,
        game_id=notice.game_id,
        other_id=notice.other_id,
        title=notice.title,
        created_at=now,
        stale_at=now + notice.lasts_ms,
    )
