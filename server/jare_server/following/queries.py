"""Who follows whom."""

from collections import defaultdict
from collections.abc import Collection

from sqlalchemy import delete, exists, or_, select
from sqlalchemy.ext.asyncio import AsyncConnection

from jare_server.accounts.messages import PlayerView
from jare_server.accounts.tables import blocks, players
from jare_server.runtime.database import upsert

from .tables import follows

_BLOCKED = or_(
    *(
        exists().where(blocks.c.player_id == one, blocks.c.blocked_id == other).correlate(follows)
        for one, other in (
            follows.c["player_id", "followed_id"],
            follows.c["followed_id", "player_id"],
        )
    )
)


async def followed_by(
    connection: AsyncConnection, player_ids: Collection[str]
) -> dict[str, list[PlayerView]]:
    """Whom each of these players follows, by name. The banned and the blocked are left out."""
    query = (
        select(follows.c.player_id, players.c.id, players.c.name, players.c.kind)
        .join_from(follows, players, players.c.id == follows.c.followed_id)
        .where(follows.c.player_id.in_(player_ids), ~_BLOCKED)
        .where(players.c.banned_at.is_(None), players.c.kind != "deleted")
        .order_by(players.c.name_key)
    )
    followed = defaultdict(list)
    for player_id, *view in (await connection.execute(query)).all():
        followed[player_id].append(PlayerView(*view))
    return followed


async def followers_of(connection: AsyncConnection, player_id: str) -> list[str]:
    query = select(follows.c.player_id).where(follows.c.followed_id == player_id)
    return list(await connection.scalars(query))


async def follow(connection: AsyncConnection, player_id: str, *followed_ids: str) -> None:
    if rows := [{"player_id": player_id, "followed_id": other} for other in followed_ids]:
        await connection.execute(upsert(connection, follows).on_conflict_do_nothing(), rows)


async def unfollow(connection: AsyncConnection, player_id: str, followed_id: str) -> None:
    pair = (follows.c.player_id == player_id, follows.c.followed_id == followed_id)
    await connection.execute(delete(follows).where(*pair))


async def drop_blocked(connection: AsyncConnection, player_ids: Collection[str]) -> bool:
    """Has these players stop following anyone across a block. True if one did."""
    statement = delete(follows).where(follows.c.player_id.in_(player_ids), _BLOCKED)
    return (await connection.execute(statement)).rowcount > 0


async def drop_followers(connection: AsyncConnection, player_id: str) -> None:
    await connection.execute(delete(follows).where(follows.c.followed_id == player_id))


async def erase(connection: AsyncConnection, player_id: str) -> None:
    await drop_followers(connection, player_id)
    await connection.execute(delete(follows).where(follows.c.player_id == player_id))


async def adopt(connection: AsyncConnection, guest_id: str, account_id: str, most: int) -> None:
    """Has an account follow those whom a guest did, until it follows `most`."""
    followed = await followed_by(connection, [guest_id, account_id])
    own = {player.id for player in followed[account_id]}
    new = [p.id for p in followed[guest_id] if p.id not in own and p.id != account_id]
    await follow(connection, account_id, *new[: max(0, most - len(own))])
    await drop_blocked(connection, [account_id])
