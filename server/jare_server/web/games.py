"""Routes for starting and reading a game."""

from jare_server.protocol.play import Hint, NewGame
from jare_server.protocol.shapes import Snapshot
from jare_server.services.computer import Computer
from jare_server.services.games import Games
from jare_server.services.rooms import Rooms

from .callers import Address, Caller
from .routing import Api


def routes(games: Games, rooms: Rooms, computer: Computer) -> Api:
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

    @api.post("/api/games/{game_id}/hint")
    async def get_hint(game_id: str, player: Caller) -> Hint:
        """A good move, on your turn in a game against the computer."""
        return await computer.hint(player, game_id)

    return api
