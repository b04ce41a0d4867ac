"""Routes for analysis and reviews."""

from jare_server.runtime.offload import Offload
from jare_server.web.callers import Address, Caller, Visitor
from jare_server.web.routing import Api

from .analyser import Analyser
from .lines import follow
from .messages import Analysis, AnalysisRequest, Line, LineView, Review
from .reviews import Reviews


def routes(analyser: Analyser, reviews: Reviews, offload: Offload) -> Api:
    api = Api("Analysis")

    @api.post("/api/positions")
    async def follow_line(body: Line) -> LineView:
        """Play moves by the rules, outside any game."""
        return await offload.run(len(body.moves), follow, body)

    @api.post("/api/analysis")
    async def analyse_position(player: Caller, address: Address, body: AnalysisRequest) -> Analysis:
        """The best three moves, and exact results. Refused while you are playing another player."""
        return await analyser.analyse(player.id, address, body)

    @api.post("/api/games/{game_id}/review")
    async def start_review(game_id: str, player: Caller, address: Address) -> Review:
        """Have the engine review a finished game. Harmless to repeat."""
        return await reviews.start(player.id, address, game_id)

    @api.get("/api/games/{game_id}/review")
    async def get_review(game_id: str, visitor: Visitor) -> Review:
        """A review's progress, or its report. Refused while you are playing another player."""
        return await reviews.read(visitor.id if visitor else None, game_id)

    return api
