"""Routes for challenges, rematches and chat."""

from jare_server.protocol.lobby import Challenge, Challenges, ChatLog, NewChallenge, Series
from jare_server.protocol.shapes import Snapshot
from jare_server.services.lobby import Lobby

from .callers import Address, Caller
from .routing import Api


def routes(lobby: Lobby) -> Api:
    api, challenges = Api("Lobby"), lobby.challenges

    @api.get("/api/challenges")
    async def list_challenges(player: Caller) -> Challenges:
        """The open challenges to and from you, oldest first."""
        return await challenges.open_for(player.id)

    @api.post("/api/challenges")
    async def create_challenge(player: Caller, address: Address, body: NewChallenge) -> Challenge:
        """Challenge an account by its name. It replaces your earlier challenge to them."""
        return await challenges.make(player.id, address, body)

    @api.post("/api/challenges/{challenge_id}/accept")
    async def accept_challenge(challenge_id: str, player: Caller, address: Address) -> Snapshot:
        """Start the game that you were challenged to. Harmless to repeat."""
        return await challenges.accept(player.id, address, challenge_id)

    @api.delete("/api/challenges/{challenge_id}")
    async def dismiss_challenge(challenge_id: str, player: Caller) -> None:
        """Decline a challenge to you, or withdraw your own."""
        await challenges.dismiss(player.id, challenge_id)

    @api.post("/api/games/{game_id}/rematch")
    async def ask_for_rematch(game_id: str, player: Caller, address: Address) -> Challenge:
        """Offer the same game with the sides swapped, or accept your opponent's offer."""
        return await challenges.rematch(player.id, address, game_id)

    @api.get("/api/games/{game_id}/series")
    async def get_series(game_id: str) -> Series:
        """The running score over a game and the rematches that led to it."""
        return await challenges.series(game_id)

    @api.get("/api/games/{game_id}/chat")
    async def get_chat(game_id: str, player: Caller) -> ChatLog:
        """The latest lines of a game's chat, for its players only."""
        return await lobby.chat.log(player.id, game_id)

    return api
