"""The engine's opinions, and who may have them: reviews of games and analysis of positions."""

from sqlalchemy.ext.asyncio import AsyncConnection

from jare_server.domain.lines import read_position
from jare_server.domain.review import evaluation
from jare_server.protocol.errors import Refused
from jare_server.protocol.study import Analysis, AnalysisRequest, EngineLine, Review
from jare_server.store import reviews
from jare_server.store.archive import GameRow, find
from jare_server.store.database import Database
from jare_server.worker.jobs import Analyse

from ..fair_play import check_not_playing
from ..heartbeat import Heartbeat
from ..limits import Limits, Rate
from ..workers import Priority, Workers
from .reviewer import Reviewer

ANALYSIS_MS = 300
ANALYSIS_LINES = 3
# Few enough that analysis never fills the queue that live moves need.
MAX_WAITING_ANALYSES = 50
MAX_WAITING_REVIEWS = 100
ANALYSES_PER_PLAYER = Rate("analyses", burst=120, per_second=1)
ANALYSES_PER_ADDRESS = Rate("analyses from this address", burst=2_000, per_second=10)
REVIEWS_PER_PLAYER = Rate("new reviews", burst=20, per_second=1 / 30)
REVIEWS_PER_ADDRESS = Rate("new reviews from this address", burst=300, per_second=0.5)


class Coach:
    def __init__(
        self,
        database: Database,
        heartbeat: Heartbeat,
        workers: Workers,
        reviewer: Reviewer,
        limits: Limits,
    ) -> None:
        self._database = database
        self._heartbeat = heartbeat
        self._workers = workers
        self._reviewer = reviewer
        self._limits = limits

    async def review(self, player_id: str | None, game_id: str) -> Review:
        """A visitor with no session has no game to cheat in, and reading costs no search."""
        async with self._database.read() as connection:
            row = await _finished_game(connection, game_id)
            if player_id:
                await check_not_playing(connection, player_id)
            stored = await reviews.read(connection, game_id)
        return stored or Review("none", 0, row.move_count, None)

    async def start_review(self, player_id: str, address: str, game_id: str) -> Review:
        known = await self.review(player_id, game_id)
        if known.status != "none":
            return known
        self._workers.check_can_search()
        self._limits.spend(REVIEWS_PER_PLAYER, player_id)
        self._limits.spend(REVIEWS_PER_ADDRESS, address)
        async with self._database.write() as connection:
            if await reviews.count_unfinished(connection) >= MAX_WAITING_REVIEWS:
                raise Refused("computer_busy", "Too many reviews are waiting. Try again shortly.")
            await reviews.request(connection, game_id, known.total, self._heartbeat.now())
        self._reviewer.wake()
        return Review("running", 0, known.total, None)

    async def analyse(self, player_id: str, address: str, request: AnalysisRequest) -> Analysis:
        position = read_position(request.variant, request.position)
        async with self._database.read() as connection:
            if request.game:
                await _finished_game(connection, request.game)
            await check_not_playing(connection, player_id)
        if position.outcome(draw_limits=request.draw_limits):
            return Analysis([])
        self._limits.spend(ANALYSES_PER_PLAYER, player_id)
        self._limits.spend(ANALYSES_PER_ADDRESS, address)
        self._workers.check_has_room(MAX_WAITING_ANALYSES)
        job = Analyse(
            request.variant,
            str(position),
            ANALYSIS_MS,
            lines=ANALYSIS_LINES,
            draw_limits=request.draw_limits,
        )
        answer = await self._workers.ask(job, Priority.QUESTION, player_id)
        return Analysis(
            [
                EngineLine(list(n.moves), evaluation(position.turn, n.score, n.win_in), n.depth)
                for n in answer.lines
            ]
        )


async def _finished_game(connection: AsyncConnection, game_id: str) -> GameRow:
    row = await find(connection, game_id)
    if row is None:
        raise Refused("not_found", "There is no such game.")
    if row.status != "ended":
        raise Refused("game_not_over", "The engine keeps quiet until the game is over.")
    return row
