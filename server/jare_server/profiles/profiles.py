"""What anyone may read about a player: their ratings and results."""

from contextlib import suppress

from jare_server.accounts.queries import players
from jare_server.ratings import queries as ratings
from jare_server.runtime.database import Unavailable
from jare_server.runtime.services import Runtime
from jare_server.vocabulary import MINUTE_MS
from jare_server.web.hub import Hub
from jare_server.web.messages import instant

from . import queries
from .limits import ProfileLimits
from .messages import Profile, Results


class Profiles:
    def __init__(self, runtime: Runtime, limits: ProfileLimits, hub: Hub) -> None:
        self._limits = limits
        self._database = runtime.database
        self._heartbeat = runtime.heartbeat
        self._hub = hub

    async def profile(self, name: str) -> Profile:
        async with self._database.read() as connection:
            player = await players.named(connection, name)
            rated = await ratings.of_player(connection, player.id, self._heartbeat.now())
            tally, games_read = await queries.overall(connection, player.id)
        if games_read >= self._limits.retally_games:
            with suppress(Unavailable):
                await self._retally(player.id)
        return Profile(
            id=player.id,
            name=player.name,
            kind=player.kind,
            created_at=instant(player.created_at),
            online=bool(await self._hub.online([player.id], self._heartbeat.live_nodes)),
            ratings=rated,
            results=Results(*tally),
            banned=player.banned_at is not None,
        )

    async def versus(self, name: str, other_name: str) -> Results:
        async with self._database.read() as connection:
            player = await players.named(connection, name)
            other = await players.named(connection, other_name)
            return Results(*await queries.versus(connection, player.id, other.id))

    async def _retally(self, player_id: str) -> None:
        # A game is stamped a little before it is committed, so the last minute is left open.
        latest = self._heartbeat.now() - MINUTE_MS
        async with self._database.read() as connection:
            advanced = await queries.advanced(connection, player_id, latest)
        if advanced:
            async with self._database.write() as connection:
                await queries.store(connection, player_id, *advanced)
