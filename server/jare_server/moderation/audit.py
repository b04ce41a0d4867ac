"""The audit log: who did what to the site or to a player, and why."""

from typing import NamedTuple

from sqlalchemy import delete, insert, select, update
from sqlalchemy.ext.asyncio import AsyncConnection

from jare_server.accounts.messages import PlayerView
from jare_server.accounts.names import DELETED_NAME
from jare_server.accounts.queries.players import player_views
from jare_server.runtime.ids import new_id
from jare_server.web.messages import instant

from .messages import ActionKind, AuditEntry, AuditLog, OwnAuditEntry
from .paging import newest_first, next_cursor
from .tables import audit_log, moderators


class Actor(NamedTuple):
    """Who acts, and why: a moderator by their id, or else an operator at the shell by name."""

    moderator_id: str | None = None
    operator: str = ""
    reason: str = ""


async def record(
    connection: AsyncConnection,
    actor: Actor,
    kind: ActionKind,
    now: int,
    *,
    player_id: str | None = None,
    detail: str = "",
) -> None:
    """Call this in the action's own transaction, so that neither is stored without the other."""
    row = {"id": new_id(), "created_at": now, "kind": kind, "player_id": player_id}
    await connection.execute(insert(audit_log), row | actor._asdict() | {"detail": detail})


async def page(connection: AsyncConnection, limit: int, before: str | None = None) -> AuditLog:
    rows = (await connection.execute(newest_first(audit_log, limit + 1, before))).all()
    ids = {id for row in rows for id in (row.moderator_id, row.player_id) if id}
    people = await player_views(connection, ids)

    def view(id: str | None) -> PlayerView | None:
        # An idle guest's row is cleared away, and the log outlasts it.
        return people.get(id, PlayerView(id, DELETED_NAME, "deleted")) if id else None

    entries = [
        AuditEntry(
            row.kind,
            instant(row.created_at),
            row.detail,
            row.reason,
            row.id,
            view(row.moderator_id),
            row.operator,
            view(row.player_id),
        )
        for row in rows[:limit]
    ]
    return AuditLog(entries, next_cursor(rows, limit))


async def about(connection: AsyncConnection, player_id: str) -> list[OwnAuditEntry]:
    """What was done to a player. A closed report is left out, since it is its reporter's."""
    query = select(audit_log).where(audit_log.c.player_id == player_id, audit_log.c.kind != "close")
    rows = await connection.execute(query.order_by(audit_log.c.created_at))
    return [OwnAuditEntry(r.kind, instant(r.created_at), r.detail, r.reason) for r in rows]


async def erase(connection: AsyncConnection, player_id: str) -> None:
    """Entries stay, but lose what was written about the player. Any role ends."""
    entries = update(audit_log).where(audit_log.c.player_id == player_id)
    await connection.execute(entries.values(reason=""))
    await connection.execute(delete(moderators).where(moderators.c.player_id == player_id))


async def adopt(connection: AsyncConnection, guest_id: str, account_id: str) -> None:
    entries = update(audit_log).where(audit_log.c.player_id == guest_id)
    await connection.execute(entries.values(player_id=account_id))
