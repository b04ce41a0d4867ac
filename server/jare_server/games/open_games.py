"""The limits on unfinished games, for a player and for an address."""

from collections import Counter
from collections.abc import Sequence

from sqlalchemy.ext.asyncio import AsyncConnection

from jare_server.runtime.batching import Batched
from jare_server.runtime.services import Runtime
from jare_server.runtime.tasks import every

from .limits import GameLimits
from .queries import games

_GAMES_PER_QUERY = 1_000


class OpenGames:
    """A player's are counted in the database. It has no addresses, so a node counts those itself.

    A game counts against the address that began it until the first recount after its end. A
    slow game does not, since a node holds nothing for one.
    """

    def __init__(self, runtime: Runtime, limits: GameLimits) -> None:
        self._limits = limits
        self._database = runtime.database
        self._limiter = runtime.limiter
        self._counts = Batched(runtime.database, _count)
        self._by_address: dict[str, set[str]] = {}

    async def run(self) -> None:
        await every(self._limits.open_recount_s, self._recount)

    async def check(self, player_id: str, address: str | None = None) -> None:
        """Refuses one more game to a player, or to the address that begins it, with too many."""
        if not self._limiter.enabled:
            return
        own = await self._counts.get(player_id)
        self._limiter.cap(own, self._limits.open_per_player, "too_many_games", "open games")
        if address and own >= self._limits.open_always_allowed:
            begun = len(self._by_address.get(address, ()))
            self._limiter.cap(
                begun, self._limits.open_per_address, "too_many_games", "open games for an address"
            )

    async def full_among(self, connection: AsyncConnection, player_ids: Sequence[str]) -> set[str]:
        """Those of these players who have no room for one more game."""
        if not (self._limiter.enabled and player_ids):
            return set()
        counts = zip(player_ids, await _count(connection, player_ids), strict=True)
        return {player_id for player_id, own in counts if own >= self._limits.open_per_player}

    def add(self, game_id: str, address: str) -> None:
        if self._limiter.enabled:
            self._by_address.setdefault(address, set()).add(game_id)

    async def _recount(self) -> None:
        ended = {game_id for begun in self._by_address.values() for game_id in begun}
        asked = list(ended)
        for start in range(0, len(asked), _GAMES_PER_QUERY):
            batch = asked[start : start + _GAMES_PER_QUERY]
            async with self._database.read() as connection:
                ended -= await games.unfinished_among(connection, batch)
        self._by_address = {
            address: rest for address, begun in self._by_address.items() if (rest := begun - ended)
        }


async def _count(connection: AsyncConnection, player_ids: Sequence[str]) -> list[int]:
    rows = await games.unfinished_of_any(connection, player_ids)
    counts = Counter(player for row in rows for player in {row.white_id, row.black_id})
    return [counts[player_id] for player_id in player_ids]
