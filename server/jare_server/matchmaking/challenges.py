"""Challenges to a named player, and rematches, which are challenges that follow a game."""

from collections.abc import Collection

from msgspec.structs import replace
from sqlalchemy.ext.asyncio import AsyncConnection

from jare_engine import opponent
from jare_server.accounts.queries.players import Player, by_id, named
from jare_server.accounts.standing import check_unblocked, in_good_standing
from jare_server.errors import Refused
from jare_server.games.events import Created
from jare_server.games.feature import GamesFeature
from jare_server.games.game import COMPUTER, Game
from jare_server.games.messages import Paired, Snapshot, to_stored
from jare_server.games.policy import policy_of
from jare_server.games.queries import log as game_log
from jare_server.games.starter import arrange
from jare_server.games.terms import check_one_pace
from jare_server.inbox.inbox import Inbox
from jare_server.inbox.notice import Notice
from jare_server.notifications.outbox import Outbox
from jare_server.runtime.ids import new_id
from jare_server.runtime.services import Runtime
from jare_server.runtime.transactions import Transaction

from . import messages
from .challenge_views import challenge_views, open_challenges
from .eligibility import check_may_be_rated
from .limits import MatchmakingLimits
from .play_on import TRADITIONAL, traditional_position
from .queries import challenges as rows
from .queries.challenges import ChallengeRow
from .spectators import Spectators
from .unwanted import UnwantedChallenges

LAPSE_BATCH = 100


