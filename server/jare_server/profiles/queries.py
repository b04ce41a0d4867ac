"""Wins, draws and losses in finished games between two players."""

from typing import NamedTuple

from sqlalchemy import ColumnElement, TextClause, delete, func, or_, select, union_all
from sqlalchemy.ext.asyncio import AsyncConnection

from jare_server.games.policy import sources_where
from jare_server.games.tables import games, listed
from jare_server.runtime.database import upsert

from .tables import tallies


class Tally(NamedTuple):
    wins: int = 0
    draws: int = 0
    losses: int = 0


async def versus(connection: AsyncConnection, player_id: str, other_id: str) -> Tally:
    return (await _count(connection, player_id, Tally(), listed, other_id=other_id))[0]


async def overall(connection: AsyncConnection, player_id: str) -> tuple[Tally, int]:
    """The player's results, and how many games had to be read beyond the stored tally."""
    since, stored = await _stored(connection, player_id)
    return await _count(connection, player_id, stored, games.c.created_at >= since)


async def advanced(
    connection: AsyncConnection, player_id: str, latest: int
) -> tuple[int, Tally] | None:
    """A later tally, if there is one. It stops short of any game that the player may yet finish."""
    since, stored = await _stored(connection, player_id)
    # The + 0 keeps the planner from walking every game in order of creation to find the first.
    may_finish = select(func.min(games.c.created_at + 0)).where(
        games.c.check_at.is_not(None),
        or_(
            games.c.status == "waiting",
            games.c.white_id == player_id,
            games.c.black_id == player_id,
        ),
    )
    until = min(latest, await connection.scalar(may_finish) or latest)
    span = games.c.created_at.between(since, until - 1)
    tally, games_read = await _count(connection, player_id, stored, span)
    return (until, tally) if games_read else None


async def store(connection: AsyncConnection, player_id: str, until: int, tally: Tally) -> None:
    row = tally._asdict() | {"until": until}
    await connection.execute(
        upsert(connection, tallies)
        .values(player_id=player_id, **row)
        .on_conflict_do_update(index_elements=["player_id"], set_=row)
    )


async def _stored(connection: AsyncConnection, player_id: str) -> tuple[int, Tally]:
    query = select(tallies).where(tallies.c.player_id == player_id)
    row = (await connection.execute(query)).first()
    return (row.until, Tally(row.wins, row.draws, row.losses)) if row else (0, Tally())


async def _count(
    connection: AsyncConnection,
    player_id: str,
    start: Tally,
    *conditions: ColumnElement[bool] | TextClause,
    other_id: str | None = None,
) -> tuple[Tally, int]:
    """`start` plus the games that meet the conditions, and how many of them were read."""
    counts = (
        (games.c.status == "ended")
        & (games.c.reason != "aborted")
        & games.c.source.in_(sources_where(lambda policy: policy.counts_in_results))
    )
    seats = (games.c.white_id, games.c.black_id)
    sides = [
        select(
            func.count(),
            func.count().filter(counts, games.c.winner == side),
            func.count().filter(counts, games.c.winner.is_(None)),
            func.count().filter(counts, games.c.winner != side),
        ).where(own == player_id, *conditions, *([other == other_id] if other_id else []))
        for side, (own, other) in (("white", seats), ("black", seats[::-1]))
    ]
    rows = (await connection.execute(union_all(*sides))).all()
    read, *results = map(sum, zip((0, *start), *rows, strict=True))
    return Tally(*results), read


async def erase(connection: AsyncConnection, player_id: str) -> None:
    await connection.execute(delete(tallies).where(tallies.c.player_id == player_id))


async def adopt(connection: AsyncConnection, guest_id: str, account_id: str) -> None:
    """The guest's games may be older than the account's tally, which is therefore made afresh."""
    await erase(connection, account_id)
