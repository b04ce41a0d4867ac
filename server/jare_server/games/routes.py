"""Routes for starting, reading and moving in a game."""

from contextlib import suppress

from jare_server.web.callers import Address, Caller
from jare_server.web.routing import Api

from . import commands
from .casual_games import CasualGames
from .decide import Repeated
from .messages import NewGame, NewMove, Snapshot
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

    @api.post("/api/games/{game_id}/moves")
    async def play_move(game_id: str, player: Caller, body: NewMove) -> Snapshot:
        """Play a move in any game, judged as on the socket. Sending it again plays it once."""
        with suppress(Repeated):
            await rooms.execute(game_id, commands.Move(player.id, body.seq, body.move))
        return await rooms.snapshot(game_id)

    return api
