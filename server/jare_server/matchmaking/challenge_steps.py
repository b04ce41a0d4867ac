"""What can happen to a challenge, whether it names a player or offers a rematch."""

from sqlalchemy.ext.asyncio import AsyncConnection

from jare_server.accounts.queries.players import Player, by_id
from jare_server.accounts.standing import check_unblocked, in_good_standing
from jare_server.errors import Refused
from jare_server.games.events import Created
from jare_server.games.feature import GamesFeature
from jare_server.games.game import COMPUTER
from jare_server.games.messages import Paired, to_stored
from jare_server.games.starter import arrange
from jare_server.inbox.inbox import Inbox
from jare_server.inbox.notice import Notice
from jare_server.notifications.outbox import Outbox
from jare_server.runtime.services import Runtime
from jare_server.runtime.transactions import Transaction
from jare_server.vocabulary import MINUTE_MS

from . import messages
from .challenge_views import challenge_views
from .eligibility import check_may_be_rated
from .limits import MatchmakingLimits
from .queries import challenges as rows
from .queries.challenges import ChallengeRow
from .rematch_terms import rematch_terms
from .spectators import Spectators
from .unwanted import UnwantedChallenges

# Looking for stale notifications reads all of them, so it stops this long after an upgrade.
AFTER_UPGRADE_MS = 60 * MINUTE_MS


class ChallengeSteps:
    """A step that takes a stored challenge needs its row locked. Checks raise `Refused`."""

    def __init__(
        self,
        runtime: Runtime,
        limits: MatchmakingLimits,
        outbox: Outbox,
        inbox: Inbox,
        games: GamesFeature,
        unwanted: UnwantedChallenges,
    ) -> None:
        self._limits = limits
        self._heartbeat = runtime.heartbeat
        self._limiter = runtime.limiter
        self._outbox = outbox
        self._inbox = inbox
        self._games = games
        self._unwanted = unwanted
        self._spectators = Spectators(runtime.bus, games.rooms)

    async def admit(self, player_id: str, address: str) -> None:
        """Charges a player for a new challenge, and checks that they have room for its game."""
        self._limiter.spend(self._limits.challenges_per_player, player_id)
        self._limiter.spend(self._limits.challenges_per_address, address)
        await self._games.open.check(player_id, address)

    async def check_may_offer(self, transaction: Transaction, row: ChallengeRow) -> None:
        """Checks that the two may play on these terms, and that the opponent may be asked."""
        parties = await _check_terms(transaction.connection, row, row.challenger_id)
        await self._unwanted.check(transaction, *parties, rematch=bool(row.rematch_of))

    async def add(self, connection: AsyncConnection, row: ChallengeRow) -> None:
        if row.days_per_move or row.position:
            # An older node would start its game without these terms.
            self._heartbeat.check_all_read(2)
        await rows.add(connection, row)

    async def start(
        self, transaction: Transaction, row: ChallengeRow, address: str
    ) -> messages.Challenge:
        """Accepts the challenge for its opponent, and starts its game."""
        connection = transaction.connection
        if row.opponent_id not in (COMPUTER, row.challenger_id):
            await _check_terms(connection, row, row.opponent_id)
        white, black = arrange(row.side, row.challenger_id, row.opponent_id)
        terms = Created(
            transaction.now,
            row.variant,
            "challenge",
            white,
            black,
            to_stored(row.time_control),
            row.rated,
            days_per_move=row.days_per_move,
        )
        if row.rematch_of:
            terms = await rematch_terms(
                connection,
                terms,
                row.rematch_of,
                row.position,
                upgraded=self._heartbeat.all_read(2),
            )
        # No longer open, or the start of its own game would withdraw it.
        row = row._replace(status="accepted")
        await rows.settle(connection, row)
        game = await self._games.starter.start_game(
            transaction, terms, address=address, rematch_of=row.rematch_of
        )
        if row.rematch_of:
            self._spectators.tell(transaction, row.rematch_of, game.id)
        row = row._replace(game_id=game.id)
        await rows.settle(connection, row)
        return await self.announce(transaction, row)

    async def close(
        self, transaction: Transaction, row: ChallengeRow, status: messages.ChallengeStatus
    ) -> None:
        """Ends the challenge with no game."""
        row = row._replace(status=status)
        await rows.settle(transaction.connection, row)
        await self.announce(transaction, row)

    async def announce(self, transaction: Transaction, row: ChallengeRow) -> messages.Challenge:
        """Tells both players how the challenge now stands, and gives what they are told."""
        [challenge] = await challenge_views(transaction.connection, [row], transaction.now)
        paired = [Paired(row.game_id)] if row.game_id else []
        await self._outbox.send(
            transaction,
            (row.challenger_id, row.opponent_id),
            messages.Challenged(challenge),
            *paired,
            state_changed=True,
        )
        await self._notify(transaction, row)
        return challenge

    async def clear_stale_notices(self, transaction: Transaction) -> None:
        """A node of the first release has no inbox, so it leaves those of challenges it closes."""
        if self._heartbeat.older_silent_ms(2) < AFTER_UPGRADE_MS:
            stale = await rows.stale_notices(transaction.connection)
            await self._inbox.notify(transaction, withdrawn=stale)

    async def _notify(self, transaction: Transaction, row: ChallengeRow) -> None:
        """A challenge is in its recipient's inbox for as long as it is open."""
        limits = self._limits
        open_ms = limits.slow_challenge_open_ms if row.days_per_move else limits.challenge_open_ms
        notice = Notice(
            row.opponent_id,
            "challenge",
            subject=row.id,
            detail="rematch" if row.rematch_of else "",
            path=f"/game/{row.rematch_of}" if row.rematch_of else "/",
            game_id=row.rematch_of,
            other_id=row.challenger_id,
            lasts_ms=open_ms,
        )
        if row.status == "open":
            await self._inbox.notify(transaction, [notice])
        else:
            await self._inbox.notify(transaction, withdrawn=[notice])


async def _check_terms(
    connection: AsyncConnection, row: ChallengeRow, caller_id: str
) -> tuple[Player, Player]:
    """Gives the caller and the other. Checked on making and again on accepting."""
    other_id = row.opponent_id if caller_id == row.challenger_id else row.challenger_id
    caller = await in_good_standing(connection, caller_id)
    other = await by_id(connection, other_id)
    if not other or other.banned_at is not None or other.kind == "deleted":
        raise Refused("not_eligible", "That player can no longer play here.")
    await check_unblocked(connection, caller_id, other_id)
    if row.rated:
        check_may_be_rated(row.time_control or row.days_per_move, caller, other)
    return caller, other
