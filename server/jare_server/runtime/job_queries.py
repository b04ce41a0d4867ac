"""The job queue's queries. A job is named by its kind and its key, such as a game's id."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from sqlalchemy import ColumnElement, delete, func, select, update
from sqlalchemy.ext.asyncio import AsyncConnection

from .database import upsert
from .ids import new_id
from .tables import jobs

# Turns are worked out among this many of the oldest jobs, so a backlog does not slow the choice.
MOST_CONSIDERED = 1_000


class Job(NamedTuple):
    """A job that a node has taken. `holder` is new at each taking, and proves the lease."""

    kind: str
    key: str
    holder: str
    attempts: int
    owner: str | None = None


async def add(
    connection: AsyncConnection,
    kind: str,
    keys: Collection[str],
    due_at: int,
    owner: str | None = None,
) -> None:
    """Queues a job for each key. One that is queued already stays as it is."""
    row = {"kind": kind, "due_at": due_at, "attempts": 0, "owner": owner}
    rows = [row | {"key": key} for key in sorted(keys)]
    await connection.execute(upsert(connection, jobs).on_conflict_do_nothing(), rows)


async def count(connection: AsyncConnection, kind: str, owner: str | None = None) -> int:
    """The jobs of a kind that are waiting or running: all of them, or one owner's."""
    query = select(func.count()).where(jobs.c.kind == kind)
    query = query.where(jobs.c.owner == owner) if owner else query
    return (await connection.execute(query)).scalar_one()


async def due(
    connection: AsyncConnection,
    kind: str,
    now: int,
    lease_end: int,
    limit: int,
    full_owners: Collection[str] = (),
) -> Sequence[str]:
    """The keys of jobs that nobody holds, in the order in which to take them.

    Each owner's first job comes before anybody's second. Among those, the owner who has gone
    longest without asking or being served is first. A job with no owner stands for itself.
    The jobs of `full_owners` are left out.
    """
    owner = func.coalesce(jobs.c.owner, jobs.c.key)
    # A job that is due after any lease would end is resting after a failure, and is not counted.
    oldest = (
        select(jobs.c.key, jobs.c.due_at, owner.label("owner"))
        .where(jobs.c.kind == kind, jobs.c.due_at <= lease_end, owner.not_in(full_owners))
        .order_by(jobs.c.due_at)
        .limit(MOST_CONSIDERED)
        .subquery()
    )
    place = func.row_number().over(partition_by=oldest.c.owner, order_by=oldest.c.due_at)
    latest = func.max(oldest.c.due_at).over(partition_by=oldest.c.owner)
    ranked = select(oldest, place.label("place"), latest.label("latest")).subquery()
    query = select(ranked.c.key).where(ranked.c.due_at <= now)
    query = query.order_by(ranked.c.place, ranked.c.latest, ranked.c.due_at)
    return (await connection.scalars(query.limit(limit))).all()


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


async def release(connection: AsyncConnection, job: Job, now: int) -> None:
    """Puts a job that is going well at the back of the queue."""
    statement = update(jobs).where(*_held(job)).values(due_at=now, holder=None, attempts=0)
    await connection.execute(statement)


async def disown(connection: AsyncConnection, player_id: str) -> None:
    await connection.execute(update(jobs).where(jobs.c.owner == player_id).values(owner=None))


async def remove(connection: AsyncConnection, job: Job) -> bool:
    """False if the job has passed to another holder."""
    return (await connection.execute(delete(jobs).where(*_held(job)))).rowcount > 0


def _held(job: Job) -> tuple[ColumnElement[bool], ...]:
    return jobs.c.kind == job.kind, jobs.c.key == job.key, jobs.c.holder == job.holder
