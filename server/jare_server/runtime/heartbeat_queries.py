"""The heartbeat's queries. Each node writes only its own row, so none can hold up another."""

from typing import NamedTuple

from sqlalchemy import delete, select
from sqlalchemy.ext.asyncio import AsyncConnection

from jare_server.vocabulary import Outage

from .database import upsert
from .formats import FIRST_FORMAT, NEWEST_FORMAT
from .tables import nodes, outages

# A slow game's move may span weeks of a link that keeps dropping, and is owed each outage.
OUTAGES_REMEMBERED = 50_000


class Beat(NamedTuple):
    """A node's latest beat, and the newest format that the node reads."""

    at: int
    format: int


async def last_beats(connection: AsyncConnection) -> dict[str, Beat]:
    rows = await connection.execute(select(nodes))
    return {row.id: Beat(row.beat_at, row.format or FIRST_FORMAT) for row in rows}


async def beat(connection: AsyncConnection, node_id: str, now: int) -> None:
    statement = upsert(connection, nodes).values(id=node_id, beat_at=now, format=NEWEST_FORMAT)
    await connection.execute(
        statement.on_conflict_do_update(index_elements=["id"], set_={"beat_at": now})
    )


async def forget_nodes(connection: AsyncConnection, silent_since: int) -> None:
    await connection.execute(delete(nodes).where(nodes.c.beat_at < silent_since))


async def record_outage(connection: AsyncConnection, outage: Outage) -> None:
    """Nodes that come back together see the same last beat, so only the first one's row stays."""
    statement = upsert(connection, outages).values(started_at=outage.start, ended_at=outage.end)
    await connection.execute(statement.on_conflict_do_nothing())


async def outages_after(connection: AsyncConnection, start: int) -> list[Outage]:
    """The latest outages that began after `start`, oldest first."""
    query = (
        select(outages)
        .where(outages.c.started_at > start)
        .order_by(outages.c.started_at.desc())
        .limit(OUTAGES_REMEMBERED)
    )
    return [Outage(*row) for row in reversed((await connection.execute(query)).all())]
