"""The route for reading a chat. Lines are sent on the socket."""

from jare_server.web.callers import Caller
from jare_server.web.routing import Api

from .chat import Chat
from .messages import ChatLog


def routes(chat: Chat) -> Api:
    api = Api("Lobby")

    @api.get("/api/games/{game_id}/chat")
    async def get_chat(game_id: str, player: Caller) -> ChatLog:
        """The latest lines of a game's chat, for its players only."""
        return await chat.log(player.id, game_id)

    return api
