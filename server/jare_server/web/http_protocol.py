"""uvicorn's HTTP protocol, changed for clients that are slow, oversized or unusual."""

import asyncio
from collections.abc import Callable
from typing import Any, cast

import httptools
from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol

from .limits import WebLimits
from .wire import plain_address

MAX_HEADER_BYTES = 64 * 1024


class Http(HttpToolsProtocol):
    """One HTTP/1.1 connection. It differs from uvicorn's in three ways:

    - It is dropped if a request's headers are too slow, or with its trailers too long.
    - An offer to upgrade to anything but a WebSocket is ignored, and the request keeps its body.
    - A request that is refused before all of it has arrived can still read the refusal.
    """

    _timer: asyncio.TimerHandle | None = None
    # What the request under way has brought besides its body; None between requests.
    _overhead_bytes: int | None = None
    # Set from the end of headers that offer an upgrade until they are parsed again without it.
    _declining = False
    _close_after_request = False

    def __init__(self, *arguments: Any, limits: WebLimits, **options: Any) -> None:
        super().__init__(*arguments, **options)
        self._limits = limits

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        self.client = plain_address(self.client)
        self._drop_after(self._limits.header_timeout_s)

    def connection_lost(self, exc: Exception | None) -> None:
        self._stop_timer()
        super().connection_lost(exc)

    def handle_websocket_upgrade(self) -> None:
        super().handle_websocket_upgrade()
        # As on losing the connection: the parser refers back to us.
        self.parser = None  # type: ignore[assignment]

    def data_received(self, data: bytes) -> None:
        self._unset_keepalive_if_required()
        try:
            self._parse(memoryview(data))
        except httptools.HttpParserError:
            # Not logged, or any visitor could fill the log.
            if self._close_after_request:
                self.transport.close()
            else:
                self.send_400_response("Invalid HTTP request received.")
        if self._overhead_bytes is not None:
            self._overhead_bytes += len(data)
            if self._overhead_bytes > MAX_HEADER_BYTES:
                self.transport.abort()

    def _parse(self, data: memoryview) -> None:
        while data:
            try:
                self.parser.feed_data(data)
                return
            except httptools.HttpParserUpgrade as upgrade:
                data = data[upgrade.args[0] :]
            if not self._declining:
                if self._should_upgrade():
                    self.handle_websocket_upgrade()
                return
            self._parse_headers_without_upgrade()

    def _parse_headers_without_upgrade(self) -> None:
        """The parser takes all that follows such headers for another protocol, the body too."""
        version = self.parser.get_http_version().encode()
        lines = [b"%s %s HTTP/%s" % (self.parser.get_method(), self.url, version)]
        lines += [b"%s: %s" % header for header in self.headers if header[0] != b"upgrade"]
        self._declining = False
        self.parser = httptools.HttpRequestParser(self)
        self.parser.set_dangerous_leniencies(lenient_data_after_close=True)
        self.parser.feed_data(b"\r\n".join([*lines, b"", b""]))

    def on_message_begin(self) -> None:
        self._drop_after(self._limits.header_timeout_s)
        self._overhead_bytes = 0
        super().on_message_begin()

    def on_headers_complete(self) -> None:
        self._stop_timer()
        if self.parser.should_upgrade():
            # CONNECT, which we do not serve, is an upgrade with or without the header.
            self._declining = self.parser.get_method() != b"CONNECT" and not self._should_upgrade()
            if self._declining:
                return
        super().on_headers_complete()
        if self.cycle and not self.cycle.keep_alive:
            self.cycle.transport = cast(asyncio.Transport, _Output(self.transport, self._close))

    def on_body(self, body: bytes) -> None:
        # Twice, to leave room for the framing of a body that comes in small chunks.
        self._overhead_bytes = (self._overhead_bytes or 0) - 2 * len(body)
        super().on_body(body)

    def on_message_complete(self) -> None:
        if self._declining:
            return
        self._overhead_bytes = None
        self._stop_timer()
        super().on_message_complete()
        if self._close_after_request:
            self.transport.close()

    def on_response_complete(self) -> None:
        super().on_response_complete()
        if self._overhead_bytes is not None and self.cycle.response_complete:
            self._drop_after(self._limits.linger_s)

    def _close(self) -> None:
        """Closes once the request has all arrived.

        Closing with input unread resets the connection, and a client that sends its whole body
        before it reads would see that reset in place of our answer.
        """
        if self._overhead_bytes is None or not self.cycle.response_complete:
            self.transport.close()
        else:
            self._close_after_request = True

    def _drop_after(self, seconds: float) -> None:
        if self._timer is None:
            self._timer = self.loop.call_later(seconds, self.transport.abort)

    def _stop_timer(self) -> None:
        if self._timer:
            self._timer.cancel()
            self._timer = None


class _Output:
    """What uvicorn uses of a transport to send one response, with the closing left to us."""

    def __init__(self, transport: asyncio.Transport, close: Callable[[], None]) -> None:
        self.write = transport.write
        self.is_closing = transport.is_closing
        self.close = close
