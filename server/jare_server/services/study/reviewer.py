"""Computing reviews. The queue is in the database, so any node finishes what another began."""

import asyncio
from contextlib import suppress

from jare_engine import Position
from jare_server.domain.replay import course
from jare_server.domain.review import Finding, report
from jare_server.domain.turning_point import Verdict
from jare_server.store import log as game_log
from jare_server.store import reviews as store
from jare_server.store.database import Database, Unavailable
from jare_server.tasks import Tasks, doze, every
from jare_server.worker.jobs import Analyse

from ..heartbeat import LIVE_MS, Heartbeat
from ..ids import new_id
from ..workers import Priority, Workers

# A search stops at whichever comes first. The time is the longest that a live move waits for it.
SEARCH_NODES = 250_000
SEARCH_MS = 100
# A longer game gets shorter searches, down to a tenth, so that it cannot hog a worker.
FULL_EFFORT_MOVES = 300
POLL_S = 1.0
SAVE_S = 0.4


class Reviewer:
    def __init__(self, database: Database, heartbeat: Heartbeat, workers: Workers) -> None:
        self._database = database
        self._heartbeat = heartbeat
        self._workers = workers
        self._tasks = Tasks()
        self._woken = asyncio.Event()

    async def run(self) -> None:
        try:
            if self._workers.count:
                await every(0, self._take_due)
        finally:
            await self._tasks.close()

    def wake(self) -> None:
        self._woken.set()

    async def _take_due(self) -> None:
        await doze(POLL_S, self._woken)
        # One more than there are workers, so that a long review does not hold up a short one.
        if (room := self._workers.count + 1 - len(self._tasks)) <= 0:
            return
        async with self._database.read() as connection:
            game_ids = await store.due(connection, self._heartbeat.now(), room)
        for game_id in game_ids:
            holder, now = new_id(), self._heartbeat.now()
            async with self._database.write() as connection:
                findings = await store.take(connection, game_id, holder, now, now + LIVE_MS)
            if findings is not None:
                task = self._tasks.spawn(self._hold(game_id, holder, findings))
                task.add_done_callback(lambda _: self.wake())

    async def _hold(self, game_id: str, holder: str, findings: list[Finding]) -> None:
        """Saves progress apart from the searches, since they may wait long for a worker."""
        work = asyncio.create_task(self._review(game_id, findings))
        try:
            while not (await asyncio.wait([work], timeout=SAVE_S))[0]:
                with suppress(Unavailable):
                    async with self._database.write() as connection:
                        until = self._heartbeat.now() + LIVE_MS
                        if not await store.save(connection, game_id, holder, findings, until):
                            return
            work.result()
        finally:
            work.cancel()
            await asyncio.wait([work])

    async def _review(self, game_id: str, findings: list[Finding]) -> None:
        async with self._database.read() as connection:
            log = await game_log.read(connection, game_id)
        played = await asyncio.to_thread(course, log)
        effort = max(0.1, FULL_EFFORT_MOVES / max(FULL_EFFORT_MOVES, len(played.moves)))

        async def search(position: Position, only: list[str] | None = None) -> list[Verdict]:
            job = Analyse(
                position.variant.id,
                str(position),
                round(SEARCH_MS * effort),
                lines=len(only) if only else 1,
                nodes=round(SEARCH_NODES * effort),
                only=only,
                draw_limits=played.terms.source != "import",
            )
            answer = await self._workers.ask(job, Priority.REVIEW, game_id)
            return [Verdict(line.moves, line.score, line.win_in) for line in answer.lines]

        for index in range(len(findings), len(played.moves)):
            position, move = played.positions[index], played.moves[index].move
            verdicts = await search(position)
            if verdicts[0].moves[0] != move:
                # Scores from different depths differ by more than many a mistake does.
                verdicts = await search(position, [verdicts[0].moves[0], move])
            findings.append(Finding(verdicts[0], next(v for v in verdicts if v.moves[0] == move)))
        winner = played.ending.winner if played.ending else None
        finished = await asyncio.to_thread(report, played.positions, findings, winner)
        async with self._database.write() as connection:
            await store.finish(connection, game_id, finished)
