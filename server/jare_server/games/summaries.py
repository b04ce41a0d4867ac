"""Rows of the games table, as lists of games show them."""

from collections.abc import Sequence

from jare_engine import Position
from jare_server.runtime.heartbeat_queries import outages_after
from jare_server.runtime.services import Runtime
from jare_server.vocabulary import DAY_MS, Outage
from jare_server.web.messages import instant

from .deadlines import postponed
from .game import Game
from .history import state_of
from .messages import GameSummary, to_wire
from .queries.games import GameRow, clock_of_row
from .queries.seats import Seating, Seats, seats
from .replays import each_replayed


async def summaries(runtime: Runtime, rows: Sequence[GameRow]) -> list[GameSummary]:
    """One for each whole row, in order. Moves leave a row alone, so a live game's log is read."""
    if not rows:
        return []
    live = [row.id for row in rows if row.status == "playing" and not row.days_per_move]
    batches = each_replayed(runtime, dict.fromkeys(live, ()), state_of)
    states = {game.id: game async for batch in batches for game in batch}
    turns_began = [row.turn_began_at for row in rows if row.move_due_at]
    async with runtime.database.read() as connection:
        # An outage is dated from the last heartbeat before it, which may precede the last move.
        outages = await outages_after(connection, min(turns_began) - DAY_MS) if turns_began else []
        named = await seats(connection, [Seating.of_row(row) for row in rows])
    return [
        _summary(row, players, states.get(row.id), outages)
        for row, players in zip(rows, named, strict=True)
    ]


def _summary(
    row: GameRow, players: Seats, live: Game | None, outages: Sequence[Outage]
) -> GameSummary:
    position = live.position if live else Position.parse(row.variant, row.position)
    move_by = row.move_due_at and postponed(row.move_due_at, row.turn_began_at, outages)
    return GameSummary(
        id=row.id,
        variant=row.variant,
        status=row.status,
        white=players[0],
        black=players[1],
        rated=row.rated,
        source=row.source,
        created_at=instant(row.created_at),
        time_control=to_wire(clock_of_row(row)),
        position=str(position),
        turn=position.turn,
        move_count=len(live.moves) if live else row.move_count,
        winner=row.winner,
        reason=row.reason,
        days_per_move=row.days_per_move,
        move_by=instant(move_by) if move_by else None,
        tournament=row.tournament_id,
        offline=bool(row.offline),
    )
