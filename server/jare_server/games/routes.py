"""Routes for starting, reading and moving in a game."""

from contextlib import suppress

from fastapi import Request, Response

from jare_server.accounts.routes import become_guest
from jare_server.accounts.sessions import Sessions
from jare_server.errors import not_signed_in
from jare_server.web.callers import Address, Caller
from jare_server.web.routing import Api

from . import commands
from .casual_games import CasualGames
from .decide import Repeated
from .messages import GuestGame, NewGame, NewMove, Snapshot
from .rooms import Rooms


def routes(games: CasualGames, rooms: Rooms, sessions: Sessions) -> Api:
    api = Api("Games")

    @api.post("/api/games")
    async def create_game(player: Caller, address: Address, body: NewGame) -> Snapshot:
        """Start a game against the computer or on one device, or invite a friend to one."""
        return await games.create(player, address, body)

    @api.post("/api/guests/games")
    async def create_guest_and_game(
        request: Request, response: Response, address: Address, body: NewGame
    ) -> GuestGame:
        """Become a new guest and start a game, which saves a round trip on a first visit."""
        guest = await become_guest(sessions, request, response)
        player = await sessions.identify(guest.token)
        if player is None:
            raise not_signed_in()
        return GuestGame(guest.token, guest.player, await games.create(player, address, body))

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
