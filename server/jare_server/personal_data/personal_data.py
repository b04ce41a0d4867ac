"""A player's own data: taking a copy of it, and having it erased."""

from collections.abc import AsyncIterator, Sequence
from contextlib import suppress
from typing import Any

from jare_server.accounts.queries import players
from jare_server.accounts.resting_names import rest_name
from jare_server.accounts.revocations import Revocations
from jare_server.games import views
from jare_server.games.forfeit import forfeit_games
from jare_server.games.game import Game
from jare_server.games.history import state_of
from jare_server.games.messages import Snapshot
from jare_server.games.queries.games import all_ids_of
from jare_server.games.queries.seats import Seating, seats
from jare_server.games.replays import each_replayed
from jare_server.games.rooms import Rooms
from jare_server.moderation.evidence import keep_evidence
from jare_server.runtime.database import Unavailable
from jare_server.runtime.services import Runtime
from jare_server.web.hub import Identity, encode
from jare_server.web.registry import Registry

from .limits import PersonalDataLimits
from .messages import Export

GAMES_AT_ONCE = 25


class PersonalData:
    """Exports and erases a player.

    Each feature registers its own part of an export and of an erasure.
    """

    def __init__(
        self,
        runtime: Runtime,
        limits: PersonalDataLimits,
        registry: Registry,
        rooms: Rooms,
        revocations: Revocations,
    ) -> None:
        self._limits = limits
        self._runtime = runtime
        self._database = runtime.database
        self._heartbeat = runtime.heartbeat
        self._registry = registry
        self._rooms = rooms
        self._revocations = revocations
        self._limiter = runtime.limiter

    async def export(self, player: Identity) -> AsyncIterator[bytes]:
        """An `Export` as JSON, in pieces. Any refusal comes before the first of them."""
        self._limiter.spend(self._limits.exports, player.id)
        async with self._database.read() as connection:
            fields: dict[str, Any] = {}
            for exporter in self._registry.exporters:
                fields |= await exporter(connection, player, self._heartbeat.now())
            own_games = await all_ids_of(connection, player.id)
        return self._with_games(Export(**fields, games=[]), own_games)

    async def delete(self, player: Identity) -> None:
        """Erases a player.

        Games end first, while there is still a rating for the opponent to win points from.
        """
        await forfeit_games(self._database, self._rooms, player.id)
        for listener in self._registry.before_erasure:
            await listener(player.id)
        async with self._database.write() as connection:
            await keep_evidence(connection, player.id)
            if player.kind != "guest":
                await rest_name(connection, player.name, self._heartbeat.now())
            await players.erase(connection, player.id, self._heartbeat.now())
            for eraser in self._registry.erasers:
                await eraser(connection, player.id)
        await self._revocations.announce(player.id)
        # A seek may have been paired meanwhile. Failing this, its deadline ends that game.
        with suppress(Unavailable):
            await forfeit_games(self._database, self._rooms, player.id)

    async def _with_games(self, rest: Export, game_ids: Sequence[str]) -> AsyncIterator[bytes]:
        # The games are the last field, so their list can be left open and filled in.
        yield encode(rest).removesuffix(b"]}")
        comma = b""
        for start in range(0, len(game_ids), GAMES_AT_ONCE):
            page = dict.fromkeys(game_ids[start : start + GAMES_AT_ONCE], ())
            async for states in each_replayed(self._runtime, page, state_of, streaming=True):
                yield comma + b",".join(map(encode, await self._snapshots(states)))
                comma = b","
        yield b"]}"

    async def _snapshots(self, states: Sequence[Game]) -> list[Snapshot]:
        async with self._database.read() as connection:
            named = await seats(connection, [Seating.of(game) for game in states])
        now = self._heartbeat.now()
        return [
            views.snapshot(Snapshot, game, pair, now)
            for game, pair in zip(states, named, strict=True)
        ]
