"""One game's replica on this node: decide, commit, and only then tell."""

import asyncio
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass

import msgspec

from jare_server.bus import Bus
from jare_server.domain import commands, deadlines, events
from jare_server.domain.decide import Repeated, decide
from jare_server.domain.events import Event
from jare_server.domain.game import Game, Step, apply, fold, steps
from jare_server.protocol import play
from jare_server.protocol.errors import Refused
from jare_server.store import log as game_log
from jare_server.store.batching import Batched
from jare_server.store.database import Database, Unavailable
from jare_server.store.log import Append
from jare_server.store.seats import Seating, Seats

from . import views
from .audience import Audience
from .heartbeat import Heartbeat
from .hub import encode
from .writer import Writer

# Enough to outlast a lock that a frozen node holds, which PostgreSQL frees within three tries.
MAX_ATTEMPTS = 8
# An imported game may have thousands of moves, and other games must not wait for their fold.
LONG_LOG = 500


class News(msgspec.Struct, array_like=True):
    """What a node publishes after a commit: the events from `first_seq` on."""

    first_seq: int
    events: list[Event]


@dataclass(frozen=True, slots=True)
class Parts:
    """What every room works with. `on_commit` hears of each state that this node commits."""

    database: Database
    logs: Batched[tuple[str, int], list[str]]
    seats: Batched[Seating, Seats]
    writer: Writer
    bus: Bus
    heartbeat: Heartbeat
    on_commit: Callable[[Game], None]


class Room:
    """Whoever calls an async method here holds `lock`, so commands run one at a time."""

    game: Game
    seats: Seats

    def __init__(self, game_id: str, parts: Parts) -> None:
        self.id = game_id
        self.lock = asyncio.Lock()
        self.holders = 0
        self.audience = Audience(game_id, parts.bus)
        self._parts = parts
        # When the latest reads of the log and of the seats began. Whoever asked before then is
        # served by that read, so a crowd or a flood costs the game's players one wait, not many.
        self._log_read_at = self._seats_read_at = 0.0

    @property
    def loaded(self) -> bool:
        return self._seats_read_at > 0

    async def refresh(self, asked_at: float) -> None:
        """Makes the game and its players' names at least as new as `asked_at`."""
        if self._seats_read_at >= asked_at:
            return
        began = time.monotonic()
        if self.loaded:
            await self.catch_up()
        else:
            if not (log := await self._read_log(0)):
                raise Refused("not_found", "There is no such game.")
            long = len(log) > LONG_LOG
            self.game = await asyncio.to_thread(fold, self.id, log) if long else fold(self.id, log)
        self.seats = await self._read_seats(self.game)
        self._log_read_at = self._seats_read_at = began

    async def catch_up(self) -> bool:
        """Applies what other nodes have committed, and says whether there was any."""
        began = time.monotonic()
        missed = await self._read_log(self.game.seq + 1)
        await self._advance(steps(self.game, missed))
        self._log_read_at = began
        return bool(missed)

    def hear_at_once(self, news: News) -> bool:
        """Takes the usual news, the next move, with no task or lock. False for any other."""
        event = news.events[0]
        usual = len(news.events) == 1 and isinstance(event, events.Moved)
        if self.holders or not usual or news.first_seq != self.game.seq + 1:
            return False
        self._announce(event, apply(self.game, event))
        return True

    async def hear(self, news: News) -> None:
        if news.first_seq > self.game.seq + 1:
            await self.catch_up()
        else:
            new = news.events[self.game.seq + 1 - news.first_seq :]
            await self._advance(steps(self.game, new))

    async def execute(self, command: commands.Command, now: int, asked_at: float) -> None:
        """Raises `Refused` or `Repeated`. On return, the outcome is committed and sent."""
        heartbeat = self._parts.heartbeat
        for _ in range(MAX_ATTEMPTS):
            if not heartbeat.fresh:
                await heartbeat.wait_fresh()
            try:
                decided = decide(self.game, command, now, heartbeat.outages)
            except (Refused, Repeated):
                # The sender may know more than this replica does.
                if self._log_read_at < asked_at and await self.catch_up():
                    continue
                raise
            if not decided or await self._commit(decided):
                return
        raise Unavailable

    async def _commit(self, decided: list[Step]) -> bool:
        """Whether the events are now in the log. If not, the replica has whatever is instead."""
        before, parts = self.game, self._parts
        new, after = [event for event, _ in decided], decided[-1][1]
        if after.status != before.status or deadlines.wakes_computer(before, after.at):
            check_at = deadlines.check_at(after, after.at, parts.heartbeat.outages)
            append = Append(after, new, summarise=True, check_at=check_at)
        else:
            append = Append(after, new)
        try:
            won = await parts.writer.append(append)
        except Unavailable:
            won = False
        if won:
            await self._advance(decided)
        else:
            # Another node took the seq, or the commit's answer was lost. Only the log knows.
            missed = await self._read_log(before.seq + 1)
            await self._advance(steps(before, missed))
            if missed[: len(new)] != new:
                return False
        parts.bus.publish(self.audience.channel, encode(News(before.seq + 1, new)))
        parts.on_commit(self.game)
        return True

    async def _advance(self, committed: Sequence[Step]) -> None:
        """Moves the replica on, and tells the watchers of each event."""
        if not committed:
            return
        if self.game.status == "waiting":
            _, latest = committed[-1]
            self.seats = await self._read_seats(latest)
            self.audience.seat(latest)
        for event, state in committed:
            self._announce(event, state)
        if self.game.status == "ended" and self.game.terms.rated and self.audience.clients:
            with suppress(Unavailable):
                self.seats = await self._read_seats(self.game)
                self.audience.send(play.Rated(self.id, *self.seats))

    def _announce(self, event: Event, state: Game) -> None:
        self.game = state
        if self.audience.clients:
            now, outages = self._parts.heartbeat.now(), self._parts.heartbeat.outages
            self.audience.send(views.announcement(event, state, self.seats, now, outages))

    async def _read_log(self, from_seq: int) -> list[Event]:
        return [game_log.decode(data) for data in await self._parts.logs.get((self.id, from_seq))]

    async def _read_seats(self, game: Game) -> Seats:
        return await self._parts.seats.get(Seating.of(game))
