"""Who has entered a tournament, and how they stand in an arena."""

from collections.abc import Collection, Mapping, Sequence
from typing import Any

from sqlalchemy import (
    ColumnElement,
    Row,
    and_,
    bindparam,
    delete,
    exists,
    func,
    or_,
    select,
    union,
    update,
)
from sqlalchemy.ext.asyncio import AsyncConnection

from jare_server.accounts.tables import players
from jare_server.games.tables import games
from jare_server.runtime.database import upsert

from ..messages import EntrantStatus
from ..tables import entrants, pairings, tournaments
from .tournaments import is_open

EntrantRow = Row[*tuple[Any, ...]]

_RANKING = (
    *(column.desc() for column in entrants.c["score", "wins", "games"]),
    *entrants.c["joined_at", "player_id"],
)
# With more viewers than this, reading the whole field is quicker than naming them.
_MOST_IDS = 1_000
_STILL_IN = entrants.c.status.in_(("active", "paused"))
_COUNTED = entrants.c.status != "removed"


def _in(tournament_id: str) -> ColumnElement[bool]:
    return entrants.c.tournament_id == tournament_id


def _one(tournament_id: str, player_id: str) -> ColumnElement[bool]:
    return and_(_in(tournament_id), entrants.c.player_id == player_id)


async def add(connection: AsyncConnection, tournament_id: str, player_id: str, now: int) -> None:
    row = dict.fromkeys(("score", "wins", "games", "side_run", "extra_whites"), 0)
    statement = upsert(connection, entrants).values(
        tournament_id=tournament_id, player_id=player_id, status="active", sheet="", **row
    )
    await connection.execute(statement.on_conflict_do_nothing(), {"joined_at": now, "free_at": now})


async def drop(connection: AsyncConnection, tournament_id: str, player_id: str) -> None:
    await connection.execute(delete(entrants).where(_one(tournament_id, player_id), _COUNTED))


async def drop_removed(connection: AsyncConnection, tournament_id: str) -> None:
    await connection.execute(delete(entrants).where(_in(tournament_id), ~_COUNTED))


async def set_status(
    connection: AsyncConnection, tournament_id: str, player_id: str, status: EntrantStatus
) -> None:
    """Whoever has withdrawn or been removed stays so."""
    statement = update(entrants).where(_one(tournament_id, player_id), _STILL_IN)
    await connection.execute(statement.values(status=status, waiting=None))


async def pause_absent(
    connection: AsyncConnection, tournament_id: str, player_ids: Collection[str]
) -> None:
    if player_ids:
        rows = (_in(tournament_id), entrants.c.player_id.in_(player_ids), _STILL_IN)
        change = update(entrants).where(*rows).values(status="paused", waiting="missed")
        await connection.execute(change)


async def change(
    connection: AsyncConnection, tournament_id: str, changes: Mapping[str, Mapping[str, Any]]
) -> None:
    """Sets the same columns for each of some players, by their ids."""
    if rows := [{"key": key, **columns} for key, columns in sorted(changes.items())]:
        where = (_in(tournament_id), entrants.c.player_id == bindparam("key"))
        await connection.execute(update(entrants).where(*where), rows)


async def find(
    connection: AsyncConnection, tournament_id: str, player_ids: Collection[str]
) -> dict[str, EntrantRow]:
    query = select(entrants).where(_in(tournament_id), entrants.c.player_id.in_(player_ids))
    return {row.player_id: row for row in (await connection.execute(query)).all()}


async def statuses(connection: AsyncConnection, tournament_id: str) -> dict[str, EntrantStatus]:
    """Everyone, in the order of joining."""
    query = select(*entrants.c["player_id", "status"]).where(_in(tournament_id))
    ordered = query.order_by(*entrants.c["joined_at", "player_id"])
    return dict((await connection.execute(ordered)).all())


async def active_ids(connection: AsyncConnection, tournament_id: str) -> Sequence[str]:
    query = select(entrants.c.player_id).where(_in(tournament_id), entrants.c.status == "active")
    return (await connection.scalars(query)).all()


async def count(connection: AsyncConnection, tournament_id: str) -> int:
    return await connection.scalar(select(func.count()).where(_in(tournament_id), _COUNTED)) or 0


async def has_guests(connection: AsyncConnection, tournament_id: str) -> bool:
    guest = and_(players.c.id == entrants.c.player_id, players.c.kind == "guest")
    return bool(
        await connection.scalar(select(exists().where(_in(tournament_id), _COUNTED, guest)))
    )


