"""Computes reviews, as jobs. Progress is saved, so any node finishes what another began."""

import time
from contextlib import suppress

import msgspec

from jare_server.games.game import Game
from jare_server.games.replays import replayed
from jare_server.runtime.database import Unavailable
from jare_server.runtime.job_queries import Job
from jare_server.runtime.searches import Analyse, Answer
from jare_server.runtime.services import Runtime
from jare_server.runtime.workers import Priority

from . import queries
from .limits import AnalysisLimits
from .messages import ReviewProgress
from .progress import ProgressFeed
from .results import exact_move
from .review import Finding, encoded_report, to_review
from .turning_point import Verdict

REVIEW_JOB = "review"
# A longer game gets shorter searches, down to a tenth, so that it cannot hog a worker.
FULL_EFFORT_MOVES = 300
SAVE_S = 0.4


class Reviewer:
    def __init__(self, runtime: Runtime, limits: AnalysisLimits, feed: ProgressFeed) -> None:
        self._feed = feed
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
        game, positions, within_rules = await replayed(self._runtime, job.key, to_review)
        total = len(game.moves)
        began = saved_at = time.monotonic()
        for index in range(len(findings), total):
            move, exact = game.moves[index], index < within_rules
            findings.append(await self._judge(game, positions[index], move, exact=exact))
            turn_over = time.monotonic() - began > self._limits.review_turn_s
            if turn_over or time.monotonic() - saved_at > SAVE_S:
                with suppress(Unavailable):
                    async with self._database.write() as connection:
                        await queries.save(connection, job.key, findings)
                    self._feed.tell(ReviewProgress(job.key, "running", len(findings), total))
                saved_at = time.monotonic()
            if turn_over:
                if await self._jobs.give_way(job):
                    return
                began = time.monotonic()
        encoded = msgspec.json.encode(findings)
        finished = await replayed(self._runtime, job.key, encoded_report, encoded)
        async with self._jobs.finishing(job) as transaction:
            await queries.finish(transaction.connection, job.key, finished)
        self._feed.tell(ReviewProgress(job.key, "done", total, total))

    async def adopt_old_requests(self) -> None:
        """Makes jobs of the reviews that a node of format 1 queued and left unfinished."""
        async with self._database.read() as connection:
            game_ids = await queries.overdue_in_old_queue(connection, self._heartbeat.now())
        for game_id in game_ids:
            async with self._transaction() as transaction:
                await queries.leave_old_queue(transaction.connection, game_id)
                await self._jobs.add(transaction, REVIEW_JOB, game_id)

    async def _judge(self, game: Game, position: str, move: str, *, exact: bool) -> Finding:
        """Scores the best move in a position, and the one played. `exact` asks the tables too."""
        answer = await self._search(game, position, exact=exact)
        known = exact_move(move, answer.results) if answer.results else None
        best = answer.lines[0].moves[0]
        if best != move:
            # Scores from different depths differ by more than many a mistake does.
            answer = await self._search(game, position, [best, move])
        verdicts = {n.moves[0]: Verdict(n.moves, n.score, n.win_in) for n in answer.lines}
        if not (known and known.kept_by):
            best = answer.lines[0].moves[0]
        return Finding(verdicts[best], verdicts[move], known)

    async def _search(
        self, game: Game, position: str, only: list[str] | None = None, *, exact: bool = False
    ) -> Answer:
        effort = max(0.1, FULL_EFFORT_MOVES / max(FULL_EFFORT_MOVES, len(game.moves)))
        search = Analyse(
            game.terms.variant,
            position,
            round(self._limits.review_search_ms * effort),
            lines=len(only) if only else 1,
            nodes=round(self._limits.review_search_nodes * effort),
            only=only,
            draw_limits=game.draw_limits,
            exact=exact,
        )
        return await self._workers.ask(search, Priority.REVIEW, game.id)
