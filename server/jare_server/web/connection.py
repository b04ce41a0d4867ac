"""One socket: limits what it sends, parses it once, and hands each request to its service."""

import asyncio
import time
from collections.abc import Coroutine
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

import msgspec
import structlog

from jare_server import protocol
from jare_server.domain import commands
from jare_server.domain.decide import Repeated
from jare_server.metrics import Metrics
from jare_server.protocol import play
from jare_server.protocol.errors import Problem, Refused
from jare_server.protocol.lobby import Say
from jare_server.protocol.shapes import Request
from jare_server.services.hub import FLOODING, Identity, encode
from jare_server.services.limits import Bucket, Limits, Rate
from jare_server.services.lobby import Lobby
from jare_server.services.presence import Presence
from jare_server.services.rooms import Rooms
from jare_server.tasks import Tasks

from .decoding import decode
from .guard import REQUESTS
from .refusals import INTERNAL
from .wire import Wire

log = structlog.get_logger()

MAX_MESSAGE_BYTES = 4_096
MAX_WATCHED = 500
MAX_UNANSWERED = 1_000
MESSAGES = Rate("messages", burst=200, per_second=50)
# A socket that goes on sending after being told to slow down is closed.
OVERRUNS = Rate("refused messages", burst=500, per_second=5)

_requests: msgspec.json.Decoder[protocol.ClientMessage] = msgspec.json.Decoder(
    protocol.ClientMessage
)


class _Ref(msgspec.Struct):
    ref: str | int | None = None


_refs = msgspec.json.Decoder(_Ref)


@dataclass(frozen=True, slots=True)
class Services:
    """`tasks` outlives any socket, so that a disconnect never cancels a write."""

    rooms: Rooms
    presence: Presence
    lobby: Lobby
    limits: Limits
    metrics: Metrics
    tasks: Tasks


