"""What one player can do about another: block them, or report them."""

from sqlalchemy.ext.asyncio import AsyncConnection

from jare_server.protocol.accounts import NewReport
from jare_server.protocol.errors import Refused
from jare_server.protocol.shapes import PlayerView
from jare_server.store import conduct, games, players, seeks
from jare_server.store.database import Database

from ..heartbeat import Heartbeat
from ..hub import Identity
from ..ids import new_id
from ..limits import Limits, Rate

MAX_BLOCKS = 1_000
BLOCKS = Rate("changes to your blocks", burst=60, per_second=1)
REPORTS_PER_PLAYER = Rate("reports", burst=10, per_second=1 / 600)
REPORTS_PER_ADDRESS = Rate("reports from this address", burst=100, per_second=1 / 60)


class Conduct:
    def __init__(self, database: Database, heartbeat: Heartbeat, limits: Limits) -> None:
        self._database = database
        self._heartbeat = heartbeat
        self._limits = limits

    async def blocked(self, player: Identity) -> list[PlayerView]:
        async with self._database.read() as connection:
            return await conduct.blocked_by(connection, player.id)

    async def block(self, player: Identity, other_id: str) -> None:
        self._limits.spend(BLOCKS, player.id)
        async with self._database.write() as connection:
            await _check_other(connection, player, other_id)
            rest = [p for p in await conduct.blocked_by(connection, player.id) if p.id != other_id]
            self._limits.cap(len(rest), MAX_BLOCKS, "forbidden", "blocked players")
            await conduct.block(connection, player.id, other_id)

    async def unblock(self, player: Identity, other_id: str) -> None:
        self._limits.spend(BLOCKS, player.id)
        async with self._database.write() as connection:
            await conduct.unblock(connection, player.id, other_id)
            await seeks.reconcile(connection, (player.id, other_id))

    async def report(self, player: Identity, address: str, request: NewReport) -> None:
        self._limits.spend(REPORTS_PER_PLAYER, player.id)
        self._limits.spend(REPORTS_PER_ADDRESS, address)
        report = conduct.Report(
            new_id(),
            player.id,
            request.player,
            request.reason,
            request.game,
            request.text,
            self._heartbeat.now(),
        )
        async with self._database.write() as connection:
            await _check_other(connection, player, request.player)
            if request.game and not await games.played_in(connection, request.player, request.game):
                raise Refused("not_found", "That player has no such game.")
            await conduct.file_report(connection, report)


async def _check_other(connection: AsyncConnection, player: Identity, other_id: str) -> None:
    if other_id == player.id:
        raise Refused("bad_request", "That player is you.")
    other = await players.by_id(connection, other_id)
    if not other or other.kind == "deleted":
        raise Refused("not_found", "There is no such player.")
