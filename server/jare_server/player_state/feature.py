"""Builds this feature's services, and adds them to a node."""

from collections.abc import Collection, Sequence

from sqlalchemy.ext.asyncio import AsyncConnection

from jare_server.accounts.queries import blocks
from jare_server.games.feature import GamesFeature
from jare_server.games.game import Game
from jare_server.notifications.outbox import Outbox
from jare_server.runtime.services import Runtime
from jare_server.runtime.transactions import Transaction
from jare_server.web.registry import Registry

from .feed import StateFeed
from .limits import StateLimits
from .messages import Blocked, WatchState
from .own_games import OwnGames


class PlayerStateFeature:
    """Gathers the parts of a player's state, and sends it to the sockets that ask.

    Build it after the features that have a part. Parts are read in the order of adding, and with
    games last, a seek or a challenge never goes before the game that it became has come.
    """

    def __init__(
        self,
        runtime: Runtime,
        limits: StateLimits,
        registry: Registry,
        outbox: Outbox,
        games: GamesFeature,
    ) -> None:
        self._outbox = outbox
        own_games = OwnGames(runtime, limits, outbox.state_watchers, games.rooms)
        registry.state_parts["blocks"] = _blocks
        registry.state_parts["games"] = own_games.read
        registry.repeat(limits.games_check_s, own_games.check)
        games.on_commit.append(own_games.hear)
        games.starter.on_start.append(self._started)

        feed = StateFeed(runtime, limits, outbox.state_watchers, registry.state_parts)
        registry.sockets.add(WatchState, feed.watch)
        registry.sockets.on_close.append(feed.leave)
        registry.background.append(feed.run)

    async def _started(self, transaction: Transaction, games: Sequence[Game]) -> None:
        seated = (player for game in games for player in (game.white, game.black) if player)
        await self._outbox.state_changed(transaction, seated)


async def _blocks(
    connection: AsyncConnection, player_ids: Collection[str], now: int
) -> dict[str, list[Blocked]]:
    own: dict[str, list[Blocked]] = {player_id: [] for player_id in player_ids}
    for player_id, other_id in await blocks.made_by(connection, player_ids):
        own[player_id].append(Blocked(other_id))
    return own
