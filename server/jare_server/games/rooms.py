"""The replicas that this node keeps: opening them, keeping them current, and letting them go."""

import asyncio
import time
from collections.abc import AsyncIterator, Awaitable, Callable, Collection
from contextlib import asynccontextmanager, suppress
from functools import partial

from jare_server.runtime.database import Unavailable
from jare_server.runtime.heartbeat import BEAT_S
from jare_server.runtime.services import Runtime
from jare_server.runtime.tasks import every
from jare_server.vocabulary import MINUTE_MS
from jare_server.web.hub import Client, encode

from . import commands, deadlines, messages, views
from .codec import Committed, decode_committed
from .game import Game
from .limits import GameLimits
from .messages import Snapshot
from .queries import log as game_log
from .room import Attempt, Room, RoomServices

# New subscriptions are checked sooner, a batch at a time.
SUBSCRIBED_S = 0.05
# A finished game is checked for this long, since a failover may still take its ending back.
SETTLED_MS = 10 * MINUTE_MS

HandOver = Callable[[Awaitable[Game], float], None]
"""Is given what is left to do for a move, and the monotonic time at which the move came."""


class Rooms:
    """A room lives while a socket watches it or a caller is using it."""

    def __init__(self, runtime: Runtime, limits: GameLimits, services: RoomServices) -> None:
        self._limits = limits
        self._services = services
        self._database = runtime.database
        self._bus = runtime.bus
        self._heartbeat = runtime.heartbeat
        self._tasks = runtime.requests
        self._move_seconds = runtime.metrics.move_seconds
        self._rooms: dict[str, Room] = {}
        self._timers: dict[str, tuple[int, asyncio.TimerHandle]] = {}
        self._just_subscribed: set[str] = set()
        self._subscribed = asyncio.Event()
        self._outages_seen = runtime.heartbeat.outages

    def __len__(self) -> int:
        return len(self._rooms)

    @property
    def watched(self) -> list[Room]:
        return [room for room in self._rooms.values() if room.watchers.clients]

    def loaded(self, game_id: str) -> Room | None:
        """The game's room, if this node has it in memory. It may be behind the log."""
        room = self._rooms.get(game_id)
        return room if room and room.loaded else None

    def head(self, game_id: str) -> int | None:
        room = self._rooms.get(game_id)
        return room.game.seq if room and room.loaded else None

    async def execute(self, game_id: str, command: commands.Command) -> Game:
        """Carries out a command, stamped now. Raises `Refused` or `Repeated`."""
        now, asked_at = self._heartbeat.now(), time.monotonic()
        room = self._hold(game_id)
        try:
            async with room.lock:
                await room.execute(command, now, asked_at)
                return room.game
        finally:
            self._release(room)

    def start_move(self, game_id: str, move: commands.Move, hand_over: HandOver) -> bool:
        """Does what `execute` does with no task, which would cost a fifth of a move's CPU time.

        It gives False, having done nothing, unless the room is free and finds the move legal.
        If there is more to do after the commit than to announce it, `hand_over` must await that.
        """
        room = self._rooms.get(game_id)
        if room is None or room.lock.held:
            return False
        now, asked_at = self._heartbeat.now(), time.monotonic()
        attempt = room.attempt_move(move, now)
        if attempt is None:
            return False
        room.holders += 1
        room.lock.take_now()
        self._tasks.hold(attempt.won)
        attempt.won.add_done_callback(
            partial(self._move_answered, room, attempt, move, now, asked_at, hand_over)
        )
        return True

    def _move_answered(
        self,
        room: Room,
        attempt: Attempt,
        move: commands.Move,
        now: int,
        asked_at: float,
        hand_over: HandOver,
        won: asyncio.Future[bool],
    ) -> None:
        self._tasks.let_go(won)
        rest = None
        try:
            if won.cancelled():
                return
            if room.conclude_at_once(attempt):
                self._move_seconds.observe(time.monotonic() - asked_at)
            else:
                rest = self._finish_move(room, attempt, move, now, asked_at)
                hand_over(rest, asked_at)
        finally:
            if rest is None:
                room.lock.release()
                self._release(room)

    async def _finish_move(
        self, room: Room, attempt: Attempt, move: commands.Move, now: int, asked_at: float
    ) -> Game:
        try:
            if not await room.conclude(attempt):
                await room.execute(move, now, asked_at)
            return room.game
        finally:
            room.lock.release()
            self._release(room)

    async def current(self, game_id: str) -> Game:
        """The game with all that any node has committed."""
        async with self._up_to_date(game_id) as room:
            return room.game

    async def snapshot(self, game_id: str) -> Snapshot:
        async with self._up_to_date(game_id) as room:
            return self._snapshot(Snapshot, room)

    async def show(self, game_id: str, client: Client) -> None:
        """Sends a snapshot, in its place among the game's events."""
        async with self._up_to_date(game_id) as room:
            self._send_snapshot(client, room)

    async def watch(self, game_id: str, client: Client, wanted: Callable[[], bool]) -> None:
        """Sends a snapshot and then every event, unless `wanted` is false by the time it can."""
        async with self._up_to_date(game_id) as room:
            if not wanted():
                return
            if not room.watchers.clients:
                self._bus.subscribe(
                    room.watchers.channel,
                    partial(self._hear, game_id),
                    partial(self._note_subscribed, game_id),
                )
            room.watchers.add(client, room.game)
            self._send_snapshot(client, room)

    def unwatch(self, game_id: str, client: Client) -> None:
        room = self._rooms.get(game_id)
        if room and client in room.watchers.clients:
            room.watchers.remove(client)
            if not room.watchers.clients:
                self._bus.unsubscribe(room.watchers.channel)
                self._tidy(room)

    async def run(self) -> None:
        await asyncio.gather(
            every(
                self._limits.head_check_s,
                lambda: self._check_heads([room.id for room in self.watched]),
            ),
            every(SUBSCRIBED_S, self._check_just_subscribed),
            every(BEAT_S, self._return_lost_time),
        )

    def _hold(self, game_id: str) -> Room:
        """The game's room, which is kept until `_release`. A new one has not read its log yet."""
        room = self._rooms.get(game_id)
        if room is None:
            room = self._rooms[game_id] = Room(game_id, self._services)
        room.holders += 1
        return room

    def _release(self, room: Room) -> None:
        room.holders -= 1
        self._tidy(room)

    @asynccontextmanager
    async def _locked(self, game_id: str) -> AsyncIterator[Room]:
        """The game's room, once those who asked for it before are done."""
        room = self._hold(game_id)
        try:
            async with room.lock:
                yield room
        finally:
            self._release(room)

    async def _catch_up(self, game_id: str, news: Committed | None = None) -> None:
        """Gives a room the events that another node published, or else those in the log."""
        async with self._locked(game_id) as room:
            if room.loaded:
                await (room.hear(news) if news else room.catch_up())

    @asynccontextmanager
    async def _up_to_date(self, game_id: str) -> AsyncIterator[Room]:
        # Stamped before the wait, or this could flag a move that came in time and waits behind it.
        now, asked_at = self._heartbeat.now(), time.monotonic()
        async with self._locked(game_id) as room:
            await room.refresh(asked_at)
            # So that nobody is shown a clock that has run out, or is still owed time.
            with suppress(Unavailable):
                await room.execute(commands.Tick(), now, asked_at)
            yield room

    def _snapshot(self, shape: type[Snapshot], room: Room) -> Snapshot:
        now, outages = self._heartbeat.now(), self._heartbeat.outages
        return views.snapshot(shape, room.game, room.seats, now, outages)

    def _send_snapshot(self, client: Client, room: Room) -> None:
        client.send(encode(self._snapshot(messages.GameState, room)))

    def _tidy(self, room: Room) -> None:
        """Keeps a timer on a watched game, and lets an unused room go: the sweeper has its game."""
        if room.watchers.clients and room.game.status != "ended":
            self._arm(room.game)
            return
        if timer := self._timers.pop(room.id, None):
            timer[1].cancel()
        if not room.holders and not room.watchers.clients:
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
        news, room = decode_committed(data), self._rooms[game_id]
        if news and room.hear_at_once(news):
            self._tidy(room)
        else:
            self._tasks.spawn(self._catch_up(game_id, news))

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
        settled = self._heartbeat.now() - SETTLED_MS
        known = [r.game for r in rooms if r.game.status != "ended" or r.game.at > settled]
        if not known:
            return
        async with self._database.read() as connection:
            differing = await game_log.ending_otherwise(connection, known)
        for game in known:
            room = self._rooms.get(game.id) if game.id in differing else None
            # A room that is in use is most likely about to hear of its own commit.
            if room and room.loaded and room.game is game and not room.holders:
                self._tasks.spawn(self._catch_up(game.id))

    async def _return_lost_time(self) -> None:
        """Mends the watched clocks as soon as an outage is known, not at each one's next move."""
        if self._outages_seen is not self._heartbeat.outages:
            self._outages_seen = self._heartbeat.outages
            for room in self.watched:
                self._tasks.spawn(self.execute(room.id, commands.Tick()))
