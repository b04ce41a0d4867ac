"""Players' rows: finding them, changing them, and erasing an account."""

from collections.abc import Collection
from typing import Any, NamedTuple

from sqlalchemy import ColumnElement, bindparam, delete, insert, select, update
from sqlalchemy.ext.asyncio import AsyncConnection

from jare_server.errors import Refused
from jare_server.vocabulary import DAY_MS, PlayerKind

from ..messages import PlayerView
from ..names import DELETED_NAME, name_key
from ..tables import blocks, is_bot, players, tokens


class Player(NamedTuple):
    id: str
    name: str
    kind: PlayerKind
    created_at: int
    banned_at: int | None
    muted_until: int | None
    password_hash: str | None
    recovery_digest: str | None

    @property
    def view(self) -> PlayerView:
        return PlayerView(self.id, self.name, self.kind)


_PLAYER = select(*(players.c[field] for field in Player._fields))


async def by_id(connection: AsyncConnection, player_id: str) -> Player | None:
    return await _one(connection, players.c.id, player_id)


async def by_ids(connection: AsyncConnection, player_ids: Collection[str]) -> dict[str, Player]:
    rows = await connection.execute(_PLAYER.where(players.c.id.in_(player_ids)))
    return {row.id: Player(*row) for row in rows.all()}


async def by_name(connection: AsyncConnection, name: str) -> Player | None:
    """The account or bot of that name, in any case. Guests cannot be found by name."""
    return await _one(connection, players.c.name_key, name_key(name))


async def by_id_or_name(connection: AsyncConnection, who: str) -> Player | None:
    """For text that a moderator typed. A deleted account is not found."""
    player = await by_id(connection, who) or await by_name(connection, who)
    return player if player and player.kind != "deleted" else None


async def named(connection: AsyncConnection, name: str) -> Player:
    """As `by_name`, but raises `Refused` when there is none."""
    if player := await by_name(connection, name):
        return player
    raise Refused("not_found", "There is no player of that name.")


async def _one(connection: AsyncConnection, column: ColumnElement[str], key: str) -> Player | None:
    row = (await connection.execute(_PLAYER.where(column == key))).first()
    return Player(*row) if row else None


async def bots(connection: AsyncConnection, limit: int) -> list[PlayerView]:
    """Those that are not banned, by name."""
    query = (
        select(players.c.id, players.c.name, players.c.kind)
        .where(is_bot, players.c.banned_at.is_(None))
        .order_by(players.c.name_key)
        .limit(limit)
    )
    return [PlayerView(*row) for row in (await connection.execute(query)).all()]


async def newly_banned(connection: AsyncConnection, since: int) -> list[str]:
    # A ban is also a change, and that is the column with an index.
    recent = (players.c.changed_at > since, players.c.banned_at > since)
    return list(await connection.scalars(select(players.c.id).where(*recent)))


async def sanctioned(connection: AsyncConnection, now: int, limit: int) -> list[str]:
    """The ids of up to `limit` muted players, and then of as many of the latest banned."""
    ids: list[str] = []
    for column, after in ((players.c.muted_until, now), (players.c.banned_at, 0)):
        query = select(players.c.id).where(column > after, players.c.kind != "deleted")
        ids += await connection.scalars(query.order_by(column.desc()).limit(limit))
    return list(dict.fromkeys(ids))


async def create(connection: AsyncConnection, **columns: Any) -> None:
    await connection.execute(insert(players), columns)


async def change(connection: AsyncConnection, player_id: str, now: int, **columns: Any) -> None:
    """Sets any `columns`, and has every node check the player's sockets again."""
    statement = update(players).where(players.c.id == player_id).values(changed_at=now, **columns)
    await connection.execute(statement)


async def lock(connection: AsyncConnection, player_id: str) -> Player | None:
    """The player, whom nobody else can change until the transaction ends."""
    query = _PLAYER.where(players.c.id == player_id).with_for_update(key_share=True)
    row = (await connection.execute(query)).first()
    return Player(*row) if row else None


async def keep_guests(connection: AsyncConnection, ids: Collection[str], until: int) -> None:
    guests = (players.c.id.in_(ids), players.c.kind == "guest")
    await connection.execute(update(players).where(*guests).values(clear_at=until))


async def erase(connection: AsyncConnection, player_id: str, now: int) -> None:
    """Leaves only a nameless row, for the player's games and any open reports to point at."""
    blank = dict.fromkeys(("name_key", "password_hash", "recovery_digest", "muted_until"))
    await change(connection, player_id, now, kind="deleted", name=DELETED_NAME, **blank)
    await _forget_tokens_and_blocks(connection, player_id)


async def retire_guest(
    connection: AsyncConnection, guest: Player, account: Player, now: int
) -> None:
    """Signs out for good a guest who has signed in to an account, which takes over any mute.

    The row is soon cleared away, unless a game against that very account still needs its name.
    """
    if (guest.muted_until or 0) > (account.muted_until or 0):
        await change(connection, account.id, now, muted_until=guest.muted_until)
    await change(connection, guest.id, now, clear_at=now + DAY_MS)
    await _forget_tokens_and_blocks(connection, guest.id)


async def _forget_tokens_and_blocks(connection: AsyncConnection, player_id: str) -> None:
    for column in (tokens.c.player_id, *blocks.c["player_id", "blocked_id"]):
        await connection.execute(delete(column.table).where(column == player_id))


_PLAYERS = select(players.c.id, players.c.name, players.c.kind).where(
    players.c.id.in_(bindparam("ids", expanding=True))
)


async def player_views(connection: AsyncConnection, ids: Collection[str]) -> dict[str, PlayerView]:
    if not ids:
        return {}
    result = await connection.execute(_PLAYERS, {"ids": list(ids)})
    return {row.id: PlayerView(*row) for row in result.all()}
