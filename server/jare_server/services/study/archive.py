"""Finding stored games and reading them back: lists, replays and records."""

import asyncio
import re
from collections.abc import AsyncIterator, Sequence
from dataclasses import dataclass
from datetime import date
from typing import Literal, NamedTuple

from sqlalchemy.ext.asyncio import AsyncConnection

from jare_engine import Position
from jare_engine.records import write_record
from jare_server.domain.deadlines import DAY_MS
from jare_server.domain.events import Event
from jare_server.domain.game import fold
from jare_server.domain.records import record_of, tags_of
from jare_server.domain.replay import course, plies
from jare_server.protocol.errors import Refused
from jare_server.protocol.shapes import GamePage, GameSummary, Snapshot, VariantId
from jare_server.protocol.study import Replay, Result
from jare_server.store import archive as store
from jare_server.store import log as game_log
from jare_server.store.archive import NEWEST, GameRow, Place, Search, record_tags
from jare_server.store.database import Database
from jare_server.store.players import named
from jare_server.store.seats import Seats, seats

from .. import views
from ..heartbeat import Heartbeat
from ..limits import Limits, Rate
from ..summaries import seating, summaries

EXPORT_PAGE = 25
EXPORTS = Rate("exports from this address", burst=30, per_second=0.1)
PICTURES = Rate("pictures from this address", burst=200, per_second=3)

_CURSOR = re.compile(r"([0-9]{1,15})\.([A-Za-z0-9_-]{1,64})")


@dataclass(frozen=True, slots=True)
class Filters:
    """`opponent` is a name. `since` and `until` are days in UTC, and both are included."""

    opponent: str | None
    variant: VariantId | None
    result: Result | None
    rated: bool | None
    since: date | None
    until: date | None
    cursor: str | None
    limit: int


class Stored(NamedTuple):
    row: GameRow
    seats: Seats
    log: list[Event]

    def pgn(self, site: str) -> str:
        row, played = self.row, course(self.log)
        if row.source == "import":
            return write_record(record_of(played, record_tags(row)))
        tags = tags_of(played, *self.seats, f"{site}/replay/{row.id}")
        return write_record(record_of(played, tags))


class Archive:
    """An imported game may have thousands of moves, so logs are replayed off the event loop."""

    def __init__(self, database: Database, heartbeat: Heartbeat, limits: Limits) -> None:
        self._database = database
        self._heartbeat = heartbeat
        self._limits = limits

    async def public(self, name: str | None, filters: Filters) -> GamePage:
        if not name and (filters.opponent or filters.result in ("win", "loss")):
            message = "`opponent`, and a `result` of win or loss, need a `player`."
            raise Refused("bad_request", message)
        return await self._page(Search(await self.player_named(name) if name else None), filters)

    async def own(
        self, player_id: str, status: Literal["open", "ended"] | None, filters: Filters
    ) -> GamePage:
        ended = status != "open"
        search = Search(player_id, finished=ended, imports=ended, open=status != "ended")
        return await self._page(search, filters)

    async def player_named(self, name: str) -> str:
        async with self._database.read() as connection:
            return (await named(connection, name)).id

    async def stored(self, game_id: str) -> Stored:
        async with self._database.read() as connection:
            row = await store.find(connection, game_id)
            found = await _with_logs(connection, [row]) if row else []
        if not found:
            raise Refused("not_found", "There is no such game.")
        return found[0]

    async def replay(self, game_id: str) -> Replay:
        row, players, log = await self.stored(game_id)
        now, outages = self._heartbeat.now(), self._heartbeat.outages

        def build() -> Replay:
            snapshot = views.snapshot(Snapshot, fold(game_id, log), players, now, outages)
            return Replay(snapshot, plies(course(log)), record_tags(row))

        return await asyncio.to_thread(build)

    async def summary(self, game_id: str) -> GameSummary | None:
        async with self._database.read() as connection:
            row = await store.find(connection, game_id)
            return (await summaries(connection, [row]))[0] if row else None

    async def position(self, game_id: str, move: int | None, address: str) -> tuple[Position, bool]:
        """For a picture: the position after so many moves, and whether it can no longer change."""
        self._limits.spend(PICTURES, address)
        played = await asyncio.to_thread(course, (await self.stored(game_id)).log)
        last = len(played.moves)
        return played.positions[last if move is None else min(move, last)], bool(played.ending)

    async def pgn(self, game_id: str, site: str) -> str:
        return await asyncio.to_thread((await self.stored(game_id)).pgn, site)

    async def export(
        self, player_id: str, address: str, site: str, *, imports: bool
    ) -> AsyncIterator[str]:
        """A player's finished games. No connection is held while the reader takes a page."""
        self._limits.spend(EXPORTS, address)
        search = Search(player_id, imports=imports)

        async def read(before: Place) -> list[Stored]:
            async with self._database.read() as connection:
                rows = await store.page(connection, search, before, EXPORT_PAGE)
                return await _with_logs(connection, rows)

        async def stream(games: list[Stored]) -> AsyncIterator[str]:
            while games:
                for game in games:
                    yield await asyncio.to_thread(game.pgn, site)
                games = await read(_place(games[-1].row))

        # The first page is read now, while a failure can still be a refusal.
        return stream(await read(NEWEST))

    async def _page(self, search: Search, filters: Filters) -> GamePage:
        before = _read_cursor(filters.cursor) if filters.cursor else NEWEST
        if filters.until:
            before = min(before, Place(_day_start(filters.until) + DAY_MS, ""))
        search = search._replace(
            opponent=await self.player_named(filters.opponent) if filters.opponent else None,
            variant=filters.variant,
            result=filters.result,
            rated=filters.rated,
            since=_day_start(filters.since) if filters.since else 0,
        )
        async with self._database.read() as connection:
            rows = await store.page(connection, search, before, filters.limit + 1)
            games = await summaries(connection, rows[: filters.limit])
        if len(rows) <= filters.limit:
            return GamePage(games, None)
        last = _place(rows[filters.limit - 1])
        return GamePage(games, f"{last.created_at}.{last.id}")


async def _with_logs(connection: AsyncConnection, rows: Sequence[GameRow]) -> list[Stored]:
    logs = await game_log.read_many(connection, [row.id for row in rows])
    players = await seats(connection, [seating(row) for row in rows])
    # A game may have been cleared away between the two reads.
    return [Stored(r, s, logs[r.id]) for r, s in zip(rows, players, strict=True) if r.id in logs]


def _place(row: GameRow) -> Place:
    return Place(row.created_at, row.id)


def _read_cursor(cursor: str) -> Place:
    if match := _CURSOR.fullmatch(cursor):
        return Place(int(match[1]), match[2])
    raise Refused("bad_request", "`cursor` must be the `next` of an earlier page.")


def _day_start(day: date) -> int:
    return (day - date(1970, 1, 1)).days * DAY_MS
