"""The replicas that this node keeps: opening them, keeping them current, and letting them go."""

import asyncio
import time
from collections.abc import Awaitable, Callable, Collection
from contextlib import suppress
from functools import partial
from typing import TypeVar

import msgspec
import structlog

from jare_server.domain import commands, deadlines
from jare_server.domain.game import Game
from jare_server.protocol import play
from jare_server.protocol.errors import Refused
from jare_server.protocol.shapes import Snapshot
from jare_server.store import log as game_log
from jare_server.store.database import Unavailable
from jare_server.store.log import UnknownEvent
from jare_server.tasks import Tasks, every

from . import views
from .heartbeat import BEAT_S
from .hub import RESTARTING, Client, encode
from .room import News, Parts, Room

log = structlog.get_logger()

# Lost news leaves no gap if it was the last, so every replica's head is checked this often.
HEADS_S = 2.0
# New subscriptions are checked sooner, a batch at a time.
SUBSCRIBED_S = 0.05

_decode_news = msgspec.json.Decoder(News).decode
_Result = TypeVar("_Result")


class Rooms:
    """A room lives while a socket watches it or a caller is using it."""

    def __init__(self, parts: Parts, tasks: Tasks) -> None:
        self._parts = parts
        self._heartbeat = parts.heartbeat
        self._tasks = tasks
        self._rooms: dict[str, Room] = {}
        self._timers: dict[str, tuple[int, asyncio.TimerHandle]] = {}
        self._just_subscribed: set[str] = set()
        self._subscribed = asyncio.Event()
        self._outages_seen = parts.heartbeat.outages

    def __len__(self) -> int:
        return len(self._rooms)

    @property
    def watched(self) -> list[Room]:
        return [room for room in self._rooms.values() if room.audience.clients]

    def head(self, game_id: str) -> int | None:
        room = self._rooms.get(game_id)
        return room.game.seq if room and room.loaded else None

    async def execute(self, game_id: str, command: commands.Command) -> Game:
        """Carries out a command, stamped now. Raises `Refused` or `Repeated`."""
        now, asked_at = self._heartbeat.now(), time.monotonic()

        async def run(room: Room) -> Game:
            await room.execute(command, now, asked_at)
            return room.game

        return await self._use(game_id, run)

    async def current(self, game_id: str) -> Game:
        """The game with all that any node has committed."""
        return await self._use_current(game_id, lambda room: room.game)

    async def snapshot(self, game_id: str) -> Snapshot:
        return await self._use_current(game_id, partial(self._snapshot, Snapshot))

    async def show(self, game_id: str, client: Client) -> None:
        """Sends a snapshot, in its place among the game's events."""
        await self._use_current(game_id, partial(self._send_snapshot, client))

    async def watch(self, game_id: str, client: Client, wanted: Callable[[], bool]) -> None:
        """Sends a snapshot and then every event, unless `wanted` is false by the time it can."""

        def join(room: Room) -> None:
            if not wanted():
                return
            if not room.audience.clients:
                self._parts.bus.subscribe(
                    room.audience.channel,
                    partial(self._hear, game_id),
                    partial(self._note_subscribed, game_id),
                )
            room.audience.add(client, room.game)
            self._send_snapshot(client, room)

        await self._use_current(game_id, join)

    def unwatch(self, game_id: str, client: Client) -> None:
        room = self._rooms.get(game_id)
        if room and client in room.audience.clients:
            room.audience.remove(client)
            if not room.audience.clients:
                self._parts.bus.unsubscribe(room.audience.channel)
                self._tidy(room)

    async def run(self) -> None:
        await asyncio.gather(
            every(HEADS_S, lambda: self._check_heads([room.id for room in self.watched])),
            every(SUBSCRIBED_S, self._check_just_subscribed),
            every(BEAT_S, self._return_lost_time),
        )

    async def _use(self, game_id: str, action: Callable[[Room], Awaitable[_Result]]) -> _Result:
        """Runs `action` on the loaded room, after those who asked before."""
        room = self._rooms.get(game_id)
        if room is None:
            room = self._rooms[game_id] = Room(game_id, self._parts)
        room.holders += 1
        try:
            async with room.lock:
                if not room.loaded:
                    await room.refresh(time.monotonic())
                return await action(room)
        except UnknownEvent as error:
            log.warning("a later release has this game", game=game_id, error=str(error))
            for client in room.audience.clients:
                client.close(RESTARTING)
            raise Refused("unavailable", "This server is too old for that game.") from None
        finally:
            room.holders -= 1
            self._tidy(room)

    async def _use_current(self, game_id: str, look: Callable[[Room], _Result]) -> _Result:
        # Stamped before the wait, or this could flag a move that came in time and waits behind it.
        now, asked_at = self._heartbeat.now(), time.monotonic()

        async def run(room: Room) -> _Result:
            await room.refresh(asked_at)
            # So that nobody is shown a clock that has run out, or is still owed time.
            with suppress(Unavailable):
                await room.execute(commands.Tick(), now, asked_at)
            return look(room)

        return await self._use(game_id, run)

    def _snapshot(self, shape: type[Snapshot], room: Room) -> Snapshot:
        now, outages = self._heartbeat.now(), self._heartbeat.outages
        return views.snapshot(shape, room.game, room.seats, now, outages)

    def _send_snapshot(self, client: Client, room: Room) -> None:
        client.send(encode(self._snapshot(play.GameState, room)))

    def _tidy(self, room: Room) -> None:
        """Keeps a timer on a watched game, and lets an unused room go: the sweeper has its game."""
        if room.audience.clients and room.game.status != "ended":
            self._arm(room.game)
            return
        if timer := self._timers.pop(room.id, None):
            timer[1].cancel()
        if not room.holders and not room.audience.clients:
            del self._rooms[room.id]

    def _arm(self, game: Game) -> None:
        """Most moves put the deadline later. The timer is left to fire early, and re-arm then."""
        due = deadlines.deadline(game, self._heartbeat.outages)
        timer = self._timers.get(game.id)
        if timer and timer[0] <= due:
            return
        if timer:
            timer[1].cancel()
        # A deadline that has passed could not be acted on, and is tried again at a calm pace.
        wait_ms = due - self._heartbeat.now()
        delay_s = (wait_ms + 1 if wait_ms >= 0 else 250) / 1000
        handle = asyncio.get_running_loop().call_later(delay_s, self._fire, game.id)
        self._timers[game.id] = (due, handle)

    def _fire(self, game_id: str) -> None:
        del self._timers[game_id]
        self._tasks.spawn(self.execute(game_id, commands.Tick()))

    def _hear(self, game_id: str, data: bytes) -> None:
        try:
            news = _decode_news(data)
        except msgspec.DecodeError:
            self._tasks.spawn(self._use(game_id, Room.catch_up))
            return
        room = self._rooms[game_id]
        if room.hear_at_once(news):
            self._tidy(room)
        else:
            self._tasks.spawn(self._use(game_id, lambda room: room.hear(news)))

    def _note_subscribed(self, game_id: str) -> None:
        self._just_subscribed.add(game_id)
        self._subscribed.set()

    async def _check_just_subscribed(self) -> None:
        await self._subscribed.wait()
        self._subscribed.clear()
        game_ids, self._just_subscribed = self._just_subscribed, set()
        await self._check_heads(game_ids)

    async def _check_heads(self, game_ids: Collection[str]) -> None:
        rooms = [room for room in map(self._rooms.get, game_ids) if room and room.loaded]
        rooms = [room for room in rooms if room.game.status != "ended"]
        if not rooms:
            return
        async with self._parts.database.read() as connection:
            heads = await game_log.heads(connection, [room.id for room in rooms])
        for room in rooms:
            # A room that is in use is most likely about to hear of its own commit.
            if heads.get(room.id, 0) > room.game.seq and not room.holders:
                self._tasks.spawn(self._use(room.id, Room.catch_up))

    async def _return_lost_time(self) -> None:
        """Mends the watched clocks as soon as an outage is known, not at each one's next move."""
        if self._outages_seen is not self._heartbeat.outages:
            self._outages_seen = self._heartbeat.outages
            for room in self.watched:
                self._tasks.spawn(self.execute(room.id, commands.Tick()))