class ChallengeService:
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
        self._database = runtime.database
        self._heartbeat = runtime.heartbeat
        self._transaction = runtime.transaction
        self._outbox = outbox
        self._inbox = inbox
        self._rooms = games.rooms
        self._games = games
        self._unwanted = unwanted
        self._spectators = Spectators(runtime.bus, games.rooms)
        self._limiter = runtime.limiter

    async def open_for(self, player_id: str) -> messages.Challenges:
        async with self._database.read() as connection:
            found = await open_challenges(connection, [player_id], self._heartbeat.now())
        return messages.Challenges(found[player_id])

    async def make(
        self, player_id: str, address: str, request: messages.NewChallenge
    ) -> messages.Challenge:
        """It takes the place of any earlier one from this player to that one."""
        check_one_pace(request.time_control, request.days_per_move)
        await self._admit(player_id, address)
        control = request.time_control
        async with self._transaction() as transaction:
            connection = transaction.connection
            account = await named(connection, request.to)
            if account.id == player_id:
                raise Refused("not_eligible", "You cannot challenge yourself.")
            row = ChallengeRow(
                id=new_id(),
                status="open",
                challenger_id=player_id,
                opponent_id=account.id,
                variant=request.variant,
                initial=control.initial if control else None,
                increment=control.increment if control else None,
                rated=request.rated,
                side=request.side,
                rematch_of=None,
                game_id=None,
                created_at=transaction.now,
                days_per_move=request.days_per_move,
            )
            parties = await _check_terms(connection, row, player_id)
            await self._unwanted.check(transaction, *parties, rematch=False)
            await self._make_room(transaction, row)
            await self._add(connection, row)
            return await self._announce(transaction, row)

    async def accept(self, player_id: str, address: str, challenge_id: str) -> Snapshot:
        """Starts the challenge's game. Accepting again gives the same game."""
        async with self._database.read() as connection:
            repeated = await rows.is_accepted(connection, challenge_id)
        if not repeated:
            await self._games.open.check(player_id, address)
        async with self._transaction() as transaction:
            row = await _own(transaction.connection, player_id, challenge_id)
            if row.opponent_id != player_id:
                raise Refused("forbidden", "Only the player who was challenged can accept.")
            game_id = (
                row.game_id or (await self._start(transaction, _still_open(row), address)).game
            )
        assert game_id
        return await self._rooms.snapshot(game_id)

    async def dismiss(self, player_id: str, challenge_id: str) -> None:
        async with self._transaction() as transaction:
            row = _still_open(await _own(transaction.connection, player_id, challenge_id))
            declined = row.opponent_id == player_id
            if declined:
                await rows.mark_declined(transaction.connection, row.id, transaction.now)
            await self._close(transaction, row, "declined" if declined else "withdrawn")

    async def rematch(
        self, player_id: str, address: str, game_id: str, *, play_on: bool = False
    ) -> messages.Challenge:
        """Offers one, or accepts the opponent's. With nobody to ask, it starts at once.

        With `play_on`, the players keep their sides and their board. A game has one offer at a
        time, so an offer of either kind takes the place of one of the other.
        """
        game = await self._rooms.current(game_id)
        row = _rematch_of(game, player_id)
        if play_on:
            position, side = traditional_position(game), game.side_of(player_id)
            row = row._replace(variant=TRADITIONAL, position=position, side=side or "white")
        alone = row.opponent_id in (COMPUTER, player_id)
        self._games.starter.admit(player_id, row.opponent_id)
        await self._admit(player_id, address)
        async with self._transaction() as transaction:
            connection = transaction.connection
            earlier = await rows.lock_rematch(connection, game_id)
            if earlier and earlier.status == "open" and earlier.position != row.position:
                await self._close(transaction, earlier, "withdrawn")
                earlier = None
            if earlier:
                if earlier.status == "accepted" or earlier.challenger_id == player_id:
                    return (await challenge_views(connection, [earlier], transaction.now))[0]
                row = earlier
            elif await rows.next_game(connection, game_id):
                raise Refused("challenge_gone", "That game has had its rematch.")
            else:
                row = row._replace(created_at=transaction.now)
                await self._add(connection, row)
                if not alone:
                    parties = await _check_terms(connection, row, player_id)
                    await self._unwanted.check(transaction, *parties, rematch=True)
                    return await self._announce(transaction, row)
            return await self._start(transaction, row, address)

    async def series(self, game_id: str) -> messages.Series:
        game = await self._rooms.current(game_id)
        async with self._database.read() as connection:
            results = await rows.series(connection, game.id)
            series = messages.Series(0, 0, 0, await rows.next_game(connection, game.id))
        swapped, later = False, None
        for variant, winner, reason in results:
            # The sides change with each rematch. Playing on changes the variant instead.
            swapped, later = swapped != (variant == later), variant
            if reason not in (None, "aborted", "unfinished"):
                side = winner and (opponent(winner) if swapped else winner)
                series.games += 1
                series.white += {"white": 1.0, None: 0.5, "black": 0.0}[side]
        series.black = series.games - series.white
        return series

    async def lapse(self) -> None:
        """Withdraws the challenges that nobody has answered."""
        async with self._transaction() as transaction:
            made_before = transaction.now - self._limits.challenge_open_ms
            slow_made_before = transaction.now - self._limits.slow_challenge_open_ms
            for row in await rows.lock_unanswered(
                transaction.connection, made_before, slow_made_before, LAPSE_BATCH
            ):
                await self._close(transaction, row, "withdrawn")

    async def withdraw_all_for(self, player_id: str) -> None:
        """Ends the challenges to and from a player who is banned, or is about to be erased."""
        async with self._transaction() as transaction:
            for row in await rows.lock_open_for(transaction.connection, player_id):
                await self._close(transaction, row, "withdrawn")

    async def withdraw_live_from(
        self, transaction: Transaction, player_ids: Collection[str]
    ) -> None:
        for row in await rows.lock_live_from(transaction.connection, player_ids):
            await self._close(transaction, row, "withdrawn")

    async def _admit(self, player_id: str, address: str) -> None:
        self._limiter.spend(self._limits.challenges_per_player, player_id)
        self._limiter.spend(self._limits.challenges_per_address, address)
        await self._games.open.check(player_id, address)

    async def _add(self, connection: AsyncConnection, row: ChallengeRow) -> None:
        if row.days_per_move or row.position:
            # An older node would start its game without these terms.
            self._heartbeat.check_all_read(2)
        await rows.add(connection, row)

    async def _make_room(self, transaction: Transaction, new: ChallengeRow) -> None:
        connection, sent = transaction.connection, 0
        for row in await rows.open_for(connection, new.challenger_id):
            if row.opponent_id == new.opponent_id and not row.rematch_of:
                if (locked := await rows.lock(connection, row.id)) and locked.status == "open":
                    await self._close(transaction, locked, "withdrawn")
            elif row.challenger_id == new.challenger_id:
                sent += 1
        self._limiter.cap(
            sent,
            self._limits.challenges_from_a_player,
            "rate_limited",
            "open challenges from a player",
        )
        theirs = await rows.open_for(connection, new.opponent_id)
        received = sum(row.opponent_id == new.opponent_id for row in theirs)
        self._limiter.cap(
            received,
            self._limits.challenges_to_a_player,
            "rate_limited",
            "open challenges to a player",
        )

    async def _start(
        self, transaction: Transaction, row: ChallengeRow, address: str
    ) -> messages.Challenge:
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
            before = next(iter(await game_log.read(connection, row.rematch_of)), None)
            if not isinstance(before, Created):
                raise Refused("challenge_gone", "The game before it has been cleared away.")
            policy = policy_of(before)
            # An older node would abort the game after a challenge's shorter wait.
            friends = policy.rematch_between_friends and self._heartbeat.all_read(2)
            terms = replace(terms, source=policy.rematch_source, between_friends=friends)
            # Once a game has been played on, its rematch goes back to the empty board.
            afresh = before.position and await rows.was_played_on(connection, row.rematch_of)
            position = row.position or (None if afresh else before.position)
            terms = replace(terms, level=before.level, position=position)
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
        return await self._announce(transaction, row)

    async def _close(
        self, transaction: Transaction, row: ChallengeRow, status: messages.ChallengeStatus
    ) -> None:
        row = row._replace(status=status)
        await rows.settle(transaction.connection, row)
        await self._announce(transaction, row)

    async def _announce(self, transaction: Transaction, row: ChallengeRow) -> messages.Challenge:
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

    async def _notify(self, transaction: Transaction, row: ChallengeRow) -> None:
        """A challenge is in its recipient's inbox for as long as it is open."""
        limits = self._limits
        notice = Notice(
            row.opponent_id,
            "challenge",
            subject=row.id,
            detail="rematch" if row.rematch_of else "",
            path=f"/game/{row.rematch_of}" if row.rematch_of else "/",
            game_id=row.rematch_of,
            other_id=row.challenger_id,
            lasts_ms=limits.slow_challenge_open_ms
            if row.days_per_move
            else limits.challenge_open_ms,
        )
        if row.status == "open":
            await self._inbox.notify(transaction, [notice])
        else:
            await self._inbox.notify(transaction, withdrawn=[notice])


