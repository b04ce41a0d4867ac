"""The route for reporting a player."""

from jare_server.web.callers import Address, Caller
from jare_server.web.routing import Api

from .messages import NewReport
from .reports import Reports


def routes(reports: Reports) -> Api:
    api = Api("Conduct")

    @api.post("/api/reports")
    async def report_player(player: Caller, address: Address, body: NewReport) -> None:
        """Report a player to the site's operator, who can then read the chat of `game`."""
        await reports.file(player, address, body)

    return api
