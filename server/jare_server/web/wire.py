"""uvicorn's WebSocket protocol, changed where a game server needs more of it than ASGI gives."""

import asyncio
from collections.abc import Callable
from typing import Any, cast

from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol
from websockets.frames import Frame
from websockets.http11 import Request

from .batch import Batch
from .frames import least_bytes, short_text, text_header

# Far above any catch-up: a 300-move game is about 150 KiB of events.
OUTBOX_BYTES = 512 * 1024
GATHER_BYTES = 16 * 1024
EXTENSION = "jare.wire"
# Repeats fall on this grid, so that one turn of the loop sends those of many sockets.
TIMER_GRID_S = 0.1
# A peer that keeps talking is still pinged once in this many intervals, to measure its lag.
INTERVALS_PER_LAG_CHECK = 3


def plain_address(peer: tuple[str, int] | None) -> tuple[str, int] | None:
    """An IPv4 peer of an IPv6 socket by its usual name, which is how trusted proxies are listed."""
    return (peer[0].removeprefix("::ffff:"), peer[1]) if peer and "." in peer[0] else peer


class Wire(WebSocketsSansIOProtocol):
    """A socket that the endpoint finds in its scope, and then uses without a task or a queue.

    ASGI's `send` waits for ever on a peer that has stopped reading. Only aborting the transport
    frees it, so this writes without waiting and drops a peer that falls too far behind.
    """

    on_message: Callable[[bytes | None], None] | None = None
    """Called with each text message, or None for a binary one."""

    def __init__(self, *arguments: Any, **named: Any) -> None:
        super().__init__(*arguments, **named)
        self._unsent = b""
        # The bytes given to the library's parser that are not yet part of a whole frame.
        self._unparsed = 0
        self._wrote_at = self._heard_at = 0.0
        self._repeat_timer: asyncio.TimerHandle | None = None
        self._batch: Batch = self.app_state.get(EXTENSION) or Batch(self.loop)
        self.app_state[EXTENSION] = self._batch

    @property
    def lag_ms(self) -> int:
        """The last ping's round trip. A page's script can neither see nor delay these pings."""
        return round(self.last_ping_rtt * 1000)

    def write(self, text: bytes) -> None:
        """Sends at the loop's next turn, when a whole batch of moves has been announced."""
        if not self._unsent:
            self._wrote_at = self.loop.time()
            self._batch.flush_soon(self)
        self._unsent += text_header(len(text)) + text
        if len(self._unsent) > GATHER_BYTES:
            self.flush()

    def repeat_when_quiet(self, message: Callable[[], bytes], quiet_s: float) -> None:
        """Sends `message()` whenever nothing has been sent for `quiet_s`, until `stop_repeating`.

        This shows a peer that the link is alive, for much less than answering its pings costs.
        """
        self.stop_repeating()
        self._repeat(message, quiet_s, None)

    def _repeat(self, message: Callable[[], bytes], quiet_s: float, since: float | None) -> None:
        if self._wrote_at == since:
            self.write(message())
        due = round((self._wrote_at + quiet_s) / TIMER_GRID_S) * TIMER_GRID_S
        self._repeat_timer = self.loop.call_at(due, self._repeat, message, quiet_s, self._wrote_at)

    def stop_repeating(self) -> None:
        if self._repeat_timer:
            self._repeat_timer.cancel()
            self._repeat_timer = None

    def flush(self) -> None:
        transport, frames, self._unsent = self.transport, self._unsent, b""
        if frames and not (self.close_sent or transport.is_closing()):
            transport.write(frames)
            if transport.get_write_buffer_size() > OUTBOX_BYTES:
                transport.abort()

    def end(self, code: int) -> None:
        """Starts the closing handshake, and gives the peer a moment to finish it."""
        self.flush()
        if self.close_sent or self.transport.is_closing():
            return
        self.conn.send_close(code)
        self.transport.write(b"".join(self.conn.data_to_send()))
        self.close_sent = True
        self.close_timer = self.loop.call_later(1, self.transport.abort)
        self.queue.put_nowait({"type": "websocket.disconnect", "code": code})

    def shutdown(self) -> None:
        self.flush()
        super().shutdown()

    def data_received(self, data: bytes) -> None:
        """Nearly every read is one short message. The library's parser is slow for those."""
        if self._unparsed or self.frames or (text := short_text(data)) is None:
            # The parser delivers at once, and must not overtake this socket's earlier messages.
            self._batch.deliver_all()
            self._unparsed += len(data) if self.handshake_initiated else 0
            super().data_received(data)
        else:
            self._batch.deliver_soon(self, text)

    def handle_events(self) -> None:
        self._unparsed -= sum(least_bytes(e) for e in self.conn.events if isinstance(e, Frame))
        super().handle_events()

    def handle_connect(self, event: Request) -> None:
        self.client = plain_address(self.client)
        super().handle_connect(event)
        if not self.close_sent:
            cast(dict[str, Any], self.scope["extensions"])[EXTENSION] = self

    def connection_lost(self, exc: Exception | None) -> None:
        self._batch.deliver_all()
        super().connection_lost(exc)
        self.stop_repeating()
        # The parser refers back to its owner, so both would wait for a full collection.
        self.conn.parser.close()

    def send_receive_event_to_app(self) -> None:
        data = self.frames[0] if len(self.frames) == 1 else b"".join(self.frames)
        self.frames = []
        self.deliver(data if self.curr_msg_data_type == "text" else None)

    def deliver(self, text: bytes | None) -> None:
        self._heard_at = self.loop.time()
        if self.on_message and not self.close_sent:
            self.on_message(text)

    def handle_cont(self, event: Frame) -> None:
        # Empty fragments count for nothing against the size limit, so they must not pile up.
        if event.data or event.fin:
            super().handle_cont(event)

    def handle_ping(self) -> None:
        super().handle_ping()
        if self.transport.get_write_buffer_size() > OUTBOX_BYTES:
            self.transport.abort()

    def start_keepalive(self) -> None:
        # The handshake is over, and its headers need not live as long as the socket.
        del self.request, self.response
        # At once, so that the lag is known by the first move.
        super().send_keepalive_ping()

    def send_keepalive_ping(self) -> None:
        # A message from the peer proves the link as well as a pong would.
        interval_s = cast(float, self.ping_interval)
        due = min(
            self._heard_at + interval_s, self.ping_sent_at + INTERVALS_PER_LAG_CHECK * interval_s
        )
        if due > self.loop.time() + TIMER_GRID_S:
            self.ping_timer = self.loop.call_at(due, self.send_keepalive_ping)
        else:
            super().send_keepalive_ping()

    def keepalive_timeout(self) -> None:
        self.pong_timer = None
        self.transport.abort()
