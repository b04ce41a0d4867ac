"""What anyone may read about players: profiles, ratings and leaderboards."""

from collections.abc import Collection
from contextlib import suppress

from jare_server.bus import Bus
from jare_server.domain.deadlines import MINUTE_MS
from jare_server.protocol.accounts import Profile, RatingPoint, Results
from jare_server.protocol.shapes import PlayerView, VariantId, instant
from jare_server.store import players, ratings, results
from jare_server.store.database import Database, Unavailable

from ..heartbeat import Heartbeat
from ..hub import Hub

LEADERBOARD_SIZE = 100
HISTORY_POINTS = 500
MAX_BOTS_ASKED = 5_000
# A profile that had to read this many games stores their tally, for the next reader.
RETALLY_GAMES = 50


class Profiles:
    def __init__(self, database: Database, bus: Bus, heartbeat: Heartbeat, hub: Hub) -> None:
        self._database = database
        self._bus = bus
        self._heartbeat = heartbeat
        self._hub = hub

    async def profile(self, name: str) -> Profile:
        async with self._database.read() as connection:
            player = await players.named(connection, name)
            rated = await ratings.of_player(connection, player.id, self._heartbeat.now())
            tally, games_read = await results.overall(connection, player.id)
        if games_read >= RETALLY_GAMES:
            with suppress(Unavailable):
                await self._retally(player.id)
        return Profile(
            id=player.id,
            name=player.name,
            kind=player.kind,
            created_at=instant(player.created_at),
            online=bool(await self._online([player.id])),
            ratings=rated,
            results=Results(*tally),
            banned=player.banned_at is not None,
        )

    async def history(self, name: str, variant: VariantId) -> list[RatingPoint]:
        async with self._database.read() as connection:
            player = await players.named(connection, name)
            return await ratings.history(connection, player.id, variant, HISTORY_POINTS)

    async def versus(self, name: str, other_name: str) -> Results:
        async with self._database.read() as connection:
            player = await players.named(connection, name)
            other = await players.named(connection, other_name)
            return Results(*await results.versus(connection, player.id, other.id))

    async def leaderboard(self, variant: VariantId) -> list[PlayerView]:
        async with self._database.read() as connection:
            now = self._heartbeat.now()
            return await ratings.leaders(connection, variant, now, LEADERBOARD_SIZE)

    async def bots_online(self) -> list[PlayerView]:
        async with self._database.read() as connection:
            bots = await players.bots(connection, MAX_BOTS_ASKED)
        online = await self._online([bot.id for bot in bots])
        return [bot for bot in bots if bot.id in online]

    async def _online(self, player_ids: Collection[str]) -> set[str]:
        """With the bus down, only this node's players can be seen."""
        anywhere = await self._bus.present(player_ids, self._heartbeat.live_nodes)
        return (anywhere or set()) | {id for id in player_ids if id in self._hub.players}

    async def _retally(self, player_id: str) -> None:
        # A game is stamped a little before it is committed, so the last minute is left open.
        latest = self._heartbeat.now() - MINUTE_MS
        async with self._database.read() as connection:
            advanced = await results.advanced(connection, player_id, latest)
        if advanced:
            async with self._database.write() as connection:
                await results.store(connection, player_id, *advanced)
