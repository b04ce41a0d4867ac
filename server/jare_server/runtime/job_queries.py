"""The job queue's queries. A job is named by its kind and its key, such as a game's id."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from sqlalchemy import ColumnElement, delete, func, select, update
from sqlalchemy.ext.asyncio import AsyncConnection

from .database import upsert
from .ids import new_id
from .tables import jobs


class Job(NamedTuple):
    """A job that a node has taken. `holder` is new at each taking, and proves the lease."""

    kind: str
    key: str
    holder: str
    attempts: int


async def add(connection: AsyncConnection, kind: str, keys: Collection[str], due_at: int) -> None:
    """Queues a job for each key. One that is queued already stays as it is."""
    rows = [{"kind": kind, "key": key, "due_at": due_at, "attempts": 0} for key in sorted(keys)]
    await connection.execute(upsert(connection, jobs).on_conflict_do_nothing(), rows)


async def count(connection: AsyncConnection, kind: str) -> int:
    return (await connection.execute(select(func.count()).where(jobs.c.kind == kind))).scalar_one()


async def due(connection: AsyncConnection, kind: str, now: int, limit: int) -> Sequence[str]:
    """The keys of the jobs that nobody holds, the most overdue first."""
    query = select(jobs.c.key).where(jobs.c.kind == kind, jobs.c.due_at <= now)
    return (await connection.scalars(query.order_by(jobs.c.due_at).limit(limit))).all()


async def take(
    connection: AsyncConnection, kind: str, key: str, now: int, until: int
) -> Job | None:
    """Leases a job until that time, or gives None if another node took it first."""
    statement = (
        update(jobs)
        .where(jobs.c.kind == kind, jobs.c.key == key, jobs.c.due_at <= now)
        .values(holder=new_id(), due_at=until, attempts=jobs.c.attempts + 1)
        .returning(*jobs.c[Job._fields])
    )
    row = (await connection.execute(statement)).first()
    return Job(*row) if row else None


async def put_off(connection: AsyncConnection, job: Job, until: int) -> bool:
    """Keeps other nodes from a job until then. False if it has passed to another holder."""
    statement = update(jobs).where(*_held(job)).values(due_at=until)
    return (await connection.execute(statement)).rowcount > 0


async def remove(connection: AsyncConnection, job: Job) -> bool:
    """False if the job has passed to another holder."""
    return (await connection.execute(delete(jobs).where(*_held(job)))).rowcount > 0


def _held(job: Job) -> tuple[ColumnElement[bool], ...]:
    return jobs.c.kind == job.kind, jobs.c.key == job.key, jobs.c.holder == job.holder
