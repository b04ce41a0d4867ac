"""Reviews' rows: their progress, and their reports."""

from collections.abc import Sequence

import msgspec
from sqlalchemy import ColumnElement, select, update
from sqlalchemy.ext.asyncio import AsyncConnection

from jare_server.runtime.database import upsert

from .messages import Review, ReviewProgress, ReviewReport
from .review import Finding
from .tables import reviews


async def read(connection: AsyncConnection, game_id: str) -> Review | None:
    query = select(reviews.c.done, reviews.c.total, reviews.c.report)
    row = (await connection.execute(query.where(reviews.c.game_id == game_id))).first()
    if row is None:
        return None
    report = msgspec.json.decode(row.report, type=ReviewReport) if row.report else None
    return Review("done" if report else "running", row.done, row.total, report)


async def progress(connection: AsyncConnection, game_ids: Sequence[str]) -> list[ReviewProgress]:
    """How far each of these games' reviews has got, without reading any report."""
    columns = reviews.c.game_id, reviews.c.report.is_(None), reviews.c.done, reviews.c.total
    rows = await connection.execute(select(*columns).where(reviews.c.game_id.in_(game_ids)))
    found = {
        game_id: ReviewProgress(game_id, "running" if running else "done", done, total)
        for game_id, running, done, total in rows
    }
    return [found.get(game_id) or ReviewProgress(game_id, "none", 0, 0) for game_id in game_ids]


async def create(connection: AsyncConnection, game_id: str, total: int) -> None:
    """Stores a review with no findings yet, unless the game has one."""
    row = {"game_id": game_id, "total": total, "done": 0}
    await connection.execute(upsert(connection, reviews).on_conflict_do_nothing(), row)


async def findings(connection: AsyncConnection, game_id: str) -> list[Finding] | None:
    """What has been found so far, or None if the game has no unfinished review."""
    row = (
        await connection.execute(select(reviews.c.findings).where(*_unfinished(game_id)))
    ).first()
    return None if row is None else msgspec.json.decode(row.findings or "[]", type=list[Finding])


async def save(connection: AsyncConnection, game_id: str, found: list[Finding]) -> None:
    statement = update(reviews).where(*_unfinished(game_id))
    await connection.execute(statement.values(findings=_json(found), done=len(found)))


async def finish(connection: AsyncConnection, game_id: str, encoded_report: str) -> None:
    """The first report stands, so that everyone sees the same one."""
    await connection.execute(
        update(reviews)
        .where(*_unfinished(game_id))
        .values(
            report=encoded_report, done=reviews.c.total, due_at=None, holder=None, findings=None
        )
    )


async def overdue_in_old_queue(connection: AsyncConnection, now: int) -> Sequence[str]:
    return (
        await connection.scalars(select(reviews.c.game_id).where(reviews.c.due_at <= now))
    ).all()


async def leave_old_queue(connection: AsyncConnection, game_id: str) -> None:
    statement = update(reviews).where(reviews.c.game_id == game_id)
    await connection.execute(statement.values(due_at=None, holder=None))


def _unfinished(game_id: str) -> tuple[ColumnElement[bool], ...]:
    return reviews.c.game_id == game_id, reviews.c.report.is_(None)


def _json(value: object) -> str:
    return msgspec.json.encode(value).decode()
