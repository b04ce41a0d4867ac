"""Reviews: the queue of those to compute, their progress, and their reports."""

from collections.abc import Sequence

import msgspec
from sqlalchemy import func, select, update
from sqlalchemy.ext.asyncio import AsyncConnection

from jare_server.domain.review import Finding
from jare_server.protocol.study import Review, ReviewReport

from .database import upsert
from .tables.study import reviews


async def read(connection: AsyncConnection, game_id: str) -> Review | None:
    query = select(reviews.c.done, reviews.c.total, reviews.c.report)
    row = (await connection.execute(query.where(reviews.c.game_id == game_id))).first()
    if row is None:
        return None
    report = msgspec.json.decode(row.report, type=ReviewReport) if row.report else None
    return Review("done" if report else "running", row.done, row.total, report)


async def count_unfinished(connection: AsyncConnection) -> int:
    query = select(func.count()).where(reviews.c.due_at.is_not(None))
    return (await connection.execute(query)).scalar_one()


async def request(connection: AsyncConnection, game_id: str, total: int, now: int) -> None:
    """Harmless to repeat."""
    row = {"game_id": game_id, "total": total, "done": 0, "due_at": now}
    await connection.execute(upsert(connection, reviews).on_conflict_do_nothing(), row)


async def due(connection: AsyncConnection, now: int, limit: int) -> Sequence[str]:
    query = select(reviews.c.game_id).where(reviews.c.due_at <= now).order_by(reviews.c.due_at)
    return (await connection.execute(query.limit(limit))).scalars().all()


async def take(
    connection: AsyncConnection, game_id: str, holder: str, now: int, until: int
) -> list[Finding] | None:
    """What has been found so far, or None if another took the review first."""
    statement = (
        update(reviews)
        .where(reviews.c.game_id == game_id, reviews.c.due_at <= now)
        .values(holder=holder, due_at=until)
        .returning(reviews.c.findings)
    )
    row = (await connection.execute(statement)).first()
    return None if row is None else msgspec.json.decode(row.findings or "[]", type=list[Finding])


async def save(
    connection: AsyncConnection, game_id: str, holder: str, findings: list[Finding], until: int
) -> bool:
    """False if the review has passed to another holder."""
    statement = (
        update(reviews)
        .where(reviews.c.game_id == game_id, reviews.c.holder == holder)
        .values(findings=_json(findings), done=len(findings), due_at=until)
    )
    return (await connection.execute(statement)).rowcount > 0


async def finish(connection: AsyncConnection, game_id: str, report: ReviewReport) -> None:
    """The first report stands, so that everyone sees the same one."""
    await connection.execute(
        update(reviews)
        .where(reviews.c.game_id == game_id, reviews.c.report.is_(None))
        .values(report=_json(report), done=reviews.c.total, due_at=None, holder=None, findings=None)
    )


def _json(value: object) -> str:
    return msgspec.json.encode(value).decode()
