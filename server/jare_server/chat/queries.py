"""What players said to each other. It is outside the log, which every watcher may read."""

from typing import Any

from sqlalchemy import Row, delete, func, insert, select, update
from sqlalchemy.ext.asyncio import AsyncConnection

from jare_server.vocabulary import epoch_ms
from jare_server.web.messages import instant

from .messages import ChatLine
from .tables import chat_lines

LINES_SHOWN = 200


async def add(connection: AsyncConnection, game_id: str, line: ChatLine) -> None:
    row = {
        "id": line.id,
        "game_id": game_id,
        "player_id": line.player,
        "text": line.text,
        "phrase": line.phrase,
        "sent_at": epoch_ms(line.sent_at),
    }
    await connection.execute(insert(chat_lines), row)


async def count(connection: AsyncConnection, game_id: str, player_id: str) -> int:
    said = chat_lines.c.game_id == game_id, chat_lines.c.player_id == player_id
    return (await connection.execute(select(func.count()).where(*said))).scalar_one()


async def lines(connection: AsyncConnection, game_id: str) -> list[ChatLine]:
    """A game's latest lines, oldest first."""
    query = (
        select(chat_lines)
        .where(chat_lines.c.game_id == game_id)
        .order_by(chat_lines.c.sent_at.desc())
        .limit(LINES_SHOWN)
    )
    return [_line(row) for row in reversed((await connection.execute(query)).all())]


async def written_by(connection: AsyncConnection, player_id: str) -> list[tuple[str, ChatLine]]:
    """All that a player has said, each line with its game's id."""
    query = (
        select(chat_lines).where(chat_lines.c.player_id == player_id).order_by(chat_lines.c.sent_at)
    )
    return [(row.game_id, _line(row)) for row in (await connection.execute(query)).all()]


def _line(row: Row[*tuple[Any, ...]]) -> ChatLine:
    return ChatLine(row.id, row.player_id, row.text, row.phrase, instant(row.sent_at))


async def erase(connection: AsyncConnection, player_id: str) -> None:
    await connection.execute(delete(chat_lines).where(chat_lines.c.player_id == player_id))


async def adopt(connection: AsyncConnection, guest_id: str, account_id: str) -> None:
    said = update(chat_lines).where(chat_lines.c.player_id == guest_id)
    await connection.execute(said.values(player_id=account_id))
