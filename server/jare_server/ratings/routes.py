"""Routes for rating histories and leaderboards."""

from jare_server.accounts.messages import Players
from jare_server.accounts.queries.players import named
from jare_server.runtime.services import Runtime
from jare_server.vocabulary import VariantId
from jare_server.web.routing import Api, NameInPath

from . import queries
from .messages import RatingHistory

LEADERBOARD_SIZE = 100
HISTORY_POINTS = 500


def routes(runtime: Runtime) -> Api:
    api = Api("Players")

    @api.get("/api/players/{name}/ratings/{variant}")
    async def get_rating_history(name: NameInPath, variant: VariantId) -> RatingHistory:
        """The rating after each of the latest 500 rated games."""
        async with runtime.database.read() as connection:
            player = await named(connection, name)
            points = await queries.history(connection, player.id, variant, HISTORY_POINTS)
        return RatingHistory(points)

    @api.get("/api/leaderboards/{variant}")
    async def get_leaderboard(variant: VariantId) -> Players:
        """The 100 highest ratings, without bots. A provisional one needs 12 games, one recent."""
        async with runtime.database.read() as connection:
            now = runtime.heartbeat.now()
            return Players(await queries.leaders(connection, variant, now, LEADERBOARD_SIZE))

    return api
