"""Rows of the games table, as lists of games show them."""

from collections.abc import Sequence

from sqlalchemy.ext.asyncio import AsyncConnection

from jare_engine import Position
from jare_server.domain.replay import Course, course
from jare_server.protocol.shapes import GameSummary, TimeControl, instant
from jare_server.store import log as game_log
from jare_server.store.archive import GameRow
from jare_server.store.seats import Seating, Seats, seats


async def summaries(connection: AsyncConnection, rows: Sequence[GameRow]) -> list[GameSummary]:
    """One for each whole row, in order. Moves leave a row alone, so a live game's log is read."""
    if not rows:
        return []
    live = [row.id for row in rows if row.status == "playing"]
    logs = await game_log.read_many(connection, live) if live else {}
    named = await seats(connection, [seating(row) for row in rows])
    return [
        _summary(row, players, course(logs[row.id]) if row.id in logs else None)
        for row, players in zip(rows, named, strict=True)
    ]


def seating(row: GameRow) -> Seating:
    return Seating(
        row.id, row.variant, row.source, row.rated, row.level, row.white_id, row.black_id
    )


def _summary(row: GameRow, players: Seats, live: Course | None) -> GameSummary:
    position = live.positions[-1] if live else Position.parse(row.variant, row.position)
    return GameSummary(
        id=row.id,
        variant=row.variant,
        status=row.status,
        white=players[0],
        black=players[1],
        rated=row.rated,
        source=row.source,
        created_at=instant(row.created_at),
        time_control=TimeControl(row.initial, row.increment) if row.initial else None,
        position=str(position),
        turn=position.turn,
        move_count=len(live.moves) if live else row.move_count,
        winner=row.winner,
        reason=row.reason,
    )
