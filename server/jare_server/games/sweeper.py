"""Looks at the games that are due, so that they end, or go on, with nobody watching."""

import asyncio
from collections.abc import Callable

from jare_server.runtime.services import Runtime
from jare_server.runtime.tasks import every

from . import commands, deadlines
from .game import Game
from .queries import games
from .replays import Unreadable
from .rooms import Rooms

SWEEP_S = 0.5
BATCH = 200
# A game that this node cannot read is passed over for this long, or such games would fill a batch.
UNREADABLE_MS = 60_000


class Sweeper:
    """Every node sweeps. Two that look at one game at once agree, so nothing is leased.

    `on_swept` is told of each game that was looked at.
    """

    def __init__(self, runtime: Runtime, rooms: Rooms) -> None:
        self._database = runtime.database
        self._heartbeat = runtime.heartbeat
        self._rooms = rooms
        self._unreadable_at: dict[str, int] = {}
        self.on_swept: list[Callable[[Game], None]] = []

    async def run(self) -> None:
        await every(SWEEP_S, self._sweep_all)

    async def _sweep_all(self) -> None:
        while self._heartbeat.fresh and await self._sweep() > BATCH // 2:
            pass

    async def _sweep(self) -> int:
        """Looks at one batch, and gives the number of games dealt with."""
        now = self._heartbeat.now()
        unreadable = self._unreadable_at = {
            game_id: at for game_id, at in self._unreadable_at.items() if now - at < UNREADABLE_MS
        }
        async with self._database.read() as connection:
            found = await games.due(connection, now, BATCH + len(unreadable))
        due = {game_id: at for game_id, at in found.items() if game_id not in unreadable}
        ticks = (self._rooms.execute(game_id, commands.Tick()) for game_id in due)
        results = await asyncio.gather(*ticks, return_exceptions=True)
        for game_id, result in zip(due, results, strict=True):
            if isinstance(result, Unreadable):
                unreadable[game_id] = now
        # One that failed stays due, for the next sweep or for a node that can read it.
        ticked = [game for game in results if isinstance(game, Game)]
        changes = {}
        for game in ticked:
            for listener in self.on_swept:
                listener(game)
            if check_at := deadlines.check_at(game, now, self._heartbeat.outages):
                changes[game.id] = (due[game.id], check_at)
        if changes:
            async with self._database.write() as connection:
                await games.rearm(connection, changes)
        return len(ticked)
