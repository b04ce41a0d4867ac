"""Finding players by the names that lists of games show, or by the start of one."""

from sqlalchemy import ColumnElement, exists, or_, select
from sqlalchemy.ext.asyncio import AsyncConnection

from jare_server.accounts.guest_names import as_guests_spell_it
from jare_server.accounts.names import name_key
from jare_server.accounts.queries.players import by_name
from jare_server.accounts.tables import is_guest, players
from jare_server.errors import Refused
from jare_server.games.tables import games, listed

MAX_COMPLETIONS = 8
MAX_NAMESAKES = 8
# Guests with no game in the archive are passed over, but only so many.
GUESTS_LOOKED_AT = 200


async def ids_named(connection: AsyncConnection, name: str) -> list[str]:
    """The account of that name, or the newest guests of that name. Raises `Refused` for none."""
    if account := await by_name(connection, name):
        return [account.id]
    if guests := await _guests(connection, players.c.name == as_guests_spell_it(name)):
        return [id for id, _ in guests[:MAX_NAMESAKES]]
    raise Refused("not_found", "There is no player of that name.")


async def completions(connection: AsyncConnection, start: str) -> list[str]:
    """Accounts' names that start so, and then guests'."""
    key, spelt = name_key(start), as_guests_spell_it(start)
    accounts = (
        select(players.c.name)
        .where(players.c.name_key >= key, players.c.name_key < f"{key}\U0010ffff")
        .order_by(players.c.name_key)
        .limit(MAX_COMPLETIONS)
    )
    names = list(await connection.scalars(accounts))
    # `name` sorts in the database's own collation, and in any of them this range holds the names.
    guests = await _guests(connection, players.c.name.between(spelt, f"{spelt}zz"))
    names += sorted({name for _, name in guests if name.startswith(spelt)})
    return names[:MAX_COMPLETIONS]


async def _guests(connection: AsyncConnection, named: ColumnElement[bool]) -> list[tuple[str, str]]:
    """The ids and names of those with a game in the archive, newest first."""
    guests = (
        select(*players.c["id", "name", "created_at"])
        .where(is_guest, named)
        .order_by(players.c.name)
        .limit(GUESTS_LOOKED_AT)
        .subquery()
    )
    played = (
        exists().where(seat == guests.c.id, listed) for seat in games.c["white_id", "black_id"]
    )
    query = (
        select(guests.c.id, guests.c.name).where(or_(*played)).order_by(guests.c.created_at.desc())
    )
    return [(id, name) for id, name in await connection.execute(query)]
