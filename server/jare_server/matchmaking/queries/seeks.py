"""Seeks' rows. Whoever claims some locks them first, in key order."""

from collections.abc import Collection

import msgspec
from sqlalchemy import ColumnElement, Select, delete, or_, select, update
from sqlalchemy.ext.asyncio import AsyncConnection

from jare_server.runtime.database import upsert
from jare_server.runtime.tables import nodes

from ..pairing import Seek
from ..tables import seeks, unclaimed

_decode = msgspec.json.Decoder(Seek).decode


async def post(connection: AsyncConnection, seek: Seek, node_id: str) -> None:
    """Stores a seek in place of any that its player has."""
    row = {
        "id": seek.id,
        "node_id": node_id,
        "pool": seek.pool,
        "created_at": seek.since,
        "data": msgspec.json.encode(seek).decode(),
    }
    statement = upsert(connection, seeks).values(player_id=seek.player, **row)
    await connection.execute(
        statement.on_conflict_do_update(
            index_elements=["player_id"], index_where=unclaimed, set_=row
        )
    )


async def rewrite(connection: AsyncConnection, seek: Seek) -> None:
    data = msgspec.json.encode(seek).decode()
    await connection.execute(update(seeks).where(seeks.c.id == seek.id).values(data=data))


async def reconcile(connection: AsyncConnection, player_ids: Collection[str]) -> None:
    """Has these players' seeks forget whom they avoid, which the next round finds out afresh."""
    query = select(seeks.c.data).where(seeks.c.game_id.is_(None), seeks.c.player_id.in_(player_ids))
    for seek in await _read(connection, query.order_by(seeks.c.id).with_for_update()):
        if seek.avoids:
            await rewrite(connection, msgspec.structs.replace(seek, avoids=()))


async def waiting(
    connection: AsyncConnection, live_nodes: Collection[str], pools: Collection[str] | None
) -> list[Seek]:
    """The open seeks in these pools, or with None in all."""
    query = _open(live_nodes)
    return await _read(connection, query.where(seeks.c.pool.in_(pools)) if pools else query)


async def of_players(
    connection: AsyncConnection, live_nodes: Collection[str], player_ids: Collection[str]
) -> list[Seek]:
    return await _read(connection, _open(live_nodes).where(seeks.c.player_id.in_(player_ids)))


async def newest(
    connection: AsyncConnection, live_nodes: Collection[str], limit: int
) -> list[Seek]:
    query = _open(live_nodes).order_by(seeks.c.created_at.desc()).limit(limit)
    return await _read(connection, query)


async def lock(
    connection: AsyncConnection,
    live_nodes: Collection[str],
    ids: Collection[str],
    player_id: str | None = None,
) -> dict[str, Seek]:
    """Those of these seeks that are still open, along with any of this player's."""
    wanted: ColumnElement[bool] = seeks.c.id.in_(ids)
    if player_id:
        wanted = or_(wanted, seeks.c.player_id == player_id)
    query = _open(live_nodes).where(wanted).order_by(seeks.c.id).with_for_update()
    return {seek.id: seek for seek in await _read(connection, query)}


async def claim(connection: AsyncConnection, ids: Collection[str], game_id: str) -> None:
    await connection.execute(update(seeks).where(seeks.c.id.in_(ids)).values(game_id=game_id))


async def on_node(connection: AsyncConnection, node_id: str) -> dict[str, str | None]:
    """A node's seeks, each with the game that it led to, if any."""
    query = select(seeks.c.id, seeks.c.game_id).where(seeks.c.node_id == node_id)
    return dict((await connection.execute(query)).all())


async def withdraw(connection: AsyncConnection, seek_id: str) -> str | None:
    """Deletes a seek, and gives the game that it had already led to, if any."""
    statement = delete(seeks).where(seeks.c.id == seek_id).returning(seeks.c.game_id)
    return (await connection.execute(statement)).scalar()


async def withdraw_own(connection: AsyncConnection, player_id: str, seek_id: str) -> None:
    own = (seeks.c.id == seek_id, seeks.c.player_id == player_id, seeks.c.game_id.is_(None))
    await connection.execute(delete(seeks).where(*own))


async def discard(connection: AsyncConnection, ids: Collection[str]) -> None:
    await connection.execute(delete(seeks).where(seeks.c.id.in_(ids)))


async def forget_abandoned(connection: AsyncConnection, silent_since: int) -> None:
    """Deletes the seeks of nodes that have not beaten since then."""
    heard = select(nodes.c.id).where(nodes.c.beat_at >= silent_since)
    await connection.execute(delete(seeks).where(seeks.c.node_id.not_in(heard)))


def _open(live_nodes: Collection[str]) -> Select[str]:
    return select(seeks.c.data).where(seeks.c.game_id.is_(None), seeks.c.node_id.in_(live_nodes))


async def _read(connection: AsyncConnection, query: Select[str]) -> list[Seek]:
    return [_decode(data) for data in (await connection.execute(query)).scalars().all()]
