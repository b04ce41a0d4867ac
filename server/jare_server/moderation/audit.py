"""The audit log: who did what to the site or to a player, and why."""

from typing import NamedTuple

from sqlalchemy.ext.asyncio import AsyncConnection

from jare_server.accounts.messages import PlayerView
from jare_server.accounts.names import DELETED_NAME
from jare_server.accounts.queries.players import player_views
from jare_server.runtime.ids import new_id
from jare_server.web.messages import instant

from .messages import ActionKind, AuditEntry, AuditLog, OwnAuditEntry
from .queries import audit_log
from .queries.paging import next_cursor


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
    entry = audit_log.Entry(
        new_id(), now, kind, actor.moderator_id, actor.operator, player_id, detail, actor.reason
    )
    await audit_log.add(connection, entry)


async def page(connection: AsyncConnection, limit: int, before: str | None = None) -> AuditLog:
    rows = await audit_log.page(connection, limit + 1, before)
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
    """The entries about a player as their export shows them, which is without who acted."""
    rows = await audit_log.about(connection, player_id)
    return [OwnAuditEntry(r.kind, instant(r.created_at), r.detail, r.reason) for r in rows]