async def ranked(
    connection: AsyncConnection, tournament_id: str, ranks: range, also: Collection[str]
) -> Sequence[EntrantRow]:
    """At least the rows with those ranks or players, each with its `rank`, `name` and `kind`."""
    rank = func.row_number().over(order_by=_RANKING).label("rank")
    field = select(entrants, rank).where(_in(tournament_id), _COUNTED).subquery()
    wanted = or_(field.c.rank.between(ranks.start, ranks.stop - 1), field.c.player_id.in_(also))
    query = select(field, players.c.name, players.c.kind).order_by(field.c.rank)
    if len(also) <= _MOST_IDS:
        query = query.where(wanted)
    joined = query.join_from(field, players, players.c.id == field.c.player_id)
    return (await connection.execute(joined)).all()


async def removed(connection: AsyncConnection, tournament_id: str) -> set[str]:
    query = select(entrants.c.player_id).where(_in(tournament_id), ~_COUNTED)
    return set(await connection.scalars(query))


async def top_game(connection: AsyncConnection, tournament_id: str) -> str | None:
    """The game of the best placed player who is in one."""
    query = select(entrants.c.game_id).where(_in(tournament_id), entrants.c.game_id.is_not(None))
    game_id: str | None = await connection.scalar(query.order_by(*_RANKING).limit(1))
    return game_id


async def unpaired(connection: AsyncConnection, tournament_id: str) -> Sequence[EntrantRow]:
    """Those who wait for a game, the leader first."""
    query = select(entrants).where(
        _in(tournament_id), entrants.c.status == "active", entrants.c.game_id.is_(None)
    )
    return (await connection.execute(query.order_by(*_RANKING))).all()


async def lock_unoccupied(connection: AsyncConnection, player_ids: Collection[str]) -> set[str]:
    """Those with no clock running in any game. The lock keeps two arenas from pairing one."""
    wanted = select(players.c.id).where(players.c.id.in_(player_ids))
    locked = set(await connection.scalars(wanted.with_for_update(key_share=True, skip_locked=True)))
    timed = (games.c.check_at.is_not(None), games.c.status == "playing", games.c.initial > 0)
    seats = games.c["white_id", "black_id"]
    playing = union(*(select(seat).where(*timed, seat.in_(locked)) for seat in seats))
    return locked - set(await connection.scalars(playing))


async def remove_banned(connection: AsyncConnection, tournament_id: str) -> bool:
    """Says whether there were any."""
    banned = exists().where(players.c.id == entrants.c.player_id, players.c.banned_at.is_not(None))
    statement = update(entrants).where(_in(tournament_id), _STILL_IN, banned)
    return (await connection.execute(statement.values(status="removed", waiting=None))).rowcount > 0


async def open_ids_of(connection: AsyncConnection, player_id: str) -> list[str]:
    """The unfinished tournaments that the player is still in."""
    query = select(tournaments.c.id).join(entrants).where(entrants.c.player_id == player_id)
    return list(await connection.scalars(query.where(is_open, _STILL_IN)))


async def erase(connection: AsyncConnection, player_id: str) -> None:
    """Withdraws them from what is unfinished. Their results stay, under no name, as games do."""
    if ids := await open_ids_of(connection, player_id):
        own = tournaments.c.id.in_(ids)
        await connection.execute(update(tournaments).where(own, is_open).values(due_at=0))
        rows = (entrants.c.player_id == player_id, entrants.c.tournament_id.in_(ids))
        await connection.execute(update(entrants).where(*rows).values(status="withdrawn"))
        coming = select(tournaments.c.id).where(own, tournaments.c.status == "scheduled")
        await connection.execute(
            delete(entrants).where(*rows, entrants.c.tournament_id.in_(coming))
        )


async def adopt(connection: AsyncConnection, guest_id: str, account_id: str) -> None:
    """Gives an account the guest's place in each tournament that it has not entered itself."""
    entered = select(entrants.c.tournament_id)
    query = entered.where(entrants.c.player_id == guest_id).except_(
        entered.where(entrants.c.player_id == account_id)
    )
    if ids := list(await connection.scalars(query)):
        # So that no node scores or pairs them half way through.
        own = select(tournaments.c.id).where(tournaments.c.id.in_(ids)).order_by(tournaments.c.id)
        await connection.execute(own.with_for_update(key_share=True))
        seats = (*entrants.c["player_id", "last_opponent_id"], *pairings.c["white_id", "black_id"])
        for seat in seats:
            rows = (seat.table.c.tournament_id.in_(ids), seat == guest_id)
            await connection.execute(update(seat.table).where(*rows).values({seat: account_id}))
