"""Importing record files, without holding up live games."""

import asyncio
import pickle
import sys
from collections.abc import AsyncIterator, Iterable, Iterator
from contextlib import asynccontextmanager, suppress

import msgspec

from jare_engine.records import RecordError
from jare_server.errors import Refused
from jare_server.games import views
from jare_server.games.messages import Snapshot
from jare_server.games.queries import log as game_log
from jare_server.games.queries.seats import Seating, seats
from jare_server.runtime.database import Unavailable
from jare_server.runtime.ids import new_id
from jare_server.runtime.services import Runtime
from jare_server.vocabulary import VariantId

from .import_process import Parsed, parse
from .limits import ArchiveLimits
from .messages import Imported, RefusedRecord

# Up to this size, a file is read sooner than a process could start.
SMALL_FILE_BYTES = 8 * 1024
PARSE_TIMEOUT_S = 300
# SQLite has one writer, and moves and the heartbeat wait for whoever has it.
GAMES_PER_TRANSACTION = 10
EVENTS_PER_TRANSACTION = 500

_PROGRAM = "from jare_server.archive.import_process import main; main()"


class _Lane:
    """Imports take turns in a lane, and `most` may be in it."""

    def __init__(self, most: int) -> None:
        self._places = most
        self._turn = asyncio.Lock()

    @asynccontextmanager
    async def turn(self) -> AsyncIterator[None]:
        if not self._places:
            message = "Too many imports are running. Try again shortly."
            raise Refused("rate_limited", message, retry_after_ms=5_000)
        self._places -= 1
        try:
            async with self._turn:
                yield
        finally:
            self._places += 1


class Imports:
    def __init__(self, runtime: Runtime, limits: ArchiveLimits) -> None:
        self._limits = limits
        self._database = runtime.database
        self._heartbeat = runtime.heartbeat
        self._limiter = runtime.limiter
        # Apart, so that a pasted game never waits behind somebody's whole collection.
        self._small, self._large = (
            _Lane(self._limits.max_small_imports),
            _Lane(self._limits.max_large_imports),
        )

    def admit(self, player_id: str) -> None:
        """For before the file is received."""
        self._limiter.spend(self._limits.imports, player_id)

    async def add(
        self, player_id: str, address: str, data: bytes, variant: VariantId | None
    ) -> Imported:
        self._limiter.spend(self._limits.kib_per_player, player_id, len(data) / 1024)
        self._limiter.spend(self._limits.kib_per_address, address, len(data) / 1024)
        small = len(data) <= SMALL_FILE_BYTES
        async with (self._small if small else self._large).turn():
            now = self._heartbeat.now()
            if small:
                found = await asyncio.to_thread(parse, data, variant, now)
            else:
                found = await _parse_in_a_process(data, variant, now)
            if isinstance(found, RecordError):
                raise Refused("bad_record", found.message, cause=found.cause)
            packed = [entry for entry in found if isinstance(entry, bytes)]
            self._limiter.spend(self._limits.games_per_player, player_id, len(packed))
            self._limiter.spend(self._limits.games_per_address, address, len(packed))
            games: list[Snapshot] = []
            try:
                for batch in _batches(packed):
                    games += await self._store(player_id, batch)
            except Unavailable:
                if not games:
                    raise
        return Imported(games, list(_refusals(found, len(games))))

    async def _store(self, player_id: str, batch: list[Parsed]) -> list[Snapshot]:
        games = [msgspec.structs.replace(parsed.game, id=new_id()) for parsed in batch]
        async with self._database.write() as connection:
            for game, parsed in zip(games, batch, strict=True):
                tags = msgspec.json.encode(parsed.tags).decode()
                whole = game_log.Append(game, parsed.log)
                await game_log.create(connection, whole, importer_id=player_id, tags=tags)
            named = await seats(connection, [Seating.of(game) for game in games])
        return [views.snapshot(Snapshot, g, s, g.at) for g, s in zip(games, named, strict=True)]


def _batches(packed: Iterable[bytes]) -> Iterator[list[Parsed]]:
    batch: list[Parsed] = []
    for data in packed:
        batch.append(pickle.loads(data))
        events = sum(len(parsed.log) for parsed in batch)
        if len(batch) >= GAMES_PER_TRANSACTION or events >= EVENTS_PER_TRANSACTION:
            yield batch
            batch = []
    if batch:
        yield batch


def _refusals(found: list[bytes | RecordError], stored: int) -> Iterator[RefusedRecord]:
    """The bad games, and any good ones after the first `stored`: the database went away."""
    good = 0
    for number, entry in enumerate(found, 1):
        if isinstance(entry, RecordError):
            point = entry.illegal.point if entry.illegal else None
            yield msgspec.convert({**vars(entry), "point": point}, RefusedRecord)
        elif (good := good + 1) > stored:
            message = f"Game {number}: the site lost its database. Import it again"
            yield RefusedRecord(number, message, "unavailable")


async def _parse_in_a_process(
    data: bytes, variant: VariantId | None, now: int
) -> list[bytes | RecordError] | RecordError:
    process = await asyncio.create_subprocess_exec(
        *(sys.executable, "-P", "-c", _PROGRAM, variant or "", str(now)),
        stdin=asyncio.subprocess.PIPE,
        stdout=asyncio.subprocess.PIPE,
    )
    output = b""
    try:
        with suppress(TimeoutError):
            output, _ = await asyncio.wait_for(process.communicate(data), PARSE_TIMEOUT_S)
    finally:
        with suppress(ProcessLookupError):
            process.kill()
        await process.wait()
    if process.returncode or not output:
        raise Refused("unavailable", "The file could not be read just now. Try again shortly.")
    found: list[bytes | RecordError] | RecordError = pickle.loads(output)
    return found
