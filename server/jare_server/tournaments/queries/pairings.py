"""Who was paired with whom, and what came of it."""

from collections.abc import Sequence
from typing import NamedTuple

from sqlalchemy import bindparam, exists, insert, select, tuple_, update
from sqlalchemy.ext.asyncio import AsyncConnection

from jare_engine import Side
from jare_server.games.queries.games import GameRow
from jare_server.games.tables import games

from ..round_robin import Pairing
from ..scoring import outcome_of
from ..tables import pairings, unscored
from ..terms import TournamentRow

_PAIRINGS = select(*(pairings.c[field] for field in Pairing._fields))
_ORDER = pairings.c["round", "white_id"]


class Scored(NamedTuple):
    pairing: Pairing
    ended_at: int


async def add(connection: AsyncConnection, tournament_id: str, new: Sequence[Pairing]) -> None:
    if rows := [pairing._asdict() | {"tournament_id": tournament_id} for pairing in new]:
        await connection.execute(insert(pairings), rows)


async def save(connection: AsyncConnection, tournament_id: str, changed: Sequence[Pairing]) -> None:
    """Stores their games and outcomes."""
    statement = update(pairings).where(
        pairings.c.tournament_id == tournament_id,
        pairings.c.round == bindparam("number"),
        pairings.c.white_id == bindparam("white"),
    )
    rows = [
        {"number": p.round, "white": p.white_id, "game_id": p.game_id, "outcome": p.outcome}
        for p in changed
    ]
    if rows:
        await connection.execute(statement, rows)


async def of_league(connection: AsyncConnection, tournament_id: str) -> list[Pairing]:
    query = _PAIRINGS.where(pairings.c.tournament_id == tournament_id).order_by(*_ORDER)
    return [Pairing(*row) for row in (await connection.execute(query)).all()]


async def any_unscored(connection: AsyncConnection, tournament_id: str) -> bool:
    query = select(exists().where(pairings.c.tournament_id == tournament_id, unscored))
    return bool(await connection.scalar(query))


async def score_ended(
    connection: AsyncConnection, tournament: TournamentRow, most: int
) -> list[Scored]:
    """Stores the outcomes of games that have ended. Under the tournament's lock, that is once."""
    query = (
        _PAIRINGS.add_columns(*games.c["ended_at", "winner", "reason"])
        .add_columns(games.c.quitter_id == games.c.white_id)
        .join_from(pairings, games, games.c.id == pairings.c.game_id)
        .where(pairings.c.tournament_id == tournament.id, unscored, games.c.status == "ended")
        .limit(most)
    )
    scored = []
    for *fields, ended_at, winner, reason, white_quit in (await connection.execute(query)).all():
        quitter: Side = "white" if white_quit else "black"
        in_time = tournament.ends_at is None or ended_at <= tournament.ends_at
        outcome = outcome_of(winner, quitter if reason == "aborted" else None, in_time=in_time)
        scored.append(Scored(Pairing(*fields)._replace(outcome=outcome), ended_at))
    await save(connection, tournament.id, [each.pairing for each in scored])
    return scored


async def played_after(
    connection: AsyncConnection, tournament_id: str, after: tuple[int, str], limit: int
) -> Sequence[GameRow]:
    """The rows of games that were played out in time, each with its `round` and `paired_white`."""
    query = (
        select(games, pairings.c.round, pairings.c.white_id.label("paired_white"))
        .join_from(pairings, games, games.c.id == pairings.c.game_id)
        .where(pairings.c.tournament_id == tournament_id, tuple_(*_ORDER) > after)
        .where(pairings.c.outcome.in_(("white", "black", "draw")))
    )
    return (await connection.execute(query.order_by(*_ORDER).limit(limit))).all()
