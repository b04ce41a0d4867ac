"""Each node's account of who is on it. A node writes only its own."""

from collections.abc import Collection, Sequence
from typing import Any

import msgspec
from sqlalchemy import Row, delete, select
from sqlalchemy.ext.asyncio import AsyncConnection

from jare_server.domain.crowd import Crowd

from .database import upsert
from .tables.games import games
from .tables.lobby import crowds
from .tables.nodes import nodes


async def report(connection: AsyncConnection, node_id: str, crowd: Crowd) -> None:
    data = msgspec.json.encode(crowd).decode()
    statement = upsert(connection, crowds).values(node_id=node_id, data=data)
    await connection.execute(
        statement.on_conflict_do_update(index_elements=["node_id"], set_={"data": data})
    )


async def on_nodes(connection: AsyncConnection, node_ids: Collection[str]) -> list[Crowd]:
    query = select(crowds.c.data).where(crowds.c.node_id.in_(node_ids)).order_by(crowds.c.node_id)
    rows = (await connection.execute(query)).scalars()
    return [msgspec.json.decode(data, type=Crowd) for data in rows]


async def games_in_progress(
    connection: AsyncConnection, ids: Sequence[str]
) -> list[Row[*tuple[Any, ...]]]:
    """The rows of those of these games that are still being played, in the order asked."""
    query = select(games).where(games.c.id.in_(ids), games.c.status == "playing")
    return sorted((await connection.execute(query)).all(), key=lambda row: ids.index(row.id))


async def forget_abandoned(connection: AsyncConnection) -> None:
    await connection.execute(delete(crowds).where(crowds.c.node_id.not_in(select(nodes.c.id))))
