"""Filing a report about a player."""

from jare_server.accounts.standing import check_is_another
from jare_server.errors import Refused
from jare_server.games.queries.games import played_in
from jare_server.runtime.ids import new_id
from jare_server.runtime.services import Runtime
from jare_server.web.hub import Identity

from .limits import ModerationLimits
from .messages import NewReport
from .queries import reports


class Reports:
    def __init__(self, runtime: Runtime, limits: ModerationLimits) -> None:
        self._limits = limits
        self._database = runtime.database
        self._heartbeat = runtime.heartbeat
        self._limiter = runtime.limiter

    async def file(self, player: Identity, address: str, request: NewReport) -> None:
        self._limiter.spend(self._limits.reports_per_player, player.id)
        self._limiter.spend(self._limits.reports_per_address, address)
        report = reports.Report(
            new_id(),
            player.id,
            request.player,
            request.reason,
            request.game,
            request.text,
            self._heartbeat.now(),
        )
        async with self._database.write() as connection:
            await check_is_another(connection, player.id, request.player)
            if request.game and not await played_in(connection, request.player, request.game):
                raise Refused("not_found", "That player has no such game.")
            await reports.add(connection, report)