class Connection:
    __slots__ = (
        "_lobby_turn",
        "_messages",
        "_overruns",
        "_services",
        "_unanswered",
        "_watched",
        "_wire",
        "address",
        "player",
        "send",
    )

    def __init__(self, wire: Wire, player: Identity | None, address: str, services: Services):
        self.player = player
        self.address = address
        self.send = wire.write
        self._wire = wire
        self._services = services
        self._messages = Bucket(MESSAGES) if services.limits.enabled else None
        self._overruns: Bucket | None = None
        self._watched: set[str] = set()
        self._unanswered = 0
        self._lobby_turn: asyncio.Lock | None = None

    def close(self, code: int) -> None:
        self._wire.end(code)

    def closed(self) -> None:
        for game_id in self._watched:
            self._services.rooms.unwatch(game_id, self)
        self._watched.clear()
        if self._lobby_turn:
            self._services.tasks.spawn(self._leave_lobby(self._lobby_turn))

    def receive(self, data: bytes | None) -> None:
        try:
            self._count_message()
            if data is None:
                raise Refused("bad_request", "Send JSON in text frames, not binary ones.")
            if len(data) > MAX_MESSAGE_BYTES:
                raise Refused("too_large", f"The limit for a message is {MAX_MESSAGE_BYTES} bytes.")
            self._dispatch(decode(_requests, data))
        except Refused as refused:
            self._refuse(refused.problem, _ref_in(data))

    def _count_message(self) -> None:
        try:
            if self._unanswered >= MAX_UNANSWERED:
                raise Refused("rate_limited", "Too many requests are still unanswered.")
            if self._messages:
                self._messages.spend()
        except Refused:
            self._overruns = self._overruns or Bucket(OVERRUNS)
            try:
                self._overruns.spend()
            except Refused:
                self.close(FLOODING)
            raise

    def _dispatch(self, request: protocol.ClientMessage) -> None:
        """Tasks start in the order spawned, so one game's requests reach its room in order."""
        rooms, limits = self._services.rooms, self._services.limits
        if isinstance(request, protocol.GameRequest):
            if self.player is None:
                raise Refused("unauthorized", "Sign in to play.")
            # Like `watch`, this may load a game, which costs as much as an HTTP request.
            if request.game not in self._watched:
                limits.spend(REQUESTS, self.address)
            self._start(request, self._play(request, self.player.id), request.game)
        elif isinstance(request, play.Ping):
            heads = {game: seq for game in self._watched if (seq := rooms.head(game)) is not None}
            self.send(encode(play.Pong(heads)))
        elif isinstance(request, play.Watch):
            if request.game not in self._watched and len(self._watched) >= MAX_WATCHED:
                raise Refused("too_many_watched", f"The limit is {MAX_WATCHED} watched games.")
            limits.spend(REQUESTS, self.address)
            self._watched.add(request.game)
            self._start(request, self._watch(request.game), request.game)
        elif isinstance(request, play.Unwatch):
            self._watched.discard(request.game)
            rooms.unwatch(request.game, self)
        else:
            self._lobby_turn = self._lobby_turn or asyncio.Lock()
            game_id = request.game if isinstance(request, Say) else None
            self._start(request, self._ask_lobby(self._lobby_turn, request), game_id)

    def _start(self, request: Request, work: Coroutine[Any, Any, None], game: str | None) -> None:
        self._unanswered += 1
        self._services.tasks.spawn(self._answer(request, work, game))

    async def _answer(
        self, request: Request, work: Coroutine[Any, Any, None], game: str | None
    ) -> None:
        try:
            await work
        except Refused as refused:
            self._refuse(refused.problem, request.ref, game)
            if game and refused.problem.code == "stale":
                await self._services.rooms.show(game, self)
        except Exception:
            log.exception("a request failed", request=type(request).__name__, game=game)
            self._refuse(INTERNAL, request.ref, game)
        finally:
            self._unanswered -= 1

    async def _watch(self, game_id: str) -> None:
        rooms = self._services.rooms
        try:
            await rooms.watch(game_id, self, wanted=lambda: game_id in self._watched)
        except Refused:
            self._watched.discard(game_id)
            rooms.unwatch(game_id, self)
            raise

    async def _play(self, request: protocol.GameRequest, player: str) -> None:
        services = self._services
        command: commands.Command
        match request:
            case play.PlayMove():
                received = time.monotonic()
                command = commands.Move(player, request.seq, request.move, self._wire.lag_ms)
                try:
                    await services.rooms.execute(request.game, command)
                except Repeated:
                    await services.rooms.show(request.game, self)
                else:
                    services.metrics.move_seconds.observe(time.monotonic() - received)
                return
            case play.Resign():
                command = commands.Resign(player)
            case play.Abort():
                command = commands.Abort(player)
            case play.MakeOffer():
                command = commands.Offer(player, request.kind)
            case play.AcceptOffer():
                command = commands.Accept(player, request.seq)
            case play.DeclineOffer():
                command = commands.Decline(player, request.seq)
            case play.Claim():
                absent_ms = await services.presence.absent_ms(request.game, player)
                command = commands.Claim(player, request.result, absent_ms)
        await services.rooms.execute(request.game, command)

    async def _ask_lobby(self, turn: asyncio.Lock, request: protocol.LobbyRequest | Say) -> None:
        async with turn:
            await self._services.lobby.handle(self, request)

    async def _leave_lobby(self, turn: asyncio.Lock) -> None:
        async with turn:
            await self._services.lobby.leave(self)

    def _refuse(self, problem: Problem, ref: str | int | None, game: str | None = None) -> None:
        self._services.metrics.refusals.labels(problem.code).inc()
        self.send(encode(play.Error(ref=ref, game=game, **msgspec.structs.asdict(problem))))


def _ref_in(data: bytes | None) -> str | int | None:
    """The `ref` of a message that was refused as it came, if that much of it can be read."""
    with suppress(Refused):
        if data and len(data) <= MAX_MESSAGE_BYTES:
            return decode(_refs, data).ref
    return None