def _rematch_of(game: Game, player_id: str) -> ChallengeRow:
    side = game.side_of(player_id)
    if side is None:
        raise Refused("not_a_player", "Only a game's players can ask for a rematch.")
    if game.status != "ended":
        raise Refused("game_not_over", "A rematch has to wait until the game is over.")
    if not (other := game.player(opponent(side))):
        raise Refused("not_eligible", "That game had no opponent.")
    control = game.terms.time_control
    return ChallengeRow(
        id=new_id(),
        status="open",
        challenger_id=player_id,
        opponent_id=other,
        variant=game.terms.variant,
        initial=control.initial if control else None,
        increment=control.increment if control else None,
        rated=game.terms.rated,
        side=opponent(side),
        rematch_of=game.id,
        game_id=None,
        created_at=game.at,
        days_per_move=game.terms.days_per_move,
    )


async def _own(connection: AsyncConnection, player_id: str, challenge_id: str) -> ChallengeRow:
    """To anyone but its two players, a challenge does not exist."""
    row = await rows.lock(connection, challenge_id)
    if not row or player_id not in (row.challenger_id, row.opponent_id):
        raise Refused("not_found", "There is no such challenge.")
    return row


def _still_open(row: ChallengeRow) -> ChallengeRow:
    if row.status != "open":
        raise Refused("challenge_gone", f"That challenge was {row.status}.")
    return row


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
