"""The heartbeat's queries. Each node writes only its own row, so none can hold up another."""

from typing import NamedTuple

from sqlalchemy import delete, select
from sqlalchemy.ext.asyncio import AsyncConnection

from jare_server.vocabulary import Outage

from .database import database_time, upsert
from .formats import FIRST_FORMAT, NEWEST_FORMAT
from .tables import nodes, outages

# A slow game's move may span weeks of a link that keeps dropping, and is owed each outage.
OUTAGES_REMEMBERED = 50_000


class Beat(NamedTuple):
    """A node's latest beat, the newest format that the node reads, and the site clock's skew."""

    at: int
    format: int
    skew: int


async def last_beats(connection: AsyncConnection) -> dict[str, Beat]:
    rows = await connection.execute(select(nodes))
    return {row.id: Beat(row.beat_at, row.format or FIRST_FORMAT, row.skew or 0) for row in rows}


async def site_time(connection: AsyncConnection) -> int:
    """What `Heartbeat.now` gives on a node, for a command that runs without one."""
    last = max((await last_beats(connection)).values(), default=None)
    return await database_time(connection) + (last.skew if last else 0)


async def beat(connection: AsyncConnection, node_id: str, now: int, skew: int) -> None:
    changes = {"beat_at": now, "skew": skew}
    statement = upsert(connection, nodes).values(id=node_id, format=NEWEST_FORMAT, **changes)
    await connection.execute(statement.on_conflict_do_update(index_elements=["id"], set_=changes))


async def forget_nodes(connection: AsyncConnection, silent_since: int) -> None:
    await connection.execute(delete(nodes).where(nodes.c.beat_at < silent_since))


async def record_outage(connection: AsyncConnection, outage: Outage) -> None:
    """Nodes that come back together see the same last beat, so only the first one's row stays."""
    statement = upsert(connection, outages).values(started_at=outage.start, ended_at=outage.end)
    await connection.execute(statement.on_conflict_do_nothing())


async def forget_outages_after(connection: AsyncConnection, now: int) -> None:
    """Deletes those that a wrong clock left in the future, which would be owed to every game."""
    await connection.execute(delete(outages).where(outages.c.ended_at > now))


async def outages_after(connection: AsyncConnection, start: int) -> list[Outage]:
    """The latest outages that began after `start`, oldest first."""
    query = (
        select(outages)
        .where(outages.c.started_at > start)
        .order_by(outages.c.started_at.desc())
        .limit(OUTAGES_REMEMBERED)
    )
    return [Outage(*row) for row in reversed((await connection.execute(query)).all())]
