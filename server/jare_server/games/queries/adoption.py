"""Passing a guest's finished games to an account."""

from collections.abc import Sequence
from contextlib import suppress

from sqlalchemy import bindparam, case, func, select, union, update
from sqlalchemy.ext.asyncio import AsyncConnection

from ..codec import UnknownEvent, encode_player_id
from ..packing import replace_in_others
from ..tables import events, games, packed_logs


async def pass_on_finished(
    connection: AsyncConnection, guest_id: str, account_id: str, batch: int
) -> int:
    """Passes on up to `batch` games, and says how many. Those between the two stay as they are.

    Nothing is appended to a finished log, so the id is replaced in it, which any release can read.
    """
    seats = games.c.white_id, games.c.black_id
    own = (
        select(games.c.id).where(
            seat == guest_id, other.is_distinct_from(account_id), games.c.status == "ended"
        )
        for seat, other in (seats, seats[::-1])
    )
    ids = list(await connection.scalars(union(*own).limit(batch)))
    if ids:
        # With these locked, no log is packed between the changes to its two forms.
        locking = select(games.c.id).where(games.c.id.in_(ids)).order_by(games.c.id)
        await connection.execute(locking.with_for_update(key_share=True))
        old, new = encode_player_id(guest_id), encode_player_id(account_id)
        await connection.execute(
            update(events)
            .where(events.c.game_id.in_(ids), events.c.data.contains(old, autoescape=True))
            .values(data=func.replace(events.c.data, old, new))
        )
        await _replace_in_packed(connection, ids, old, new)
        columns = (*seats, games.c.quitter_id)
        changes = {c.name: case((c == guest_id, account_id), else_=c) for c in columns}
        await connection.execute(update(games).where(games.c.id.in_(ids)).values(changes))
    return len(ids)


async def _replace_in_packed(
    connection: AsyncConnection, game_ids: Sequence[str], old: str, new: str
) -> None:
    query = select(*packed_logs.c["game_id", "data"]).where(packed_logs.c.game_id.in_(game_ids))
    rows = []
    for game_id, packed in await connection.execute(query):
        with suppress(UnknownEvent):
            rows.append({"key": game_id, "data": replace_in_others(packed, old, new)})
    if rows:
        statement = update(packed_logs).where(packed_logs.c.game_id == bindparam("key"))
        await connection.execute(statement, rows)


async def seated_in(
    connection: AsyncConnection, game_ids: Sequence[str]
) -> list[tuple[str | None, str | None] | None]:
    """White's and Black's ids in each game's row, or None for a game that is gone."""
    query = select(*games.c["id", "white_id", "black_id"]).where(games.c.id.in_(game_ids))
    found = {id: (white, black) for id, white, black in await connection.execute(query)}
    return [found.get(game_id) for game_id in game_ids]
