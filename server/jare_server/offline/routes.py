"""The route for games that were played offline."""

from jare_server.web.callers import Address, Caller
from jare_server.web.routing import Api

from .messages import OfflineGame, Uploaded
from .uploads import Uploads


def routes(uploads: Uploads) -> Api:
    api = Api("Records")

    @api.post("/api/offline-games")
    async def upload_offline_game(body: OfflineGame, player: Caller, address: Address) -> Uploaded:
        """Store a finished game that was played on your device. It is harmless to repeat."""
        return await uploads.add(player.id, address, body)

    return api
