"""Stores each uploaded game once."""

from jare_server.errors import Refused
from jare_server.games import commands
from jare_server.games.decide import check_superseded
from jare_server.games.game import Game
from jare_server.games.packer import Packer
from jare_server.games.queries.games import find, unlist
from jare_server.games.rooms import Rooms
from jare_server.runtime.services import Runtime

from .checking import checked
from .limits import OfflineLimits
from .messages import OfflineGame, Uploaded


class Uploads:
    def __init__(
        self, runtime: Runtime, limits: OfflineLimits, rooms: Rooms, packer: Packer
    ) -> None:
        self._packer = packer
        self._runtime = runtime
        self._limits = limits
        self._rooms = rooms

    async def add(self, player_id: str, address: str, upload: OfflineGame) -> Uploaded:
        runtime = self._runtime
        runtime.limiter.spend(self._limits.per_player, player_id)
        runtime.limiter.spend(self._limits.per_address, address)
        now = runtime.heartbeat.now()
        game, log = await runtime.offload.run(len(upload.moves), checked, upload, player_id, now)
        runtime.heartbeat.check_all_read(game.terms.format)
        async with runtime.database.write() as connection:
            if not await self._packer.store_finished(connection, game, log):
                row = await find(connection, game.id)
                ending = str(game.position), len(game.moves), game.winner
                if not row or (row.position, row.move_count, row.winner) != ending:
                    raise Refused("bad_record", "Another game has that key.", cause="key_taken")
        if before := upload.continues:
            try:
                await self._drop_copy(before.game, commands.Supersede(player_id, before.seq), game)
            except Refused as refused:
                # Otherwise it has gone, or been played further, and stays as it is.
                if refused.problem.code == "unavailable":
                    raise
        return Uploaded(game.id)

    async def _drop_copy(self, copy_id: str, command: commands.Supersede, uploaded: Game) -> None:
        """Takes the online start of a game off the lists, even if it has ended meanwhile."""
        try:
            copy = await self._rooms.execute(copy_id, command)
        except Refused as refused:
            if refused.problem.code != "game_over":
                raise
            copy = await self._rooms.current(copy_id)
        check_superseded(copy, command)
        ran_out = copy.reason in ("timeout", "unfinished")
        if copy.seq > command.seq and (ran_out or copy.moves == uploaded.moves):
            async with self._runtime.database.write() as connection:
                await unlist(connection, copy_id)
