"""Games' summary rows: the sweeper's queue, and questions about a few of them."""

from collections.abc import Collection, Mapping, Sequence
from typing import Any

from sqlalchemy import (
    Row,
    bindparam,
    or_,
    select,
    union,
    update,
)
from sqlalchemy.ext.asyncio import AsyncConnection

from ..clock import ClockTerms
from ..policy import Policy, policy_for, sources_where
from ..tables import games

GameRow = Row[*tuple[Any, ...]]


def clock_of_row(row: GameRow) -> ClockTerms | None:
    return ClockTerms(row.initial, row.increment) if row.initial else None


def policy_of_row(row: GameRow) -> Policy:
    """A row lacks `between_friends`, so ask the game itself for the time of a first move."""
    return policy_for(row.source, clock_of_row(row), row.rated, row.days_per_move)


async def due(connection: AsyncConnection, now: int, limit: int) -> dict[str, int]:
    """The `check_at` of each game whose time has come, the most overdue first."""
    query = (
        select(games.c.id, games.c.check_at)
        .where(games.c.check_at <= now)
        .order_by(games.c.check_at)
        .limit(limit)
    )
    return dict((await connection.execute(query)).all())


async def rearm(connection: AsyncConnection, changes: Mapping[str, tuple[int, int]]) -> None:
    """Moves each game's `check_at` from one time to another, unless an append has moved it."""
    statement = (
        update(games)
        .where(games.c.id == bindparam("key"), games.c.check_at == bindparam("seen"))
        .values(check_at=bindparam("next"))
    )
    rows = [{"key": key, "seen": seen, "next": to} for key, (seen, to) in sorted(changes.items())]
    await connection.execute(statement, rows)


async def unfinished_of(connection: AsyncConnection, player_id: str) -> Sequence[GameRow]:
    """The rows of a player's games that are waiting or being played."""
    query = select(games).where(
        games.c.check_at.is_not(None),
        or_(games.c.white_id == player_id, games.c.black_id == player_id),
    )
    return (await connection.execute(query)).all()


async def unfinished_of_any(
    connection: AsyncConnection, player_ids: Collection[str]
) -> Sequence[GameRow]:
    """The `id`, players and `rematch_of` of each unfinished game that any of them is in."""
    columns = games.c["id", "white_id", "black_id", "rematch_of"]
    by_side = (
        select(*columns).where(games.c.check_at.is_not(None), side.in_(player_ids))
        for side in games.c["white_id", "black_id"]
    )
    return (await connection.execute(union(*by_side))).all()


async def unfinished_among(connection: AsyncConnection, ids: Sequence[str]) -> set[str]:
    query = select(games.c.id).where(games.c.id.in_(ids), games.c.status != "ended")
    return set(await connection.scalars(query))


async def in_progress(connection: AsyncConnection, ids: Sequence[str]) -> list[GameRow]:
    """The rows of those of these games that are still being played, in the order asked."""
    query = select(games).where(games.c.id.in_(ids), games.c.status == "playing")
    return sorted((await connection.execute(query)).all(), key=lambda row: ids.index(row.id))


async def played_in(connection: AsyncConnection, player_id: str, game_id: str) -> bool:
    query = select(games.c.white_id, games.c.black_id).where(games.c.id == game_id)
    return player_id in ((await connection.execute(query)).first() or ())


async def quit_times(
    connection: AsyncConnection, player_ids: Collection[str], since: int
) -> dict[str, list[int]]:
    """When each player aborted, never started or left a game in which that counts against them."""
    query = select(games.c.quitter_id, games.c.ended_at).where(
        games.c.quitter_id.in_(player_ids),
        games.c.ended_at > since,
        games.c.source.in_(sources_where(lambda policy: policy.quitting_counts)),
    )
    times: dict[str, list[int]] = {player_id: [] for player_id in player_ids}
    for player_id, at in (await connection.execute(query)).all():
        times[player_id].append(at)
    return times


async def find(connection: AsyncConnection, game_id: str) -> GameRow | None:
    return (await connection.execute(select(games).where(games.c.id == game_id))).first()


async def all_ids_of(connection: AsyncConnection, player_id: str) -> list[str]:
    """Every game that the player has sat at or imported, oldest first."""
    own = (
        select(games.c.id, games.c.created_at).where(column == player_id)
        for column in games.c["white_id", "black_id", "importer_id"]
    )
    return list(await connection.scalars(union(*own).order_by("created_at", "id")))


async def unlist(connection: AsyncConnection, game_id: str) -> None:
    """Has an ended, casual game count as aborted, in no list or result. Its log stays as it is."""
    statement = update(games).where(games.c.id == game_id, games.c.status == "ended")
    await connection.execute(statement.values(reason="aborted", winner=None))
