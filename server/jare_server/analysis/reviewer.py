"""Computes reviews, as jobs. Progress is saved, so any node finishes what another began."""

import time
from contextlib import suppress

import msgspec

from jare_server.games.game import Game
from jare_server.games.replays import replayed
from jare_server.runtime.database import Unavailable
from jare_server.runtime.job_queries import Job
from jare_server.runtime.searches import Analyse
from jare_server.runtime.services import Runtime
from jare_server.runtime.workers import Priority

from . import queries
from .limits import AnalysisLimits
from .review import Finding, encoded_report, state_and_positions
from .turning_point import Verdict

REVIEW_JOB = "review"
# A longer game gets shorter searches, down to a tenth, so that it cannot hog a worker.
FULL_EFFORT_MOVES = 300
SAVE_S = 0.4


class Reviewer:
    def __init__(self, runtime: Runtime, limits: AnalysisLimits) -> None:
        self._limits = limits
        self._runtime = runtime
        self._database = runtime.database
        self._heartbeat = runtime.heartbeat
        self._transaction = runtime.transaction
        self._jobs = runtime.jobs
        self._workers = runtime.workers

    async def review(self, job: Job) -> None:
        async with self._database.read() as connection:
            findings = await queries.findings(connection, job.key)
        if findings is None:
            # It is finished already, or its game has been cleared away.
            async with self._jobs.finishing(job):
                return
        game, positions = await replayed(self._runtime, job.key, state_and_positions)
        began = saved_at = time.monotonic()
        for index in range(len(findings), len(game.moves)):
            findings.append(await self._judge(game, positions[index], index))
            turn_over = time.monotonic() - began > self._limits.review_turn_s
            if turn_over or time.monotonic() - saved_at > SAVE_S:
                with suppress(Unavailable):
                    async with self._database.write() as connection:
                        await queries.save(connection, job.key, findings)
                saved_at = time.monotonic()
            if turn_over:
                if await self._jobs.give_way(job):
                    return
                began = time.monotonic()
        encoded = msgspec.json.encode(findings)
        finished = await replayed(self._runtime, job.key, encoded_report, encoded)
        async with self._jobs.finishing(job) as transaction:
            await queries.finish(transaction.connection, job.key, finished)

    async def adopt_old_requests(self) -> None:
        """Makes jobs of the reviews that a node of format 1 queued and left unfinished."""
        async with self._database.read() as connection:
            game_ids = await queries.overdue_in_old_queue(connection, self._heartbeat.now())
        for game_id in game_ids:
            async with self._transaction() as transaction:
                await queries.leave_old_queue(transaction.connection, game_id)
                await self._jobs.add(transaction, REVIEW_JOB, game_id)

    async def _judge(self, game: Game, position: str, index: int) -> Finding:
        """Scores the best move in a position, and the game's move with that index."""
        move = game.moves[index]
        verdicts = await self._search(game, position)
        if verdicts[0].moves[0] != move:
            # Scores from different depths differ by more than many a mistake does.
            verdicts = await self._search(game, position, [verdicts[0].moves[0], move])
        return Finding(verdicts[0], next(v for v in verdicts if v.moves[0] == move))

    async def _search(
        self, game: Game, position: str, only: list[str] | None = None
    ) -> list[Verdict]:
        effort = max(0.1, FULL_EFFORT_MOVES / max(FULL_EFFORT_MOVES, len(game.moves)))
        search = Analyse(
            game.terms.variant,
            position,
            round(self._limits.review_search_ms * effort),
            lines=len(only) if only else 1,
            nodes=round(self._limits.review_search_nodes * effort),
            only=only,
            draw_limits=game.draw_limits,
        )
        answer = await self._workers.ask(search, Priority.REVIEW, game.id)
        return [Verdict(line.moves, line.score, line.win_in) for line in answer.lines]
