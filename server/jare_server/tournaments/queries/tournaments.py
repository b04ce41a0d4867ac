"""Tournaments' own rows."""

from typing import Any

from sqlalchemy import ColumnElement, and_, exists, func, insert, or_, select, union, update
from sqlalchemy.ext.asyncio import AsyncConnection

from jare_server.accounts.tables import players
from jare_server.errors import Refused

from ..tables import entrants, tournaments
from ..terms import TournamentRow

_ROWS = select(*(tournaments.c[field] for field in TournamentRow._fields))
_DUE = (
    select(tournaments.c.id, tournaments.c.due_at)
    .where(tournaments.c.due_at.is_not(None))
    .order_by(tournaments.c.due_at)
    .limit(100)
)
# The first condition lets a query use the index of those that are due.
is_open = and_(
    tournaments.c.due_at.is_not(None), tournaments.c.status.in_(("scheduled", "running"))
)


async def add(connection: AsyncConnection, row: TournamentRow) -> None:
    await connection.execute(insert(tournaments), row._asdict())


async def save(connection: AsyncConnection, row: TournamentRow) -> None:
    """For a row that this transaction has locked."""
    columns = {name: value for name, value in row._asdict().items() if name != "id"}
    await connection.execute(update(tournaments).where(tournaments.c.id == row.id), columns)


async def get(connection: AsyncConnection, id: str, *, lock: bool = False) -> TournamentRow:
    """Raises `Refused` if there is none."""
    query = _ROWS.where(tournaments.c.id == id)
    if found := await _all(connection, query.with_for_update(key_share=True) if lock else query):
        return found[0]
    raise Refused("not_found", "There is no such tournament.")


async def try_lock(connection: AsyncConnection, id: str) -> TournamentRow | None:
    """None if another transaction has it."""
    query = _ROWS.where(tournaments.c.id == id).with_for_update(key_share=True, skip_locked=True)
    return next(iter(await _all(connection, query)), None)


async def soonest_due(connection: AsyncConnection) -> dict[str, int]:
    return dict((await connection.execute(_DUE)).all())


async def count_open_by(connection: AsyncConnection, organiser_id: str) -> int:
    query = select(func.count()).where(is_open, tournaments.c.organiser_id == organiser_id)
    return await connection.scalar(query) or 0


async def unlist_open_by(connection: AsyncConnection, organiser_id: str) -> None:
    """For an organiser who is deleted, after which nobody could cancel these or ban them."""
    own = update(tournaments).where(is_open, tournaments.c.organiser_id == organiser_id)
    await connection.execute(own.values(listed=False))


async def listed(
    connection: AsyncConnection, viewer_id: str | None, limit: int
) -> list[TournamentRow]:
    """The viewer's own and the soonest of the open ones, then the latest that have finished."""
    soonest = _ROWS.where(is_open).order_by(tournaments.c.starts_at).limit(limit)
    found = await _all(connection, soonest.where(_is_public()))
    if viewer_id:
        found += await _all(connection, soonest.where(_is_own(viewer_id)))
    finished = _ROWS.where(tournaments.c.status == "finished", _is_shown_to(viewer_id))
    latest = await _all(connection, finished.order_by(tournaments.c.starts_at.desc()).limit(limit))
    return sorted(set(found), key=lambda row: (row.starts_at, row.id)) + latest


async def featured(
    connection: AsyncConnection, viewer_id: str | None, starting_before: int
) -> list[TournamentRow]:
    """The soonest that can still be joined, if there is one."""
    joinable = or_(tournaments.c.format == "arena", tournaments.c.status == "scheduled")
    query = _ROWS.where(
        is_open, joinable, tournaments.c.starts_at < starting_before, _is_shown_to(viewer_id)
    )
    return await _all(connection, query.order_by(tournaments.c.starts_at).limit(1))


async def of_player(connection: AsyncConnection, player_id: str) -> list[TournamentRow]:
    """Those that they organised or entered."""
    query = _ROWS.where(_is_own(player_id)).order_by(tournaments.c.starts_at)
    return await _all(connection, query)


def _is_public() -> ColumnElement[bool]:
    banned = exists().where(
        players.c.id == tournaments.c.organiser_id, players.c.banned_at.is_not(None)
    )
    return and_(tournaments.c.listed, ~banned)


def _is_own(player_id: str) -> ColumnElement[bool]:
    organised = tournaments.alias()
    ids = union(
        select(entrants.c.tournament_id).where(entrants.c.player_id == player_id),
        select(organised.c.id).where(organised.c.organiser_id == player_id),
    )
    return tournaments.c.id.in_(ids)


def _is_shown_to(viewer_id: str | None) -> ColumnElement[bool]:
    return or_(_is_public(), _is_own(viewer_id)) if viewer_id else _is_public()


async def _all(connection: AsyncConnection, query: Any) -> list[TournamentRow]:
    return [TournamentRow(*row) for row in (await connection.execute(query)).all()]
