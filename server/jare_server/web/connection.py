"""One socket: limits what it sends, parses it once, and hands each request to its handler."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress

import msgspec
import structlog

from jare_server.errors import Problem, Refused
from jare_server.runtime.limiter import Bucket
from jare_server.runtime.services import Runtime
from jare_server.runtime.turns import current_asker

from .decoding import decode
from .hub import FLOODING, Identity, encode
from .limits import WebLimits
from .messages import Error, Request
from .refusals import INTERNAL
from .socket_handlers import SocketHandlers
from .wire import Wire

log = structlog.get_logger()

MAX_MESSAGE_BYTES = 4_096


class _Ref(msgspec.Struct):
    ref: str | int | None = None


_refs = msgspec.json.Decoder(_Ref)


class Connection:
    __slots__ = (
        "_asker",
        "_handlers",
        "_limits",
        "_messages",
        "_overruns",
        "_runtime",
        "_turn",
        "_wire",
        "address",
        "player",
        "send",
        "unanswered",
    )

    def __init__(
        self,
        wire: Wire,
        player: Identity | None,
        address: str,
        runtime: Runtime,
        limits: WebLimits,
        handlers: SocketHandlers,
    ) -> None:
        self.player = player
        self.address = address
        self._asker = current_asker.get()
        self.send = wire.write
        self._wire = wire
        self._runtime = runtime
        self._limits = limits
        self._handlers = handlers
        self._messages = Bucket(limits.messages) if runtime.limiter.enabled else None
        self._overruns: Bucket | None = None
        self.unanswered = 0
        # Made at the first `in_turn` request, since most sockets never send one.
        self._turn: asyncio.Lock | None = None

    @property
    def lag_ms(self) -> int:
        return self._wire.lag_ms

    def repeat_when_quiet(self, message: Callable[[], bytes] | None) -> None:
        if message:
            self._wire.repeat_when_quiet(message, self._limits.repeat_after_s)
        else:
            self._wire.stop_repeating()

    def close(self, code: int) -> None:
        self._wire.end(code)

    def closed(self) -> None:
        """Tells the features that the socket has gone."""
        for listener in self._handlers.on_close:
            listener(self)
        if self._turn:
            self._runtime.requests.spawn(self._after_last_turn(self._turn))

    def receive(self, data: bytes | None) -> None:
        """Takes a text message, or None for a binary one."""
        try:
            self._count_message()
            if data is None:
                raise Refused("bad_request", "Send JSON in text frames, not binary ones.")
            if len(data) > MAX_MESSAGE_BYTES:
                raise Refused("too_large", f"The limit for a message is {MAX_MESSAGE_BYTES} bytes.")
            request = decode(self._handlers.decoder, data)
            handler = self._handlers.by_type[type(request)]
            work = handler.answer(self, request)
        except Refused as refused:
            self._send_error(refused.problem, _ref_in(data))
            return
        if work is not None:
            if handler.in_turn:
                self._turn = self._turn or asyncio.Lock()
                work = _in_turn(self._turn, work)
            self.answer_later(request, work)

    def answer_later(self, request: Request, work: Awaitable[None]) -> None:
        self.unanswered += 1
        self._runtime.requests.spawn(self._await_answer(request, work))

    def refuse(self, problem: Problem, request: Request) -> None:
        self._send_error(problem, request.ref, getattr(request, "game", None))

    def _count_message(self) -> None:
        try:
            if self.unanswered >= self._limits.max_unanswered:
                raise Refused("rate_limited", "Too many requests are still unanswered.")
            if self._messages:
                self._messages.spend()
        except Refused:
            self._overruns = self._overruns or Bucket(self._limits.overruns)
            try:
                self._overruns.spend()
            except Refused:
                self.close(FLOODING)
            raise

    async def _await_answer(self, request: Request, work: Awaitable[None]) -> None:
        current_asker.set(self._asker)
        try:
            await work
        except Refused as refused:
            self.refuse(refused.problem, request)
        except Exception:
            game = getattr(request, "game", None)
            log.exception("a request failed", request=type(request).__name__, game=game)
            self.refuse(INTERNAL, request)
        finally:
            self.unanswered -= 1

    async def _after_last_turn(self, turn: asyncio.Lock) -> None:
        for listener in self._handlers.after_last_turn:
            await _in_turn(turn, listener(self))

    def _send_error(self, problem: Problem, ref: str | int | None, game: str | None = None) -> None:
        self._runtime.metrics.refusals.labels(problem.code).inc()
        self.send(encode(Error(ref=ref, game=game, **msgspec.structs.asdict(problem))))


async def _in_turn(turn: asyncio.Lock, work: Awaitable[None]) -> None:
    async with turn:
        await work


def _ref_in(data: bytes | None) -> str | int | None:
    """The `ref` of a message that was refused as it came, if that much of it can be read."""
    with suppress(Refused):
        if data and len(data) <= MAX_MESSAGE_BYTES:
            return decode(_refs, data).ref
    return None
