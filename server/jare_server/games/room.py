"""One game's replica on this node. It decides, commits, and only then tells the watchers."""

import asyncio
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from operator import itemgetter

from msgspec import Raw, Struct
from msgspec.structs import replace

from jare_server.errors import Refused
from jare_server.runtime.batching import Batched
from jare_server.runtime.database import Unavailable
from jare_server.runtime.services import Runtime
from jare_server.web.hub import RESTARTING, encode

from . import commands, deadlines, events, messages, views
from .codec import NOT_ANNOUNCED, Committed, UnknownEvent, decode_event, encode_committed
from .decide import Repeated, decide
from .events import Event
from .game import Game, Step, apply, steps
from .limits import GameLimits
from .queries.adoption import seated_in
from .queries.log import Append, tails
from .queries.seats import Seating, Seats, seats
from .queries.whole_logs import whole_logs
from .replays import load_state, unreadable
from .room_lock import RoomLock
from .watchers import Watchers
from .writer import Writer

# Enough to outlast a lock that a frozen node holds, which PostgreSQL frees within three tries.
MAX_ATTEMPTS = 8
# Another node's message about a move is passed on as it is, unless its clocks may be this stale.
PASS_ON_WITHIN_MS = 50

_event_of = itemgetter(0)


class RoomServices:
    """What all rooms share. `on_commit` is told of each state that this node commits."""

    def __init__(
        self,
        runtime: Runtime,
        limits: GameLimits,
        writer: Writer,
        on_commit: Sequence[Callable[[Game], None]],
    ) -> None:
        self.limits = limits
        self.bus = runtime.bus
        self.heartbeat = runtime.heartbeat
        self.load_state = partial(load_state, runtime)
        short_logs = partial(whole_logs, most=runtime.offload.inline_moves)
        self.short_logs = Batched(runtime.database, short_logs)
        self.unreadable = partial(unreadable, runtime)
        self.logs = Batched(runtime.database, tails)
        self.seats = Batched(runtime.database, seats)
        self.seated = Batched(runtime.database, seated_in)
        self.writer = writer
        self.on_commit = on_commit


class Attempt(Struct):
    """Events that the writer has been given, the state before them, and the writer's answer."""

    before: Game
    decided: list[Step]
    append: Append
    won: asyncio.Future[bool]


