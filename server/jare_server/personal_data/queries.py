"""Removing what nobody will miss. Each step takes one batch, and gives the batch's size."""

from typing import Any

from sqlalchemy import ColumnElement, Table, delete, exists, select, update
from sqlalchemy.ext.asyncio import AsyncConnection

from jare_server.accounts.tables import players, sign_in_marks, tokens
from jare_server.chat.tables import chat_lines
from jare_server.games.queries import log as game_log
from jare_server.games.tables import aborted, games
from jare_server.moderation.tables import reports
from jare_server.ratings.tables import ratings


async def dead_tokens(connection: AsyncConnection, before: int, batch: int) -> int:
    return await _delete(connection, tokens, tokens.c.expires_at < before, batch)


async def spent_marks(connection: AsyncConnection, before: int, batch: int) -> int:
    return await _delete(connection, sign_in_marks, sign_in_marks.c.until < before, batch)


async def aborted_games(connection: AsyncConnection, before: int, batch: int) -> int:
    """A game stays for as long as an open report is about it. In a league it is a forfeit, and
    stays for good.
    """
    in_league = games.c.tournament_id.is_not(None) & games.c.days_per_move.is_not(None)
    reported = exists().where(reports.c.game_id == games.c.id, reports.c.closed_at.is_(None))
    query = select(games.c.id).where(aborted, games.c.ended_at < before, ~reported, ~in_league)
    if ids := (await connection.scalars(query.limit(batch))).all():
        await connection.execute(delete(chat_lines).where(chat_lines.c.game_id.in_(ids)))
        await game_log.erase(connection, ids)
    return len(ids)


async def idle_guests(connection: AsyncConnection, before: int, batch: int) -> int:
    """Those with a game, a ban or a part in a report stay, and are not looked at again."""
    if ids := await _claim(connection, players.c.id, players.c.clear_at < before, batch):
        mentions = (
            *games.c["white_id", "black_id", "importer_id"],
            *reports.c["reporter_id", "player_id"],
        )
        await connection.execute(
            delete(players).where(
                players.c.id.in_(ids),
                players.c.kind == "guest",
                players.c.banned_at.is_(None),
                *(~exists().where(column == players.c.id) for column in mentions),
            )
        )
        await connection.execute(update(players).where(players.c.id.in_(ids)).values(clear_at=None))
    return len(ids)


async def lapsed_ratings(connection: AsyncConnection, before: int, batch: int) -> int:
    """Takes ratings that absence has made provisional out of the leaderboards' index."""
    lapsed = ratings.c.established_until < before
    if ids := await _claim(connection, ratings.c.player_id, lapsed, batch):
        statement = update(ratings).where(ratings.c.player_id.in_(ids), lapsed)
        await connection.execute(statement.values(established_until=None))
    return len(ids)


async def _claim(
    connection: AsyncConnection, key: ColumnElement[Any], due: ColumnElement[bool], batch: int
) -> list[str]:
    """Rows that someone has locked are in use, or are being cleared by another node."""
    query = select(key).where(due).limit(batch).with_for_update(skip_locked=True)
    return list(await connection.scalars(query))


async def _delete(
    connection: AsyncConnection, table: Table, due: ColumnElement[bool], batch: int
) -> int:
    (key,) = table.primary_key
    if keys := await _claim(connection, key, due, batch):
        await connection.execute(delete(table).where(key.in_(keys)))
    return len(keys)
