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
from jare_server.accounts.queries.players import named
from jare_server.errors import Refused
from jare_server.games import views
from jare_server.games.events import Event
from jare_server.games.history import replay
from jare_server.games.messages import GameSummary, Snapshot
from jare_server.games.queries import log as game_log
from jare_server.games.queries.games import GameRow, find
from jare_server.games.queries.seats import Seating, Seats, seats
from jare_server.games.summaries import summaries
from jare_server.runtime.services import Runtime
from jare_server.vocabulary import DAY_MS, VariantId

from . import queries as store
from .limits import ArchiveLimits
from .messages import GamePage, Replay, Result
from .plies import plies
from .queries import NEWEST, Place, Search, record_tags
from .records import record_of, tags_of

EXPORT_PAGE = 25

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
        row, history = self.row, replay(self.row.id, self.log)
        if history.game.policy.imported:
            return write_record(record_of(history, record_tags(row)))
        tags = tags_of(history.game, *self.seats, f"{site}/replay/{row.id}")
        return write_record(record_of(history, tags))


class Archive:
    """An imported game may have thousands of moves, so logs are replayed off the event loop."""

    def __init__(self, runtime: Runtime, limits: ArchiveLimits) -> None:
        self._limits = limits
        self._database = runtime.database
        self._heartbeat = runtime.heartbeat
        self._limiter = runtime.limiter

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
            row = await find(connection, game_id)
            found = await _with_logs(connection, [row]) if row else []
        if not found:
            raise Refused("not_found", "There is no such game.")
        return found[0]

    async def replay(self, game_id: str) -> Replay:
        row, players, log = await self.stored(game_id)
        now, outages = self._heartbeat.now(), self._heartbeat.outages

        def build() -> Replay:
            history = replay(game_id, log)
            snapshot = views.snapshot(Snapshot, history.game, players, now, outages)
            return Replay(snapshot, plies(history), record_tags(row))

        return await asyncio.to_thread(build)

    async def summary(self, game_id: str) -> GameSummary | None:
        async with self._database.read() as connection:
            row = await find(connection, game_id)
            return (await summaries(connection, [row]))[0] if row else None

    async def position(self, game_id: str, move: int | None, address: str) -> tuple[Position, bool]:
        """For a picture: the position after so many moves, and whether it can no longer change."""
        self._limiter.spend(self._limits.pictures, address)
        history = await asyncio.to_thread(replay, game_id, (await self.stored(game_id)).log)
        last, ended = len(history.moves), history.game.status == "ended"
        return history.positions[last if move is None else min(move, last)], ended

    async def pgn(self, game_id: str, site: str) -> str:
        return await asyncio.to_thread((await self.stored(game_id)).pgn, site)

    async def export(
        self, player_id: str, address: str, site: str, *, imports: bool
    ) -> AsyncIterator[str]:
        """A player's finished games. No connection is held while the reader takes a page."""
        self._limiter.spend(self._limits.exports, address)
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
    players = await seats(connection, [Seating.of_row(row) for row in rows])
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
