"""Challenging a player by name, and answering or withdrawing any challenge."""

from collections.abc import Collection

from sqlalchemy.ext.asyncio import AsyncConnection

from jare_server.accounts.queries.players import named
from jare_server.errors import Refused
from jare_server.games.feature import GamesFeature
from jare_server.games.messages import Snapshot
from jare_server.games.terms import check_one_pace
from jare_server.runtime.ids import new_id
from jare_server.runtime.services import Runtime
from jare_server.runtime.transactions import Transaction

from . import messages
from .challenge_steps import ChallengeSteps
from .challenge_views import open_challenges
from .limits import MatchmakingLimits
from .queries import challenges as rows
from .queries.challenges import ChallengeRow

LAPSE_BATCH = 100


class ChallengeService:
    def __init__(
        self,
        runtime: Runtime,
        limits: MatchmakingLimits,
        games: GamesFeature,
        steps: ChallengeSteps,
    ) -> None:
        self._limits = limits
        self._database = runtime.database
        self._heartbeat = runtime.heartbeat
        self._transaction = runtime.transaction
        self._limiter = runtime.limiter
        self._games = games
        self._steps = steps

    async def open_for(self, player_id: str) -> messages.Challenges:
        async with self._database.read() as connection:
            found = await open_challenges(connection, [player_id], self._heartbeat.now())
        return messages.Challenges(found[player_id])

    async def make(
        self, player_id: str, address: str, request: messages.NewChallenge
    ) -> messages.Challenge:
        """Opens a challenge, in place of any earlier one from this player to that one."""
        check_one_pace(request.time_control, request.days_per_move)
        await self._steps.admit(player_id, address)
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
            await self._steps.check_may_offer(transaction, row)
            await self._make_room(transaction, row)
            await self._steps.add(connection, row)
            return await self._steps.announce(transaction, row)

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
            game_id = row.game_id
            if not game_id:
                game_id = (await self._steps.start(transaction, _still_open(row), address)).game
        assert game_id
        return await self._games.rooms.snapshot(game_id)

    async def dismiss(self, player_id: str, challenge_id: str) -> None:
        """Declines a challenge to the player, or withdraws one of their own."""
        async with self._transaction() as transaction:
            row = _still_open(await _own(transaction.connection, player_id, challenge_id))
            declined = row.opponent_id == player_id
            if declined:
                await rows.mark_declined(transaction.connection, row.id, transaction.now)
            await self._steps.close(transaction, row, "declined" if declined else "withdrawn")

    async def lapse(self) -> None:
        """Withdraws the challenges that nobody has answered."""
        async with self._transaction() as transaction:
            made_before = transaction.now - self._limits.challenge_open_ms
            slow_made_before = transaction.now - self._limits.slow_challenge_open_ms
            for row in await rows.lock_unanswered(
                transaction.connection, made_before, slow_made_before, LAPSE_BATCH
            ):
                await self._steps.close(transaction, row, "withdrawn")
            await self._steps.clear_stale_notices(transaction)

    async def withdraw_all_for(self, player_id: str) -> None:
        """Ends the challenges to and from a player who is banned, or is about to be erased."""
        async with self._transaction() as transaction:
            for row in await rows.lock_open_for(transaction.connection, player_id):
                await self._steps.close(transaction, row, "withdrawn")

    async def withdraw_live_from(
        self, transaction: Transaction, player_ids: Collection[str]
    ) -> None:
        """Withdraws these players' own challenges to games that are not slow."""
        for row in await rows.lock_live_from(transaction.connection, player_ids):
            await self._steps.close(transaction, row, "withdrawn")

    async def _make_room(self, transaction: Transaction, new: ChallengeRow) -> None:
        """Withdraws the challenge that `new` replaces. Refuses if either player has too many."""
        connection, sent = transaction.connection, 0
        for row in await rows.open_for(connection, new.challenger_id):
            if row.opponent_id == new.opponent_id and not row.rematch_of:
                if (locked := await rows.lock(connection, row.id)) and locked.status == "open":
                    await self._steps.close(transaction, locked, "withdrawn")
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


async def _own(connection: AsyncConnection, player_id: str, challenge_id: str) -> ChallengeRow:
    """Locks the challenge. To anyone but its two players, it does not exist."""
    row = await rows.lock(connection, challenge_id)
    if not row or player_id not in (row.challenger_id, row.opponent_id):
        raise Refused("not_found", "There is no such challenge.")
    return row


def _still_open(row: ChallengeRow) -> ChallengeRow:
    if row.status != "open":
        raise Refused("challenge_gone", f"That challenge was {row.status}.")
    return row
