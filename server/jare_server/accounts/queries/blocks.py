"""Who has blocked whom."""

from collections.abc import Collection

from sqlalchemy import bindparam, delete, select, union
from sqlalchemy.ext.asyncio import AsyncConnection

from jare_server.runtime.database import upsert

from ..messages import PlayerView
from ..tables import blocks, players

_EITHER = union(
    select(blocks.c.blocked_id).where(blocks.c.player_id == bindparam("id")),
    select(blocks.c.player_id).where(blocks.c.blocked_id == bindparam("id")),
)


async def blocked_by_either(connection: AsyncConnection, player_id: str) -> set[str]:
    """Those whom the player has blocked, and those who have blocked the player."""
    return set((await connection.execute(_EITHER, {"id": player_id})).scalars())


async def blocks_among(
    connection: AsyncConnection, player_ids: Collection[str]
) -> set[frozenset[str]]:
    """The pairs of these players in which either has blocked the other."""
    query = select(blocks.c.player_id, blocks.c.blocked_id).where(
        blocks.c.player_id.in_(player_ids), blocks.c.blocked_id.in_(player_ids)
    )
    return {frozenset(pair) for pair in (await connection.execute(query)).all()}


async def made_by(
    connection: AsyncConnection, player_ids: Collection[str]
) -> list[tuple[str, str]]:
    """The blocks that these players have made, each as the blocker's id and the other's."""
    query = select(blocks.c.player_id, blocks.c.blocked_id).where(
        blocks.c.player_id.in_(player_ids)
    )
    return [(own, other) for own, other in (await connection.execute(query)).all()]


async def blocked_by(connection: AsyncConnection, player_id: str) -> list[PlayerView]:
    query = (
        select(players.c.id, players.c.name, players.c.kind)
        .join(blocks, blocks.c.blocked_id == players.c.id)
        .where(blocks.c.player_id == player_id)
        .order_by(players.c.name)
    )
    return [PlayerView(*row) for row in (await connection.execute(query)).all()]


async def block(connection: AsyncConnection, player_id: str, blocked_id: str) -> None:
    statement = upsert(connection, blocks).on_conflict_do_nothing()
    await connection.execute(statement, {"player_id": player_id, "blocked_id": blocked_id})


async def unblock(connection: AsyncConnection, player_id: str, blocked_id: str) -> None:
    await connection.execute(
        delete(blocks).where(blocks.c.player_id == player_id, blocks.c.blocked_id == blocked_id)
    )


async def adopt(connection: AsyncConnection, guest_id: str, account_id: str, most: int) -> None:
    """Gives an account the blocks against a guest, and the guest's own until it has `most`."""
    own = {player.id for player in await blocked_by(connection, account_id)}
    new = [p.id for p in await blocked_by(connection, guest_id) if p.id not in own]
    against = select(blocks.c.player_id).where(blocks.c.blocked_id == guest_id)
    pairs = [(account_id, other) for other in new[: max(0, most - len(own))]]
    pairs += [(other, account_id) for other in await connection.scalars(against)]
    if rows := [{"player_id": a, "blocked_id": b} for a, b in pairs if a != b]:
        await connection.execute(upsert(connection, blocks).on_conflict_do_nothing(), rows)
