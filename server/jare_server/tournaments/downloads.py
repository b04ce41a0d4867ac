"""Reads what a tournament's files and its link preview need."""

import asyncio
import re
from collections.abc import AsyncIterator

from jare_server.archive.previews import Card
from jare_server.games.queries.seats import Seating, seats
from jare_server.games.replays import each_replayed
from jare_server.runtime.services import Runtime
from jare_server.web.messages import instant

from .files import calendar_of, describe, pgn_in_event, standings_csv
from .limits import TournamentLimits
from .queries import pairings, tournaments
from .terms import TournamentRow
from .views import field_of

GAMES_AT_ONCE = 25

_PAGE = re.compile(r"/tournament/([A-Za-z0-9_-]{1,64})/?")


class Downloads:
    def __init__(self, runtime: Runtime, limits: TournamentLimits) -> None:
        self._limits = limits
        self._runtime = runtime
        self._database = runtime.database

    async def csv(self, tournament_id: str, address: str) -> str:
        row = await self._admit(tournament_id, address)
        async with self._database.read() as connection:
            field = await field_of(connection, row, range(1, 2 * row.max_players), ())
        return standings_csv(row, field.standings)

    async def calendar(self, tournament_id: str, address: str, site: str) -> bytes:
        row = await self._admit(tournament_id, address)
        # Working out a time zone's rules takes some milliseconds.
        return await asyncio.to_thread(calendar_of, row, site, self._runtime.heartbeat.now())

    async def pgn(self, tournament_id: str, address: str, site: str) -> AsyncIterator[str]:
        """Any refusal comes before the first record."""
        return self._records(await self._admit(tournament_id, address), site)

    async def card(self, path: str) -> Card | None:
        """The link preview, if this is the address of a tournament's page."""
        if not (match := _PAGE.fullmatch(path)):
            return None
        async with self._database.read() as connection:
            row = await tournaments.get(connection, match[1])
            field = await field_of(connection, row, range(1, 2), ())
        start = instant(row.starts_at)
        state = {
            "scheduled": f"Starts on {start.day} {start:%B at %H:%M} UTC",
            "running": "Being played now",
        }.get(row.status, row.status.title())
        winners = [each.player.name for each in field.standings if each.rank == 1 and each.score]
        if row.status == "finished" and winners:
            state = f"Won by {' and '.join(winners)}"
        players = f"{field.players} player{'' if field.players == 1 else 's'}"
        return Card(row.name, f"{describe(row)}. {state}. {players}.")

    async def _admit(self, tournament_id: str, address: str) -> TournamentRow:
        self._runtime.limiter.spend(self._limits.downloads_per_address, address)
        async with self._database.read() as connection:
            return await tournaments.get(connection, tournament_id)

    async def _records(self, tournament: TournamentRow, site: str) -> AsyncIterator[str]:
        after = (0, "")
        while True:
            async with self._database.read() as connection:
                rows = await pairings.played_after(connection, tournament.id, after, GAMES_AT_ONCE)
                named = await seats(connection, [Seating.of_row(row) for row in rows])
            if not rows:
                return
            games = {}
            for row, players in zip(rows, named, strict=True):
                number = str(row.round) if tournament.format == "league" else "-"
                games[row.id] = ({"Event": tournament.name, "Round": number}, players, site)
            async for records in each_replayed(self._runtime, games, pgn_in_event, streaming=True):
                yield "".join(records)
            after = (rows[-1].round, rows[-1].paired_white)
