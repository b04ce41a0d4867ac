"""Importing record files, without holding up live games."""

import pickle
from collections.abc import Iterable, Iterator

import msgspec

from jare_server.accounts.queries import players
from jare_server.games import views
from jare_server.games.messages import Snapshot
from jare_server.games.packer import Packer
from jare_server.games.queries import log as game_log
from jare_server.games.queries.seats import Seating, seats
from jare_server.runtime.database import Unavailable
from jare_server.runtime.ids import new_id
from jare_server.runtime.services import Runtime
from jare_server.runtime.turns import Turns
from jare_server.vocabulary import VariantId

from . import own_imports
from .limits import ArchiveLimits
from .messages import Imported, RefusedRecord
from .parsing import Parsed, parse

SMALL_FILE_BYTES = 8 * 1024
# Reading a move of a file, which takes three bytes at least, costs more than replaying one.
BYTES_PER_MOVE = 2
# SQLite has one writer, and moves and the heartbeat wait for whoever has it.
GAMES_PER_TRANSACTION = 5
EVENTS_PER_TRANSACTION = 500
# Storing imports gets a fifth of the node's time at most.
STORING_REST = 4.0


class Imports:
    def __init__(self, runtime: Runtime, limits: ArchiveLimits, packer: Packer) -> None:
        self._packer = packer
        self._limits = limits
        self._database = runtime.database
        self._heartbeat = runtime.heartbeat
        self._limiter = runtime.limiter
        self._offload = runtime.offload
        # Apart, so that a pasted game never waits behind somebody's whole collection.
        self._small, self._large = Turns("imports"), Turns("large imports")
        self._storing = Turns("imports", rest=STORING_REST)

    def admit(self, player_id: str) -> None:
        """For before the file is received."""
        self._limiter.spend(self._limits.imports, player_id)

    def charge(self, player_id: str, address: str, size_bytes: int) -> None:
        """For each part of the file before it is kept, so that uploads take bounded memory."""
        self._limiter.spend(self._limits.kib_per_player, player_id, size_bytes / 1024)
        self._limiter.spend(self._limits.kib_per_address, address, size_bytes / 1024)

    async def add(
        self, player_id: str, address: str, data: bytes, variant: VariantId | None
    ) -> Imported:
        if len(data) <= SMALL_FILE_BYTES:
            turn = self._small.turn(self._limits.max_small_imports)
        else:
            turn = self._large.turn(self._limits.max_large_imports)
        async with turn:
            size = len(data) // BYTES_PER_MOVE
            async with self._offload.turn(size, charged=False, patient=True) as run:
                found = await run(parse, data, variant, self._heartbeat.now())
            pickled = [entry for entry in found if isinstance(entry, bytes)]
            self._limiter.spend(self._limits.games_per_player, player_id, len(pickled))
            self._limiter.spend(self._limits.games_per_address, address, len(pickled))
            games: list[Snapshot] = []
            repeats = own_imports.Repeats(player_id)
            async with self._storing.turn(None), self._database.read() as connection:
                await repeats.find_unmarked(connection)
            try:
                for batch in _batches(pickled):
                    async with self._storing.turn(None):
                        games += await self._store(player_id, batch, repeats)
            except Unavailable:
                if not games:
                    raise
        return Imported(games, list(_refusals(found, len(games))), repeats.ids)

    async def delete(self, player_id: str, ids: list[str]) -> list[str]:
        """Deletes those of the games that the player imported, and gives their ids."""
        async with self._database.read() as connection:
            own = await own_imports.owned(connection, player_id, ids)
        for game_id in own:
            async with self._storing.turn(None), self._database.write() as connection:
                await game_log.erase(connection, [game_id])
        return own

    async def _store(
        self, player_id: str, batch: list[Parsed], repeats: own_imports.Repeats
    ) -> list[Snapshot]:
        games = [msgspec.structs.replace(parsed.game, id=new_id()) for parsed in batch]
        async with self._database.write() as connection:
            # Two uploads of one file take turns, so that the second sees what the first has stored.
            await players.lock(connection, player_id)
            for index, (game, parsed) in enumerate(zip(games, batch, strict=True)):
                fingerprint = repeats.fingerprint(game, parsed.tags)
                if stored := await repeats.stored(connection, game, parsed.tags, fingerprint):
                    games[index] = stored
                    continue
                await self._packer.store_finished(
                    connection,
                    game,
                    parsed.log,
                    importer_id=player_id,
                    tags=parsed.tags,
                    import_fingerprint=fingerprint,
                )
            named = await seats(connection, [Seating.of(game) for game in games])
        return [views.snapshot(Snapshot, g, s, g.at) for g, s in zip(games, named, strict=True)]


def _batches(pickled: Iterable[bytes]) -> Iterator[list[Parsed]]:
    batch: list[Parsed] = []
    for data in pickled:
        batch.append(pickle.loads(data))
        events = sum(parsed.game.seq + 1 for parsed in batch)
        if len(batch) >= GAMES_PER_TRANSACTION or events >= EVENTS_PER_TRANSACTION:
            yield batch
            batch = []
    if batch:
        yield batch


def _refusals(found: list[bytes | RefusedRecord], stored: int) -> Iterator[RefusedRecord]:
    """The bad games, and any good ones after the first `stored`: the database went away."""
    good = 0
    for number, entry in enumerate(found, 1):
        if isinstance(entry, RefusedRecord):
            yield entry
        elif (good := good + 1) > stored:
            message = f"Game {number}: the site lost its database. Import it again"
            yield RefusedRecord(number, message, "unavailable")
