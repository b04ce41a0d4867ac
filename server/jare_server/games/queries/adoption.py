"""Passing a guest's finished games to an account."""

from collections.abc import Sequence

from sqlalchemy import case, func, select, union, update
from sqlalchemy.ext.asyncio import AsyncConnection

from ..codec import encode_player_id
from ..tables import events, games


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
        old, new = encode_player_id(guest_id), encode_player_id(account_id)
        await connection.execute(
            update(events)
            .where(events.c.game_id.in_(ids), events.c.data.contains(old, autoescape=True))
            .values(data=func.replace(events.c.data, old, new))
        )
        columns = (*seats, games.c.quitter_id)
        changes = {c.name: case((c == guest_id, account_id), else_=c) for c in columns}
        await connection.execute(update(games).where(games.c.id.in_(ids)).values(changes))
    return len(ids)


async def seated_in(
    connection: AsyncConnection, game_ids: Sequence[str]
) -> list[tuple[str | None, str | None] | None]:
    """White's and Black's ids in each game's row, or None for a game that is gone."""
    query = select(*games.c["id", "white_id", "black_id"]).where(games.c.id.in_(game_ids))
    found = {id: (white, black) for id, white, black in await connection.execute(query)}
    return [found.get(game_id) for game_id in game_ids]
