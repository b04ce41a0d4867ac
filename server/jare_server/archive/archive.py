"""Finding stored games and reading them back: lists, replays and records."""

import re
from collections.abc import AsyncIterator
from dataclasses import dataclass
from itertools import product
from typing import Literal

from jare_server.accounts.queries.players import named
from jare_server.errors import Refused
from jare_server.games import views
from jare_server.games.messages import GameSummary, Snapshot
from jare_server.games.queries.games import GameRow, find
from jare_server.games.queries.seats import Seating, Seats, seats
from jare_server.games.replays import each_replayed, replayed
from jare_server.games.summaries import summaries
from jare_server.runtime.services import Runtime
from jare_server.vocabulary import VariantId

from .limits import ArchiveLimits
from .messages import GamePage, Replay, Result
from .picture import COST_IN_MOVES, draw_board
from .plies import position_after, state_and_plies
from .queries import lists, names
from .queries.imports import record_tags
from .queries.lists import NEWEST, Place, Search
from .records import pgn_of

EXPORT_PAGE = 25

_CURSOR = re.compile(r"([0-9]{1,15})\.([A-Za-z0-9_-]{1,64})")


@dataclass(frozen=True, slots=True)
class Filters:
    """`opponent` is a name. A game began at `since_ms` or later, and before `before_ms`."""

    opponent: str | None
    variant: VariantId | None
    result: Result | None
    rated: bool | None
    since_ms: int
    before_ms: int | None
    cursor: str | None
    limit: int


class Archive:
    def __init__(self, runtime: Runtime, limits: ArchiveLimits) -> None:
        self._limits = limits
        self._runtime = runtime
        self._database = runtime.database
        self._heartbeat = runtime.heartbeat
        self._limiter = runtime.limiter

    async def public(self, name: str | None, filters: Filters) -> GamePage:
        if not name and (filters.opponent or filters.result in ("win", "loss")):
            message = "`opponent`, and a `result` of win or loss, need a `player`."
            raise Refused("bad_request", message)
        return await self._page(Search(), filters, name)

    async def own(
        self, player_id: str, status: Literal["open", "ended"] | None, filters: Filters
    ) -> GamePage:
        ended = status != "open"
        search = Search(player_id, finished=ended, imports=ended, open=status != "ended")
        return await self._page(search, filters)

    async def names_starting(self, start: str) -> list[str]:
        async with self._database.read() as connection:
            return await names.completions(connection, start) if start.strip() else []

    async def player_named(self, name: str) -> str:
        async with self._database.read() as connection:
            return (await named(connection, name)).id

    async def replay(self, game_id: str) -> Replay:
        # The game is replayed first, so that its seats are no older than its log.
        game, plies = await replayed(self._runtime, game_id, state_and_plies)
        row, players = await self._seated(game_id)
        now, outages = self._heartbeat.now(), self._heartbeat.outages
        return Replay(
            views.snapshot(Snapshot, game, players, now, outages), plies, record_tags(row)
        )

    async def summary(self, game_id: str) -> GameSummary | None:
        async with self._database.read() as connection:
            row = await find(connection, game_id)
        return (await summaries(self._runtime, [row]))[0] if row else None

    async def picture(self, game_id: str, move: int | None, address: str) -> tuple[bytes, bool]:
        """A PNG of the position after so many moves, and whether that can no longer change."""
        self._limiter.spend(self._limits.pictures, address)
        position, final = await replayed(self._runtime, game_id, position_after, move)
        async with self._runtime.offload.turn(COST_IN_MOVES, charged=False) as run:
            return await run(draw_board, position), final

    async def pgn(self, game_id: str, site: str) -> str:
        row, players = await self._seated(game_id)
        return await replayed(self._runtime, game_id, pgn_of, record_tags(row), players, site)

    async def export(
        self, player_id: str, address: str, site: str, *, imports: bool
    ) -> AsyncIterator[str]:
        """A player's finished games. No connection is held while the reader takes a page."""
        self._limiter.spend(self._limits.exports, address)
        search = Search(player_id, imports=imports)

        async def read(before: Place) -> list[tuple[GameRow, Seats]]:
            async with self._database.read() as connection:
                rows = await lists.page(connection, search, before, EXPORT_PAGE)
                players = await seats(connection, [Seating.of_row(row) for row in rows])
            return list(zip(rows, players, strict=True))

        async def stream(page: list[tuple[GameRow, Seats]]) -> AsyncIterator[str]:
            while page:
                games = {row.id: (record_tags(row), players, site) for row, players in page}
                async for records in each_replayed(self._runtime, games, pgn_of, streaming=True):
                    yield "".join(records)
                page = await read(_place(page[-1][0]))

        # The first page is read now, while a failure can still be a refusal.
        return stream(await read(NEWEST))

    async def _seated(self, game_id: str) -> tuple[GameRow, Seats]:
        async with self._database.read() as connection:
            if row := await find(connection, game_id):
                return row, (await seats(connection, [Seating.of_row(row)]))[0]
        raise Refused("not_found", "There is no such game.")

    async def _page(self, search: Search, filters: Filters, name: str | None = None) -> GamePage:
        before = _read_cursor(filters.cursor) if filters.cursor else NEWEST
        if filters.before_ms is not None:
            before = min(before, Place(filters.before_ms, ""))
        search = search._replace(
            variant=filters.variant,
            result=filters.result,
            rated=filters.rated,
            since=filters.since_ms,
        )
        async with self._database.read() as connection:
            # Several guests can have one name.
            players = await names.ids_named(connection, name) if name else [search.player]
            rival = filters.opponent
            opponents = await names.ids_named(connection, rival) if rival else [None]
            found: dict[Place, GameRow] = {}
            for player, opponent in product(players, opponents):
                one = search._replace(player=player, opponent=opponent)
                page = await lists.page(connection, one, before, filters.limit + 1)
                found |= {_place(row): row for row in page}
        rows = [found[place] for place in sorted(found, reverse=True)]
        games = await summaries(self._runtime, rows[: filters.limit])
        if len(rows) <= filters.limit:
            return GamePage(games, None)
        last = _place(rows[filters.limit - 1])
        return GamePage(games, f"{last.created_at}.{last.id}")


def _place(row: GameRow) -> Place:
    return Place(row.created_at, row.id)


def _read_cursor(cursor: str) -> Place:
    if match := _CURSOR.fullmatch(cursor):
        return Place(int(match[1]), match[2])
    raise Refused("bad_request", "`cursor` must be the `next` of an earlier page.")
