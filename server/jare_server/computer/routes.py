"""The routes for hints, and for the levels on offer."""

from jare_server.web.callers import Caller
from jare_server.web.routing import Api

from .computer import Computer
from .messages import ComputerView, Hint


def routes(computer: Computer) -> Api:
    api = Api("Games")

    @api.get("/api/computer")
    async def get_computer() -> ComputerView:
        """The variants in which this server offers level 9, Perfect."""
        return await computer.view()

    @api.post("/api/games/{game_id}/hint")
    async def get_hint(game_id: str, player: Caller) -> Hint:
        """A good move, on your turn in a game against the computer."""
        return await computer.hint(player, game_id)

    return api
