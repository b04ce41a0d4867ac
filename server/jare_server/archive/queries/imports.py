"""What a game's row says of its import: who sent it, its tags, and its fingerprint."""

from collections.abc import Collection, Sequence
from typing import Any

import msgspec
from sqlalchemy import select, update
from sqlalchemy.ext.asyncio import AsyncConnection

from jare_server.games.queries.games import GameRow
from jare_server.games.tables import games


def record_tags(row: GameRow) -> dict[str, str]:
    """The tags that an imported game came with."""
    return msgspec.json.decode(row.tags or "{}", type=dict[str, str])


async def importers(connection: AsyncConnection, ids: Collection[str]) -> dict[str, str | None]:
    """Who imported each of these games, if anyone did."""
    query = select(games.c.id, games.c.importer_id).where(games.c.id.in_(ids))
    return dict((await connection.execute(query)).all())


async def by_fingerprint(
    connection: AsyncConnection, player_id: str, fingerprint: str
) -> tuple[str, int] | None:
    """The id and the time of the player's import with that fingerprint."""
    query = select(games.c.id, games.c.created_at).where(
        games.c.importer_id == player_id, games.c.import_fingerprint == fingerprint
    )
    row = (await connection.execute(query)).first()
    return (row.id, row.created_at) if row else None


async def without_fingerprint(
    connection: AsyncConnection, player_id: str, limit: int
) -> Sequence[Sequence[Any]]:
    """The id, variant, last position, winner, reason and tags of each, newest first."""
    query = (
        select(*games.c["id", "variant", "position", "winner", "reason", "tags"])
        .where(games.c.importer_id == player_id, games.c.import_fingerprint.is_(None))
        .order_by(games.c.created_at.desc())
        .limit(limit)
    )
    return (await connection.execute(query)).all()


async def set_fingerprint(connection: AsyncConnection, game_id: str, fingerprint: str) -> None:
    statement = update(games).where(games.c.id == game_id)
    await connection.execute(statement.values(import_fingerprint=fingerprint))


async def disown_imports(connection: AsyncConnection, player_id: str) -> None:
    """Keeps a player's imported games, for those who have their links, but as nobody's."""
    statement = update(games).where(games.c.importer_id == player_id)
    await connection.execute(statement.values(importer_id=None))


async def adopt_imports(connection: AsyncConnection, guest_id: str, account_id: str) -> None:
    statement = update(games).where(games.c.importer_id == guest_id)
    await connection.execute(statement.values(importer_id=account_id))
