"""The engine's best moves in a position, and who may ask for them."""

from jare_engine.ai.solver.values import is_solvable
from jare_server.games.fair_play import check_not_playing, finished_game
from jare_server.games.positions import read_position
from jare_server.games.slow_fair_play import check_not_from_slow_game
from jare_server.runtime.searches import Analyse
from jare_server.runtime.services import Runtime
from jare_server.runtime.workers import Priority

from .limits import AnalysisLimits
from .messages import Analysis, AnalysisRequest, EngineLine, Exact
from .results import best_of, result_for
from .review import evaluation

ANALYSIS_MS = 300


class Analyser:
    def __init__(self, runtime: Runtime, limits: AnalysisLimits) -> None:
        self._limits = limits
        self._runtime = runtime
        self._database = runtime.database
        self._workers = runtime.workers
        self._limiter = runtime.limiter

    async def analyse(self, player_id: str, address: str, request: AnalysisRequest) -> Analysis:
        position = read_position(request.variant, request.position)
        async with self._database.read() as connection:
            if request.game:
                await finished_game(connection, request.game)
            await check_not_playing(connection, player_id)
        await check_not_from_slow_game(self._runtime, player_id, position)
        if outcome := position.outcome(draw_limits=request.draw_limits):
            ended = Exact(result_for(position.turn, outcome.winner), {})
            solved = request.draw_limits and is_solvable(position.variant)
            return Analysis([], ended if solved else None)
        self._limiter.spend(self._limits.analyses_per_player, player_id)
        self._limiter.spend(self._limits.analyses_per_address, address)
        search = Analyse(
            request.variant,
            str(position),
            ANALYSIS_MS,
            lines=request.lines,
            draw_limits=request.draw_limits,
            exact=request.draw_limits,
        )
        answer = await self._workers.ask(search, Priority.QUESTION, player_id)
        return Analysis(
            [
                EngineLine(list(n.moves), evaluation(position.turn, n.score, n.win_in), n.depth)
                for n in answer.lines
            ],
            Exact(best_of(answer.results), answer.results) if answer.results else None,
        )
