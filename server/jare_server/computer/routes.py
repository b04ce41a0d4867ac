"""The route for hints."""

from jare_server.web.callers import Caller
from jare_server.web.routing import Api

from .computer import Computer
from .messages import Hint


def routes(computer: Computer) -> Api:
    api = Api("Games")

    @api.post("/api/games/{game_id}/hint")
    async def get_hint(game_id: str, player: Caller) -> Hint:
        """A good move, on your turn in a game against the computer."""
        return await computer.hint(player, game_id)

    return api
