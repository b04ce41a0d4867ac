"""Slow seeks' rows. A row exists only while its seek waits."""

from collections.abc import Collection
from typing import Any, NamedTuple

from sqlalchemy import ColumnElement, Select, delete, func, insert, or_, select, union, update
from sqlalchemy.ext.asyncio import AsyncConnection

from jare_server.accounts.tables import players
from jare_server.games.tables import games
from jare_server.vocabulary import SideChoice, VariantId

from ..tables import slow_seeks as seeks

# Any number will do, so long as nothing else in the database locks it.
_PAIRING_LOCK = 0x6A617265_5345454B


class SlowSeekRow(NamedTuple):
    id: str
    player_id: str
    variants: list[VariantId]
    days_per_move: int
    rated: bool
    side: SideChoice
    expires_at: int


async def lock_pairing(connection: AsyncConnection) -> None:
    """Makes transactions pair one at a time, so that two seeks posted together see each other.

    SQLite has only one writer anyway.
    """
    if connection.dialect.name == "postgresql":
        await connection.execute(select(func.pg_advisory_xact_lock(_PAIRING_LOCK)))


async def add(connection: AsyncConnection, seek: SlowSeekRow) -> None:
    variants = f" {' '.join(seek.variants)} "
    await connection.execute(insert(seeks), seek._asdict() | {"variants": variants})


async def find(connection: AsyncConnection, seek_id: str, now: int) -> SlowSeekRow | None:
    return next(iter(await _read(connection, _open(now).where(seeks.c.id == seek_id))), None)


async def of_players(
    connection: AsyncConnection, player_ids: Collection[str], now: int
) -> list[SlowSeekRow]:
    """Oldest first."""
    query = _open(now).where(seeks.c.player_id.in_(player_ids))
    return await _read(connection, query.order_by(seeks.c.expires_at, seeks.c.id))


async def newest(connection: AsyncConnection, now: int, limit: int) -> list[SlowSeekRow]:
    return await _read(connection, _open(now).order_by(seeks.c.expires_at.desc()).limit(limit))


async def after(
    connection: AsyncConnection, seek_id: str, now: int, limit: int
) -> list[SlowSeekRow]:
    """The next seeks in the order of their ids."""
    query = _open(now).where(seeks.c.id > seek_id)
    return await _read(connection, query.order_by(seeks.c.id).limit(limit))


async def suiting(
    connection: AsyncConnection, seek: SlowSeekRow, avoided: Collection[str], now: int, limit: int
) -> list[SlowSeekRow]:
    """The seeks whose terms agree with this one's, oldest first, but for those of `avoided`."""
    query = _open(now).where(
        seeks.c.days_per_move == seek.days_per_move,
        seeks.c.rated == seek.rated,
        or_(*(seeks.c.variants.contains(f" {variant} ") for variant in seek.variants)),
        or_(seeks.c.side == "random", seeks.c.side != seek.side),
        seeks.c.player_id.not_in(avoided),
    )
    return await _read(connection, query.order_by(seeks.c.expires_at).limit(limit))


async def slow_opponents(connection: AsyncConnection, player_id: str) -> set[str]:
    """Those with whom the player has an unfinished slow game."""
    return await _opponents(connection, player_id, games.c.check_at.is_not(None))


async def slow_opponents_since(connection: AsyncConnection, player_id: str, since: int) -> set[str]:
    """Those with whom the player has begun a slow game since then."""
    return await _opponents(connection, player_id, games.c.created_at > since)


async def _opponents(
    connection: AsyncConnection, player_id: str, which: ColumnElement[bool]
) -> set[str]:
    slow = (which, games.c.days_per_move.is_not(None))
    white, black = games.c["white_id", "black_id"]
    by_side = (
        select(other).where(own == player_id, other.is_not(None), *slow)
        for own, other in ((white, black), (black, white))
    )
    return set(await connection.scalars(union(*by_side)))


async def take(connection: AsyncConnection, seek_id: str, player_id: str) -> bool:
    """Deletes that player's seek. False if it has gone already."""
    statement = delete(seeks).where(seeks.c.id == seek_id, seeks.c.player_id == player_id)
    return (await connection.execute(statement)).rowcount > 0


async def take_expired(connection: AsyncConnection, now: int, limit: int) -> list[str]:
    """Deletes some seeks that have had their time, and gives their players' ids."""
    expired = select(seeks.c.id).where(seeks.c.expires_at <= now).limit(limit)
    statement = delete(seeks).where(seeks.c.id.in_(expired.with_for_update(skip_locked=True)))
    return list(await connection.scalars(statement.returning(seeks.c.player_id)))


async def erase(connection: AsyncConnection, player_id: str) -> None:
    await connection.execute(delete(seeks).where(seeks.c.player_id == player_id))


async def adopt(connection: AsyncConnection, guest_id: str, account_id: str, most: int) -> None:
    """Gives an account a guest's seeks, the newest first, until it has `most`."""
    own = await connection.scalar(select(func.count()).where(seeks.c.player_id == account_id))
    guests = select(seeks.c.id).where(seeks.c.player_id == guest_id)
    kept = guests.order_by(seeks.c.expires_at.desc()).limit(max(0, most - (own or 0)))
    await connection.execute(update(seeks).where(seeks.c.id.in_(kept)).values(player_id=account_id))


def _open(now: int) -> Select[*tuple[Any, ...]]:
    may_play = (players.c.banned_at.is_(None), players.c.kind.in_(("guest", "account")))
    return select(seeks).join(players).where(seeks.c.expires_at > now, *may_play)


async def _read(connection: AsyncConnection, query: Select[*tuple[Any, ...]]) -> list[SlowSeekRow]:
    rows = (await connection.execute(query)).all()
    return [SlowSeekRow(*row)._replace(variants=row.variants.split()) for row in rows]
