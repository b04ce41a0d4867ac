"""Builds this feature's services, and adds them to a node."""

from jare_server.accounts.feature import AccountsFeature
from jare_server.games.feature import GamesFeature
from jare_server.inbox.inbox import Inbox
from jare_server.notifications.outbox import Outbox
from jare_server.runtime.services import Runtime
from jare_server.vocabulary import DAY_MS, MINUTE_MS
from jare_server.web.hub import Hub
from jare_server.web.registry import Registry

from . import messages
from .challenges import ChallengeService, open_challenges
from .feed import LobbyFeed
from .limits import MatchmakingLimits
from .queries import censuses
from .queries import challenges as challenge_rows
from .queries import seeks as seek_rows
from .routes import routes
from .seeks import Seeks

TIDY_S = 30.0
# Long enough that a node which was only frozen finds its seeks still there.
SILENT_NODE_MS = 5 * MINUTE_MS
ANSWERED_KEPT_MS = DAY_MS


class MatchmakingFeature:
    def __init__(
        self,
        runtime: Runtime,
        limits: MatchmakingLimits,
        registry: Registry,
        hub: Hub,
        accounts: AccountsFeature,
        outbox: Outbox,
        inbox: Inbox,
        games: GamesFeature,
    ) -> None:
        self._runtime = runtime
        self._limits = limits
        self._challenges = ChallengeService(runtime, limits, outbox, inbox, games)
        seeks = Seeks(runtime, limits, outbox, games)
        feed = LobbyFeed(runtime, hub, games.rooms, seeks)
        accounts.blocks.on_unblock.append(seek_rows.reconcile)

        registry.apis.append(routes(self._challenges))
        registry.state_parts.update(challenges=open_challenges, seeks=seeks.of_players)
        sockets = registry.sockets
        sockets.add(messages.Seek, seeks.post, in_turn=True)
        sockets.add(messages.AcceptSeek, seeks.accept, in_turn=True)
        sockets.add(messages.CancelSeek, seeks.cancel, in_turn=True)
        sockets.add(messages.WatchLobby, lambda peer, _: feed.watch(peer), in_turn=True)
        sockets.add(messages.UnwatchLobby, lambda peer, _: feed.unwatch(peer), in_turn=True)
        sockets.after_last_turn.extend([feed.unwatch, seeks.leave])
        registry.background.extend([seeks.run, feed.run])
        registry.repeat(TIDY_S, self.tidy)
        registry.erasers.append(challenge_rows.erase)

    async def tidy(self) -> None:
        """Withdraws unanswered challenges, and deletes the rows that have had their time."""
        await self._challenges.lapse()
        now = self._runtime.heartbeat.now()
        async with self._runtime.database.write() as connection:
            await seek_rows.forget_abandoned(connection, now - SILENT_NODE_MS)
            await censuses.forget_abandoned(connection)
            made_before = now - ANSWERED_KEPT_MS
            await challenge_rows.forget_answered(
                connection, made_before, made_before - self._limits.slow_challenge_open_ms
            )
