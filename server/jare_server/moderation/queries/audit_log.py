"""The entries of the audit log."""

from typing import NamedTuple

from sqlalchemy import insert, select, update
from sqlalchemy.ext.asyncio import AsyncConnection

from ..messages import ActionKind
from ..tables import audit_log
from .paging import newest_first


class Entry(NamedTuple):
    id: str
    created_at: int
    kind: ActionKind
    moderator_id: str | None
    operator: str
    player_id: str | None
    detail: str
    reason: str


async def add(connection: AsyncConnection, entry: Entry) -> None:
    await connection.execute(insert(audit_log), entry._asdict())


async def page(connection: AsyncConnection, limit: int, before: str | None) -> list[Entry]:
    rows = await connection.execute(newest_first(audit_log, limit, before))
    return [Entry(**row) for row in rows.mappings()]


async def about(connection: AsyncConnection, player_id: str) -> list[Entry]:
    """What was done to a player. A closed report is left out, since it is its reporter's."""
    query = select(audit_log).where(audit_log.c.player_id == player_id, audit_log.c.kind != "close")
    rows = await connection.execute(query.order_by(audit_log.c.created_at))
    return [Entry(**row) for row in rows.mappings()]


async def erase(connection: AsyncConnection, player_id: str) -> None:
    """Entries stay, but lose what was written about the player."""
    entries = update(audit_log).where(audit_log.c.player_id == player_id)
    await connection.execute(entries.values(reason=""))


async def adopt(connection: AsyncConnection, guest_id: str, account_id: str) -> None:
    entries = update(audit_log).where(audit_log.c.player_id == guest_id)
    await connection.execute(entries.values(player_id=account_id))