class Room:
    """Whoever awaits a method here or has an `Attempt` holds `lock`, so commands never overlap."""

    game: Game
    seats: Seats

    def __init__(self, game_id: str, services: RoomServices) -> None:
        self.id = game_id
        self.lock = RoomLock()
        self.holders = 0
        self.watchers = Watchers(game_id, services.bus)
        self._services = services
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
            await self._follow_adoption()
        else:
            self.game = await self._load()
        self.seats = await self._read_seats(self.game)
        if self.game.white and self.seats[0] is None:
            # A failover between the two reads may have lost the game, and this then says so.
            await self.catch_up()
        self._log_read_at = self._seats_read_at = began

    async def catch_up(self) -> bool:
        """Makes the replica what the log holds, and says whether that changed it."""
        before = self.game
        await self._follow_log()
        return self.game is not before

    def hear_at_once(self, news: Committed) -> bool:
        """Takes another node's next move, with no task or lock. False for any other events."""
        event = news.events[0]
        usual = len(news.events) == 1 and isinstance(event, events.Moved)
        if self.holders or not usual or not self._is_next(news):
            return False
        state = apply(self.game, event)
        recent = self._services.heartbeat.now() - event.at < PASS_ON_WITHIN_MS
        if recent and news.announced != NOT_ANNOUNCED:
            self.game = state
            self.watchers.send_encoded(bytes(news.announced))
        else:
            self._announce(event, state)
        return True

    async def hear(self, news: Committed) -> None:
        """Takes events that another node published. If they do not fit, the log decides."""
        if self._is_next(news):
            await self._advance(steps(self.game, news.events))
        elif news.first_seq + len(news.events) > self.game.seq + 1 or (
            news.events[-1].at > self.game.at
        ):
            await self.catch_up()

    async def execute(self, command: commands.Command, now: int, asked_at: float) -> None:
        """Raises `Refused` or `Repeated`. On return, the outcome is committed and sent."""
        heartbeat = self._services.heartbeat
        if not self.loaded:
            await self.refresh(asked_at)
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
            if not decided or await self.conclude(self._attempt(decided)):
                return
        raise Unavailable

    def attempt_move(self, move: commands.Move, now: int) -> Attempt | None:
        """Starts to commit a move. None if it cannot be decided here and now, or is refused."""
        heartbeat = self._services.heartbeat
        if not (self.loaded and heartbeat.fresh):
            return None
        try:
            return self._attempt(decide(self.game, move, now, heartbeat.outages))
        except (Refused, Repeated):
            return None

    def conclude_at_once(self, attempt: Attempt) -> bool:
        """Announces a lone move that was committed and left the game going. False for all else."""
        won = attempt.won
        usual = len(attempt.decided) == 1 and not attempt.append.summarise
        if not usual or won.exception() or not won.result():
            return False
        self._publish(attempt, self._announce(*attempt.decided[0]))
        return True

    async def conclude(self, attempt: Attempt) -> bool:
        """Whether the events are now in the log. If not, the replica has whatever is instead."""
        try:
            won = await attempt.won
        except Unavailable:
            won = False
        if won:
            await self._advance(attempt.decided)
        else:
            # Another node took the seq, the commit's answer was lost, or a failover lost the
            # event before. Only the log knows.
            missed = await self._follow_log()
            if missed[: len(attempt.decided)] != attempt.append.events:
                return False
        self._publish(attempt)
        return True

    def _attempt(self, decided: list[Step]) -> Attempt:
        before, services = self.game, self._services
        new, after = list(map(_event_of, decided)), decided[-1][1]
        reseated = after.white != before.white or after.black != before.black
        if reseated or deadlines.rewrites_row(before, after):
            check_at = deadlines.check_at(after, after.at, services.heartbeat.outages)
            append = Append(after, new, summarise=True, check_at=check_at, follows=before.at)
        else:
            append = Append(after, new, follows=before.at)
        return Attempt(before, decided, append, services.writer.append(append))

    def _publish(self, attempt: Attempt, announced: bytes | None = None) -> None:
        before, services = attempt.before, self._services
        if services.bus.shared:
            raw = Raw(announced) if announced else NOT_ANNOUNCED
            news = Committed(before.seq + 1, list(attempt.append.events), before.at, raw)
            services.bus.publish(self.watchers.channel, encode_committed(news))
        for listener in services.on_commit:
            listener(self.game)

    def _is_next(self, news: Committed) -> bool:
        return news.first_seq == self.game.seq + 1 and news.follows in (self.game.at, None)

    async def _follow_log(self) -> list[Event]:
        """Applies and gives the log's further events, or goes back if it lacks the latest here."""
        began = time.monotonic()
        tail = await self._read_log(self.game.seq)
        if tail and tail[0].at == self.game.at:
            missed = tail[1:]
            await self._advance(steps(self.game, missed))
        else:
            missed = []
            await self._go_back()
        self._log_read_at = began
        return missed

    async def _go_back(self) -> None:
        """Starts again from what is stored, after a failover or a restore has lost events."""
        heartbeat = self._services.heartbeat
        try:
            game = await self._load()
        except Refused as refused:
            if refused.problem.code == "not_found":
                # Each will come back, watch it again, and be told that it is gone.
                for client in list(self.watchers.clients):
                    client.close(RESTARTING)
            raise
        heartbeat.went_back.report("it lacks events that players were told of", game=self.id)
        self.seats = await self._read_seats(game)
        self.game = game
        self.watchers.seat(game)
        now, outages = heartbeat.now(), heartbeat.outages
        snapshot = encode(views.snapshot(messages.GameState, game, self.seats, now, outages))
        for client in list(self.watchers.clients):
            client.send(snapshot)

    async def _advance(self, committed: Sequence[Step]) -> None:
        """Moves the replica on, and tells the watchers of each event."""
        if not committed:
            return
        _, latest = committed[-1]
        if _seated(latest) != _seated(self.game):
            self.seats = await self._read_seats(latest)
            self.watchers.seat(latest)
        for event, state in committed:
            self._announce(event, state)
        if self.game.status == "ended" and self.game.terms.rated and self.watchers.clients:
            with suppress(Unavailable):
                self.seats = await self._read_seats(self.game)
                self.watchers.send(messages.Rated(self.id, *self.seats))

    def _announce(self, event: Event, state: Game) -> bytes | None:
        """Gives the message that the watchers were sent, if there are any."""
        self.game = state
        if not self.watchers.clients:
            return None
        heartbeat = self._services.heartbeat
        data = encode(
            views.announcement(event, state, self.seats, heartbeat.now(), heartbeat.outages)
        )
        self.watchers.send_encoded(data)
        return data

    async def _load(self) -> Game:
        services = self._services
        try:
            game = await services.load_state(self.id, await services.short_logs.get(self.id))
        except UnknownEvent as error:
            raise self._send_elsewhere(error) from None
        return replace(game, policy=services.limits.policy_of(game.terms))

    async def _read_log(self, from_seq: int) -> list[Event]:
        stored = await self._services.logs.get((self.id, from_seq))
        try:
            return [decode_event(data) for data in stored]
        except UnknownEvent as error:
            raise self._send_elsewhere(error) from None

    def _send_elsewhere(self, error: UnknownEvent) -> Refused:
        """Another node may be of a release that can read the game."""
        for client in self.watchers.clients:
            client.close(RESTARTING)
        return self._services.unreadable(self.id, error)

    async def _follow_adoption(self) -> None:
        """A finished game passes from a guest to an account with no event, so its row is asked."""
        if self.game.status == "ended" and any(s and s.kind == "guest" for s in self.seats):
            white, black = await self._services.seated.get(self.id) or _seated(self.game)
            self.game = replace(self.game, white=white, black=black)

    async def _read_seats(self, game: Game) -> Seats:
        return await self._services.seats.get(Seating.of(game))


def _seated(game: Game) -> tuple[str | None, str | None]:
    return game.white, game.black
