"""Notices that an opponent has left, and counts down to the claim.

The node of the player who waits keeps the count. Whenever it cannot be sure, as with Redis down,
the count starts again: doubt must never cost anyone a game.
"""

import asyncio
from collections.abc import Sequence
from typing import NamedTuple

from jare_engine import Side, opponent
from jare_server.runtime.services import Runtime
from jare_server.runtime.tasks import every
from jare_server.web.hub import encode
from jare_server.web.messages import Message

from . import deadlines, messages
from .limits import GameLimits
from .room import Room
from .rooms import Rooms
from .watchers import presence_key

# After a restart thousands are absent at once, and counting them down would slow their return.
REST_PER_ABSENCE_S = 0.001


class _Absence(NamedTuple):
    room: Room
    side: Side
    player: str
    # Time away before each side has moved never counts towards a claim.
    started: bool
    since: int


class Presence:
    def __init__(self, runtime: Runtime, limits: GameLimits, rooms: Rooms) -> None:
        self._limits = limits
        self._rooms = rooms
        self._bus = runtime.bus
        self._heartbeat = runtime.heartbeat
        self._absences: dict[str, _Absence] = {}
        self._announced: set[str] = set()

    async def run(self) -> None:
        await every(self._limits.presence_check_s, self._check)

    async def absent_ms(self, game_id: str, claimant: str) -> int | None:
        """How long the claimant's opponent has been gone, having made sure that they still are."""
        absence = self._absences.get(game_id)
        if absence is None or absence.player == claimant or not absence.started:
            return None
        confirmed = await self._still_absent([absence])
        return self._heartbeat.now() - confirmed[game_id].since if confirmed else None

    async def _check(self) -> None:
        now = self._heartbeat.now()
        suspects = [
            known if (known := self._absences.get(room.id)) and known[:4] == found[:4] else found
            for room in self._rooms.watched
            if (found := _missing_here(room, now))
        ]
        before, self._absences = self._absences, await self._still_absent(suspects)
        # A first miss is not announced, since a reload is back by the second.
        lasting = {
            id for id, absence in self._absences.items() if before.get(id, ())[:4] == absence[:4]
        }
        for game_id in self._announced - lasting:
            gone = before[game_id]
            back = messages.Present(game_id, gone.side)
            _tell(gone, back if gone.started else messages.Awaited(game_id, gone.side, False))
        self._announced = lasting
        for game_id in lasting:
            absence = self._absences[game_id]
            if not absence.started:
                _tell(absence, messages.Awaited(game_id, absence.side, True))
            elif (needed_ms := deadlines.claim_after_ms(absence.room.game)) is not None:
                left_ms = max(0, absence.since + needed_ms - self._heartbeat.now())
                _tell(absence, messages.Absent(game_id, absence.side, left_ms))
        await asyncio.sleep(len(self._absences) * REST_PER_ABSENCE_S)

    async def _still_absent(self, suspects: Sequence[_Absence]) -> dict[str, _Absence]:
        if not suspects or not self._heartbeat.fresh:
            return {}
        keys = [presence_key(absence.room.id, absence.player) for absence in suspects]
        elsewhere = await self._bus.present(keys, self._heartbeat.live_nodes)
        if elsewhere is None:
            return {}
        outages = self._heartbeat.outages
        return {
            absence.room.id: absence._replace(
                since=max(absence.since, _last_move_at(absence), outages[-1].end if outages else 0)
            )
            for absence, key in zip(suspects, keys, strict=True)
            if key not in elsewhere and absence.player not in absence.room.watchers.at_board
        }


def _missing_here(room: Room, now: int) -> _Absence | None:
    """The opponent of a player who is at this board on this node, if they are not here too."""
    game, here = room.game, room.watchers.at_board
    if len(here) != 1 or game.status != "playing" or game.policy.claim_after_ms is None:
        return None
    side = opponent("white" if game.white in here else "black")
    return _Absence(room, side, game.player(side) or "", game.started, now)


def _last_move_at(absence: _Absence) -> int:
    """A program may move without watching, and a move is as good a sign of life."""
    game = absence.room.game
    return game.active_at if game.movers[-1:] == (absence.side,) else 0


def _tell(absence: _Absence, message: Message) -> None:
    waiting = absence.room.game.player(opponent(absence.side)) or ""
    for client in absence.room.watchers.at_board.get(waiting, ()):
        client.send(encode(message))
