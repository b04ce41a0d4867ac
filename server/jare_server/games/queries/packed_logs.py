"""Finding the logs that are still rows, and putting packed values in their place."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from sqlalchemy import delete, insert, select, text
from sqlalchemy.ext.asyncio import AsyncConnection

from ..tables import events, games, packed_logs
from .whole_logs import WholeLog, whole_logs


class Packing(NamedTuple):
    """A log as it was read, and the value that was found to unpack to it."""

    game_id: str
    log: WholeLog
    packed: bytes


# It leaps from each game to the next in the index, so a log's length costs nothing.
_UNPACKED = text(
    "WITH RECURSIVE walk (id, number) AS ("
    "  SELECT (SELECT min(game_id) FROM events WHERE game_id > :after), 1 UNION ALL"
    "  SELECT (SELECT min(game_id) FROM events WHERE game_id > id), number + 1"
    "  FROM walk WHERE id IS NOT NULL AND number < :most)"
    " SELECT id, (SELECT ended_at FROM games WHERE games.id = walk.id)"
    " FROM walk WHERE id IS NOT NULL"
)


async def unpacked(connection: AsyncConnection, after: str, most: int) -> dict[str, int | None]:
    """The next games by id that have rows of events, each with when it ended, if it has."""
    return dict((await connection.execute(_UNPACKED, {"after": after, "most": most})).all())


async def finished(connection: AsyncConnection, game_ids: Collection[str]) -> list[str]:
    """Those of the games that have ended."""
    query = select(games.c.id).where(games.c.id.in_(game_ids), games.c.ended_at.is_not(None))
    return list(await connection.scalars(query))


async def replace_rows(
    connection: AsyncConnection, packings: Sequence[Packing], ended_by: int
) -> int:
    """Stores the values, deletes their logs' rows, and says for how many games.

    It passes over a log that is no longer as it was read, as after a failover or when its guest
    has signed in. Whoever changes a finished log locks the game's row first.
    """
    ids = [packing.game_id for packing in packings]
    query = select(games.c.id).where(games.c.id.in_(ids), games.c.ended_at <= ended_by)
    locked = list(await connection.scalars(query.with_for_update(key_share=True, skip_locked=True)))
    stored = dict(zip(locked, await whole_logs(connection, locked), strict=True))
    same = [packing for packing in packings if stored.get(packing.game_id) == packing.log]
    if same:
        rows = [{"game_id": p.game_id, "head": p.log.events - 1, "data": p.packed} for p in same]
        await connection.execute(insert(packed_logs), rows)
        await delete_rows(connection, [packing.game_id for packing in same])
    return len(same)


async def store(connection: AsyncConnection, game_id: str, head: int, packed: bytes) -> None:
    """Stores the log of a new game that has never had rows."""
    await connection.execute(
        insert(packed_logs), {"game_id": game_id, "head": head, "data": packed}
    )


async def delete_rows(connection: AsyncConnection, game_ids: Collection[str]) -> None:
    """Deletes the rows of events of those of these games that have a packed log."""
    packed = select(packed_logs.c.game_id).where(packed_logs.c.game_id.in_(game_ids))
    await connection.execute(
        delete(events).where(events.c.game_id.in_(game_ids), events.c.game_id.in_(packed))
    )
