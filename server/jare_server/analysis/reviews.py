"""Asking for a game's review, and reading it back."""

from sqlalchemy.ext.asyncio import AsyncConnection

from jare_server.errors import Refused
from jare_server.games.fair_play import check_not_playing, finished_game
from jare_server.games.slow_fair_play import check_not_copy_of_slow_game
from jare_server.runtime import job_queries
from jare_server.runtime.services import Runtime

from . import queries
from .limits import AnalysisLimits
from .messages import Review
from .reviewer import REVIEW_JOB


class Reviews:
    def __init__(self, runtime: Runtime, limits: AnalysisLimits) -> None:
        self._limits = limits
        self._runtime = runtime
        self._database = runtime.database
        self._transaction = runtime.transaction
        self._limiter = runtime.limiter
        self._offload = runtime.offload
        self._jobs = runtime.jobs
        self._workers = runtime.workers

    async def read(self, player_id: str | None, game_id: str) -> Review:
        """Gives a finished game's review, or its progress.

        A visitor with no session has no game to cheat in, and reading costs no search.
        """
        async with self._database.read() as connection:
            row = await finished_game(connection, game_id)
            if player_id:
                await check_not_playing(connection, player_id)
            stored = await queries.read(connection, game_id)
        if stored and stored.report:
            self._offload.charge(stored.total)
        return stored or Review("none", 0, row.move_count, None)

    async def start(self, player_id: str, address: str, game_id: str) -> Review:
        """Queues the game's review, unless it has been asked for before."""
        known = await self.read(player_id, game_id)
        if known.status != "none":
            return known
        self._workers.check_can_search()
        self._limiter.spend(self._limits.reviews_per_player, player_id)
        self._limiter.spend(self._limits.reviews_per_address, address)
        async with self._database.read() as connection:
            variant = (await finished_game(connection, game_id)).variant
        await check_not_copy_of_slow_game(self._runtime, player_id, game_id, variant)
        async with self._transaction() as transaction:
            connection = transaction.connection
            await self._check_has_room(connection, player_id)
            await queries.create(connection, game_id, known.total)
            await self._jobs.add(transaction, REVIEW_JOB, game_id, player_id)
        return Review("running", 0, known.total, None)

    async def _check_has_room(self, connection: AsyncConnection, player_id: str) -> None:
        most, share = self._limits.max_waiting_reviews, self._limits.share_of_reviews
        free = most - await job_queries.count(connection, REVIEW_JOB)
        if await job_queries.count(connection, REVIEW_JOB, player_id) >= share * free:
            raise Refused(
                "computer_busy",
                f"Too many reviews are waiting. The limit is {most}, and for one player {share:.0%}"
                " of the free places. Try again shortly.",
            )
