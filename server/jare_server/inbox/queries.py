"""Notifications' rows."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from sqlalchemy import ColumnElement, delete, exists, func, select, tuple_, update
from sqlalchemy.ext.asyncio import AsyncConnection

from jare_server.runtime.database import upsert

from .messages import NotificationKind
from .notice import Notice
from .tables import notifications

_KEY = ("subject", "player_id", "kind", "detail")


class Stored(NamedTuple):
    subject: str
    player_id: str
    kind: NotificationKind
    detail: str
    id: str
    path: str
    game_id: str | None
    other_id: str | None
    title: str | None
    created_at: int
    stale_at: int
    read_at: int | None = None


async def put(connection: AsyncConnection, rows: Sequence[Stored]) -> None:
    """Each takes the place of any row with its key."""
    statement = upsert(connection, notifications)
    fresh = {name: statement.excluded[name] for name in Stored._fields if name not in _KEY}
    await connection.execute(
        statement.on_conflict_do_update(index_elements=_KEY, set_=fresh),
        [row._asdict() for row in sorted(rows)],
    )


async def remove(connection: AsyncConnection, notices: Sequence[Notice]) -> None:
    keys = [(n.subject, n.player_id, n.kind, n.detail) for n in notices]
    # SQLite uses no index for a list of tuples, so the subjects narrow it down first.
    about = notifications.c.subject.in_({notice.subject for notice in notices})
    await connection.execute(
        delete(notifications).where(about, tuple_(*notifications.c[_KEY]).in_(keys))
    )


async def find(connection: AsyncConnection, notification_id: str) -> Stored | None:
    query = select(notifications).where(notifications.c.id == notification_id)
    row = (await connection.execute(query)).first()
    return Stored(*row) if row else None


async def newest(
    connection: AsyncConnection,
    player_ids: Collection[str],
    most_each: int | None,
    *,
    unread: bool = False,
) -> list[Stored]:
    order = (notifications.c.created_at.desc(), notifications.c.kind.desc(), notifications.c.id)
    place = func.row_number().over(partition_by=notifications.c.player_id, order_by=order)
    own = select(notifications, place.label("place")).where(
        notifications.c.player_id.in_(player_ids)
    )
    found = (own.where(notifications.c.read_at.is_(None)) if unread else own).subquery()
    query = select(*found.c[Stored._fields]).order_by(found.c.place)
    if most_each is not None:
        query = query.where(found.c.place <= most_each)
    return [Stored(*row) for row in (await connection.execute(query)).all()]


async def count_turns(connection: AsyncConnection, player_id: str) -> int:
    """How many slow games wait for the player's move."""
    own = notifications.c.player_id == player_id, notifications.c.kind == "your_turn"
    return (await connection.execute(select(func.count()).where(*own))).scalar_one()


async def mark_read(
    connection: AsyncConnection, player_id: str, ids: Collection[str], now: int
) -> int:
    unread = _unlocked(
        notifications.c.id.in_(ids),
        notifications.c.player_id == player_id,
        notifications.c.read_at.is_(None),
    )
    statement = update(notifications).where(unread).values(read_at=now)
    return (await connection.execute(statement)).rowcount


async def forget_old(connection: AsyncConnection, before: int, batch: int) -> Sequence[str]:
    """Gives the player of each that it removed."""
    old = _unlocked(notifications.c.created_at < before, limit=batch)
    statement = delete(notifications).where(old).returning(notifications.c.player_id)
    return (await connection.scalars(statement)).all()


def _unlocked(*conditions: ColumnElement[bool], limit: int | None = None) -> ColumnElement[bool]:
    """A locked row is being changed anyway, and waiting for it could deadlock with a move."""
    ids = select(notifications.c.id).where(*conditions).limit(limit)
    return notifications.c.id.in_(ids.with_for_update(skip_locked=True).correlate(None))


async def erase(connection: AsyncConnection, player_id: str) -> None:
    """Others keep the news of their games with the player, but without the name."""
    about_them = notifications.c.other_id == player_id
    for doomed in (
        notifications.c.player_id == player_id,
        about_them & (notifications.c.kind == "challenge"),
    ):
        await connection.execute(delete(notifications).where(doomed))
    await connection.execute(update(notifications).where(about_them).values(other_id=None))


async def adopt(connection: AsyncConnection, guest_id: str, account_id: str) -> None:
    """Challenges are left to be erased, as a guest's challenges themselves are."""
    theirs, lasting = notifications.alias(), notifications.c.kind != "challenge"
    shared = exists().where(
        theirs.c.player_id == account_id, theirs.c.subject == notifications.c.subject
    )
    await connection.execute(
        update(notifications)
        .where(notifications.c.player_id == guest_id, lasting, ~shared)
        .values(player_id=account_id)
    )
    await connection.execute(
        update(notifications)
        .where(notifications.c.other_id == guest_id, lasting)
        .values(other_id=account_id)
    )
