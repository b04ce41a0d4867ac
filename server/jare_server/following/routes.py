"""Routes for following players."""

from jare_server.web.callers import Caller
from jare_server.web.routing import Api

from .following import Following
from .messages import FollowedPlayers


def routes(following: Following) -> Api:
    api = Api("Following")

    @api.get("/api/me/following")
    async def list_followed(player: Caller) -> FollowedPlayers:
        """The players whom you follow, by name, and whether each is online."""
        return await following.followed(player.id)

    @api.put("/api/me/following/{player_id}")
    async def follow(player_id: str, player: Caller) -> None:
        """Follow an account. Repeating it changes nothing."""
        await following.follow(player.id, player_id)

    @api.delete("/api/me/following/{player_id}")
    async def unfollow(player_id: str, player: Caller) -> None:
        """Stop following an account."""
        await following.unfollow(player.id, player_id)

    return api
