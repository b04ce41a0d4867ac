"""Each node's census of its visitors. A node writes only its own."""

from collections.abc import Collection

import msgspec
from sqlalchemy import delete, select
from sqlalchemy.ext.asyncio import AsyncConnection

from jare_server.runtime.database import upsert
from jare_server.runtime.tables import nodes

from ..census import Census
from ..tables import crowds


async def report(connection: AsyncConnection, node_id: str, census: Census) -> None:
    data = msgspec.json.encode(census).decode()
    statement = upsert(connection, crowds).values(node_id=node_id, data=data)
    await connection.execute(
        statement.on_conflict_do_update(index_elements=["node_id"], set_={"data": data})
    )


async def on_nodes(connection: AsyncConnection, node_ids: Collection[str]) -> list[Census]:
    query = select(crowds.c.data).where(crowds.c.node_id.in_(node_ids)).order_by(crowds.c.node_id)
    rows = (await connection.execute(query)).scalars()
    return [msgspec.json.decode(data, type=Census) for data in rows]


async def forget_abandoned(connection: AsyncConnection) -> None:
    await connection.execute(delete(crowds).where(crowds.c.node_id.not_in(select(nodes.c.id))))
