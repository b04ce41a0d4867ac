"""Hands out puzzles, and counts each solver's first result at each."""

import asyncio
from collections.abc import Iterable

from sqlalchemy.ext.asyncio import AsyncConnection

from jare_engine.ai.puzzles.puzzle import Puzzle, Theme
from jare_server.accounts.queries import players
from jare_server.archive.picture import COST_IN_MOVES, draw_board
from jare_server.errors import Refused, not_signed_in
from jare_server.runtime.services import Runtime
from jare_server.web.messages import instant

from . import queries
from .collection import Collection, shipped_collection
from .limits import PuzzleLimits
from .messages import CountedPuzzle, PuzzleResult, PuzzleVariant
from .progress import Progress


class Puzzles:
    def __init__(self, runtime: Runtime, limits: PuzzleLimits) -> None:
        self._runtime, self._limits = runtime, limits
        self._reading = asyncio.Lock()
        self._read: Collection | None = None

    async def find(self, puzzle_id: str) -> Puzzle:
        if puzzle := (await self._collection()).find(puzzle_id):
            return puzzle
        raise Refused("not_found", "There is no such puzzle.")

    async def daily(self, variant: PuzzleVariant) -> Puzzle:
        return (await self._collection()).daily(variant, self._runtime.heartbeat.now())

    async def pack(
        self, player_id: str | None, address: str, variant: PuzzleVariant, theme: Theme | None
    ) -> list[Puzzle]:
        """The puzzles of a variant and a theme, those that suit the caller best first."""
        self._runtime.limiter.spend(self._limits.packs, address)
        progress, tried = Progress(), set[str]()
        if player_id:
            async with self._runtime.database.read() as connection:
                progress = await queries.progress_of(connection, player_id)
                tried = await queries.tried_by(connection, player_id)
        return (await self._collection()).suited_to(variant, theme, progress.rating.rating, tried)

    async def picture(self, puzzle_id: str, address: str) -> bytes:
        self._runtime.limiter.spend(self._limits.pictures, address)
        puzzle = await self.find(puzzle_id)
        async with self._runtime.offload.turn(COST_IN_MOVES, charged=False) as run:
            return await run(draw_board, puzzle.position)

    async def progress(self, player_id: str) -> Progress:
        async with self._runtime.database.read() as connection:
            return await queries.progress_of(connection, player_id)

    async def record(self, player_id: str, results: Iterable[PuzzleResult]) -> Progress:
        self._runtime.limiter.spend(self._limits.uploads, player_id)
        collection, now = await self._collection(), instant(self._runtime.heartbeat.now())
        async with self._runtime.database.write() as connection:
            # The lock makes two uploads of one player, as from two tabs, take turns.
            player = await players.lock(connection, player_id)
            if player is None or player.kind == "deleted":
                raise not_signed_in()
            dated = [CountedPuzzle(result.id, result.solved, now) for result in results]
            return await _count(connection, collection, player_id, dated)

    async def adopt(self, connection: AsyncConnection, guest_id: str, account_id: str) -> None:
        """The guest's results count for the account, at the puzzles that it has not tried."""
        if results := await queries.results_of(connection, guest_id):
            await _count(connection, await self._collection(), account_id, results)

    async def _collection(self) -> Collection:
        """Read at the first need, so that a node starts no later for it."""
        async with self._reading:
            self._read = self._read or await asyncio.to_thread(shipped_collection)
        return self._read


async def _count(
    connection: AsyncConnection,
    collection: Collection,
    player_id: str,
    results: Iterable[CountedPuzzle],
) -> Progress:
    """An unknown puzzle is passed over, so that a pack from another release blocks no upload."""
    progress = await queries.progress_of(connection, player_id)
    tried, new = await queries.tried_by(connection, player_id), []
    for result in results:
        if result.id not in tried and (puzzle := collection.find(result.id)):
            progress = progress.after(puzzle.rating, solved=result.solved)
            tried.add(result.id)
            new.append(result)
    if new:
        await queries.add(connection, player_id, new, progress)
    return progress
