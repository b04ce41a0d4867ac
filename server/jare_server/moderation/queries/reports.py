"""Reports about players, open and closed."""

from typing import NamedTuple

from sqlalchemy import ColumnElement, delete, insert, or_, select, update
from sqlalchemy.ext.asyncio import AsyncConnection

from jare_server.accounts.tables import players

from ..messages import ReportReason
from ..tables import reports
from .paging import newest_first


class Report(NamedTuple):
    id: str
    reporter_id: str
    player_id: str
    reason: ReportReason
    game_id: str | None
    text: str
    created_at: int
    closed_at: int | None = None
    evidence: str | None = None


_PARTIES = (reports.c.reporter_id, reports.c.player_id)


async def add(connection: AsyncConnection, report: Report) -> None:
    await connection.execute(insert(reports), report._asdict())


async def made_by(connection: AsyncConnection, reporter_id: str) -> list[Report]:
    return await _reports(connection, None, reports.c.reporter_id == reporter_id)


async def lock_open_of(connection: AsyncConnection, player_id: str) -> list[Report]:
    """Those by or about a player, locked until the transaction ends."""
    party = or_(*(column == player_id for column in _PARTIES))
    query = select(reports).where(party, reports.c.closed_at.is_(None)).order_by(reports.c.id)
    return [Report(**row) for row in (await connection.execute(query.with_for_update())).mappings()]


async def set_evidence(connection: AsyncConnection, report_id: str, evidence: str) -> None:
    await connection.execute(
        update(reports).where(reports.c.id == report_id).values(evidence=evidence)
    )


async def latest(connection: AsyncConnection, limit: int, *, closed: bool) -> list[Report]:
    """The open ones, and with `closed` the others too."""
    return await _reports(connection, limit, *([] if closed else [reports.c.closed_at.is_(None)]))


async def page(
    connection: AsyncConnection, reader_id: str, limit: int, before: str | None, *, closed: bool
) -> list[Report]:
    """The open ones or the closed ones, but none about the reader."""
    state = reports.c.closed_at.is_not(None) if closed else reports.c.closed_at.is_(None)
    query = newest_first(reports, limit, before).where(state, reports.c.player_id != reader_id)
    return [Report(**row) for row in (await connection.execute(query)).mappings()]


async def lock(connection: AsyncConnection, report_id: str) -> Report | None:
    query = select(reports).where(reports.c.id == report_id).with_for_update()
    row = (await connection.execute(query)).mappings().first()
    return Report(**row) if row else None


async def _reports(
    connection: AsyncConnection, limit: int | None, *conditions: ColumnElement[bool]
) -> list[Report]:
    query = select(reports).where(*conditions).order_by(reports.c.created_at.desc()).limit(limit)
    return [Report(**row) for row in (await connection.execute(query)).mappings()][::-1]


async def close(connection: AsyncConnection, report_id: str, now: int) -> None:
    statement = update(reports).where(reports.c.id == report_id).values(closed_at=now)
    parties = (await connection.execute(statement.returning(*_PARTIES))).first() or ()
    deleted = select(players.c.id).where(players.c.id.in_(parties), players.c.kind == "deleted")
    for player_id in (await connection.scalars(deleted)).all():
        await forget_closed(connection, player_id)


async def forget_closed(connection: AsyncConnection, player_id: str) -> None:
    """The closed ones by or about a player. An open one is still owed the operator's eye."""
    party = or_(*(column == player_id for column in _PARTIES))
    await connection.execute(delete(reports).where(party, reports.c.closed_at.is_not(None)))


async def adopt(connection: AsyncConnection, guest_id: str, account_id: str) -> None:
    """Reports by or about a guest follow them, except any between the guest and that account."""
    for party, other in (_PARTIES, _PARTIES[::-1]):
        statement = update(reports).where(party == guest_id, other != account_id)
        await connection.execute(statement.values({party: account_id}))
