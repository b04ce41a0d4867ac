"""What an open report keeps of a player who deletes their account, until it is closed."""

import msgspec
from sqlalchemy.ext.asyncio import AsyncConnection

from jare_server.accounts.messages import PlayerView
from jare_server.accounts.queries.players import player_views
from jare_server.chat import queries as chat
from jare_server.chat.messages import ChatLine

from .queries import reports
from .queries.reports import Report


class Evidence(msgspec.Struct):
    """A report's chat, and everyone who appears in it or in the report, by id."""

    chat: list[ChatLine] = []
    people: dict[str, PlayerView] = {}


async def evidence_for(connection: AsyncConnection, report: Report) -> Evidence:
    """What is stored now, with whatever was kept from an erasure."""
    kept = msgspec.json.decode(report.evidence or "{}", type=Evidence)
    stored = await chat.lines(connection, report.game_id) if report.game_id else []
    lines = sorted({line.id: line for line in kept.chat + stored}.values(), key=lambda x: x.sent_at)
    ids = {report.reporter_id, report.player_id, *(line.player for line in lines)}
    return Evidence(lines, await player_views(connection, ids) | kept.people)


async def keep_evidence(connection: AsyncConnection, player_id: str) -> None:
    """Copies a player's name and lines into the open reports by or about them, before erasure."""
    for report in await reports.lock_open_of(connection, player_id):
        found = await evidence_for(connection, report)
        kept = msgspec.json.decode(report.evidence or "{}", type=Evidence)
        kept.chat += [line for line in found.chat if line.player == player_id]
        kept.people[player_id] = found.people[player_id]
        await reports.set_evidence(connection, report.id, msgspec.json.encode(kept).decode())
