"""Routes for starting and reading a game."""

from jare_server.web.callers import Address, Caller
from jare_server.web.routing import Api

from .casual_games import CasualGames
from .messages import NewGame, Snapshot
from .rooms import Rooms


def routes(games: CasualGames, rooms: Rooms) -> Api:
    api = Api("Games")

    @api.post("/api/games")
    async def create_game(player: Caller, address: Address, body: NewGame) -> Snapshot:
        """Start a game against the computer or on one device, or invite a friend to one."""
        return await games.create(player, address, body)

    @api.get("/api/games/{game_id}")
    async def get_game(game_id: str) -> Snapshot:
        """A game as it stands."""
        return await rooms.snapshot(game_id)

    @api.post("/api/games/{game_id}/join")
    async def join_game(game_id: str, player: Caller) -> Snapshot:
        """Take the free seat. Harmless to repeat."""
        return await games.join(player, game_id)

    return api
