"""Builds this feature's services, and adds them to a node."""

from collections.abc import Collection, Sequence
from functools import partial

from jare_server.accounts.feature import AccountsFeature
from jare_server.games.feature import GamesFeature
from jare_server.games.game import Game
from jare_server.inbox.inbox import Inbox
from jare_server.notifications.outbox import Outbox
from jare_server.runtime.services import Runtime
from jare_server.runtime.transactions import Transaction
from jare_server.vocabulary import DAY_MS, MINUTE_MS
from jare_server.web.hub import Hub
from jare_server.web.registry import Registry

from . import messages
from .challenge_steps import ChallengeSteps
from .challenge_views import open_challenges
from .challenges import ChallengeService
from .feed import LobbyFeed
from .limits import MatchmakingLimits
from .queries import censuses, settings
from .queries import challenges as challenge_rows
from .queries import seeks as seek_rows
from .queries import slow_seeks as slow_seek_rows
from .rematches import Rematches
from .routes import routes
from .seek_views import export_slow_seeks, slow_seeks_of
from .seeks import Seeks
from .slow_seeks import SlowSeekService
from .unwanted import UnwantedChallenges, export_setting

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
        self._outbox = outbox
        unwanted = UnwantedChallenges(runtime, limits)
        steps = ChallengeSteps(runtime, limits, outbox, inbox, games, unwanted)
        self._challenges = ChallengeService(runtime, limits, games, steps)
        rematches = Rematches(runtime, games, steps)
        seeks = self._seeks = Seeks(runtime, limits, outbox, games)
        self.slow_seeks = SlowSeekService(runtime, limits, outbox, games)
        feed = LobbyFeed(runtime, hub, games.rooms, seeks)
        accounts.blocks.on_change.append(self._blocks_changed)
        accounts.revocations.on_ban.append(self._challenges.withdraw_all_for)
        accounts.revocations.on_ban.append(self.slow_seeks.withdraw_all_of)
        games.starter.on_start.append(self._games_started)

        registry.apis.append(routes(self.slow_seeks, self._challenges, rematches, unwanted))
        registry.state_parts.update(
            challenges=open_challenges, seeks=seeks.of_players, slow_seeks=slow_seeks_of
        )
        sockets = registry.sockets
        sockets.add(messages.Seek, seeks.post, in_turn=True)
        sockets.add(messages.AcceptSeek, seeks.accept, in_turn=True)
        sockets.add(messages.CancelSeek, seeks.cancel, in_turn=True)
        sockets.add(messages.WatchLobby, lambda peer, _: feed.watch(peer), in_turn=True)
        sockets.add(messages.UnwatchLobby, lambda peer, _: feed.unwatch(peer), in_turn=True)
        sockets.after_last_turn.extend([feed.unwatch, seeks.leave])
        registry.background.extend([seeks.run, feed.run])
        registry.repeat(TIDY_S, self.tidy)
        registry.repeat(limits.slow_pairing_s, self.slow_seeks.pair_waiting)
        registry.exporters.extend([export_setting, export_slow_seeks])
        registry.before_erasure.append(self._challenges.withdraw_all_for)
        registry.erasers.extend([challenge_rows.erase, settings.erase, slow_seek_rows.erase])
        registry.adopters.append(partial(slow_seek_rows.adopt, most=limits.slow_seeks_of_a_player))

    async def tidy(self) -> None:
        """Withdraws unanswered challenges, and deletes the rows that have had their time."""
        await self._challenges.lapse()
        await self.slow_seeks.expire()
        now = self._runtime.heartbeat.now()
        async with self._runtime.database.write() as connection:
            await seek_rows.forget_abandoned(connection, now - SILENT_NODE_MS)
            await censuses.forget_abandoned(connection)
            made_before = now - ANSWERED_KEPT_MS
            await challenge_rows.forget_answered(
                connection, made_before, made_before - self._limits.slow_challenge_open_ms
            )

    async def _blocks_changed(self, transaction: Transaction, player_ids: Collection[str]) -> None:
        """A block hides the challenges between the two, and lifting it lets their seeks pair."""
        await seek_rows.forget_avoided(transaction.connection, player_ids)
        await self._outbox.state_changed(transaction, player_ids)

    async def _games_started(self, transaction: Transaction, games: Sequence[Game]) -> None:
        """Withdraws whatever could start a second game for a player whose clock now runs."""
        timed = [game for game in games if game.terms.time_control and game.status == "playing"]
        if timed:
            await self._challenges.withdraw_live_from(transaction, _players(timed))
            # Seeks that become a game are claimed by whoever starts it.
            unsought = [game for game in timed if not game.policy.sought]
            await self._seeks.withdraw_all_of(transaction, _players(unsought))


def _players(games: Sequence[Game]) -> set[str]:
    return {player for game in games for player in (game.white, game.black) if player}
