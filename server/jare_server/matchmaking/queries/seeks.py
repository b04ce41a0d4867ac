"""Seeks' rows. Whoever claims some locks them first."""

from collections.abc import Collection, Iterable, Mapping

import msgspec
from sqlalchemy import ColumnElement, Select, bindparam, delete, or_, select, update
from sqlalchemy.ext.asyncio import AsyncConnection

from jare_server.runtime.database import upsert
from jare_server.runtime.tables import nodes

from ..pairing import Seek
from ..tables import seeks, unclaimed

_decode = msgspec.json.Decoder(Seek).decode


async def post(connection: AsyncConnection, posted: Iterable[Seek], node_id: str) -> None:
    """Stores each seek in place of any that its player has."""
    rows = [
        {
            "id": seek.id,
            "player_id": seek.player,
            "node_id": node_id,
            "pool": seek.pool,
            "created_at": seek.since,
            "data": msgspec.json.encode(seek).decode(),
        }
        for seek in sorted(posted, key=lambda seek: seek.player)
    ]
    if rows:
        insert = upsert(connection, seeks)
        replaced = {name: insert.excluded[name] for name in rows[0]}
        statement = insert.on_conflict_do_update(
            index_elements=["player_id"], index_where=unclaimed, set_=replaced
        )
        await connection.execute(statement, rows)


async def rewrite(connection: AsyncConnection, seek: Seek) -> None:
    data = msgspec.json.encode(seek).decode()
    await connection.execute(update(seeks).where(seeks.c.id == seek.id).values(data=data))


async def forget_avoided(connection: AsyncConnection, player_ids: Collection[str]) -> None:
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


async def lock_free(
    connection: AsyncConnection, live_nodes: Collection[str], ids: Collection[str]
) -> dict[str, Seek]:
    """As `lock`, but passes over the seeks that another transaction has, and so never waits."""
    query = _open(live_nodes).where(seeks.c.id.in_(ids)).with_for_update(skip_locked=True)
    return {seek.id: seek for seek in await _read(connection, query)}


async def claim(connection: AsyncConnection, games: Mapping[str, str]) -> None:
    """Marks each seek with its game."""
    statement = update(seeks).where(seeks.c.id == bindparam("key"))
    if rows := [{"key": key, "game_id": game_id} for key, game_id in games.items()]:
        await connection.execute(statement, rows)


async def on_node(connection: AsyncConnection, node_id: str) -> dict[str, str | None]:
    """A node's seeks, each with the game that it led to, if any."""
    query = select(seeks.c.id, seeks.c.game_id).where(seeks.c.node_id == node_id)
    return dict((await connection.execute(query)).all())


async def withdraw(connection: AsyncConnection, ids: Collection[str]) -> dict[str, str | None]:
    """Deletes seeks, and gives the game that each had already led to, if any."""
    statement = delete(seeks).where(seeks.c.id.in_(ids)).returning(seeks.c.id, seeks.c.game_id)
    return dict((await connection.execute(statement)).all()) if ids else {}


async def withdraw_all_of(connection: AsyncConnection, player_ids: Collection[str]) -> bool:
    """Deletes these players' open seeks, but for any being claimed. True if there were some."""
    own = select(seeks.c.id).where(unclaimed, seeks.c.player_id.in_(player_ids))
    statement = delete(seeks).where(seeks.c.id.in_(own.with_for_update(skip_locked=True)))
    return (await connection.execute(statement)).rowcount > 0


async def withdraw_own(connection: AsyncConnection, player_id: str, seek_id: str) -> None:
    own = (seeks.c.id == seek_id, seeks.c.player_id == player_id, seeks.c.game_id.is_(None))
    await connection.execute(delete(seeks).where(*own))


async def forget_abandoned(connection: AsyncConnection, silent_since: int) -> None:
    """Deletes the seeks of nodes that have not beaten since then."""
    heard = select(nodes.c.id).where(nodes.c.beat_at >= silent_since)
    await connection.execute(delete(seeks).where(seeks.c.node_id.not_in(heard)))


def _open(live_nodes: Collection[str]) -> Select[str]:
    return select(seeks.c.data).where(seeks.c.game_id.is_(None), seeks.c.node_id.in_(live_nodes))


async def _read(connection: AsyncConnection, query: Select[str]) -> list[Seek]:
    return [_decode(data) for data in (await connection.execute(query)).scalars().all()]
