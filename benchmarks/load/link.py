"""The least that a WebSocket client can be, since the generator shares the server's cores."""

import asyncio
import struct
from collections.abc import Callable

from tests.support.service import HOST

_TEXT, _CLOSE, _PING, _PONG = 0x1, 0x8, 0x9, 0xA


class Link(asyncio.Protocol):
    """Calls `on_message` with each text message. It reads only what our three servers write."""

    transport: asyncio.Transport

    def __init__(self) -> None:
        self.on_message: Callable[[bytes], None] = self._keep
        self.on_frame: Callable[[int], None] | None = None
        """Gets the size of each frame, sent or received."""
        self.opened: asyncio.Future[None] = asyncio.get_running_loop().create_future()
        self.closed: asyncio.Future[None] = asyncio.get_running_loop().create_future()
        self.received_bytes = 0
        self._kept: list[bytes] = []
        self._waiter: asyncio.Future[None] | None = None
        self._buffer = b""

    @classmethod
    async def open(
        cls, port: int, path: str = "/ws", token: str | None = None, address: str | None = None
    ) -> "Link":
        _, link = await asyncio.get_running_loop().create_connection(cls, HOST, port)
        lines = [
            f"GET {path} HTTP/1.1",
            f"Host: {HOST}:{port}",
            "Connection: Upgrade",
            "Upgrade: websocket",
            "Sec-WebSocket-Version: 13",
            "Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==",
            *([f"Authorization: Bearer {token}"] if token else []),
            *([f"X-Forwarded-For: {address}"] if address else []),
        ]
        link.transport.write("\r\n".join([*lines, "", ""]).encode())
        await link.opened
        return link

    def send(self, payload: bytes, opcode: int = _TEXT) -> None:
        # A client must mask its frames, and a mask of zeros is a mask.
        if len(payload) < 126:
            header = struct.pack("!BB4x", 0x80 | opcode, 0x80 | len(payload))
        else:
            header = struct.pack("!BBH4x", 0x80 | opcode, 0x80 | 126, len(payload))
        if not self.transport.is_closing():
            self.transport.write(header + payload)
            if self.on_frame:
                self.on_frame(len(header) + len(payload))

    async def expect(self, *prefixes: bytes) -> bytes:
        """The next message with one of these beginnings, while `on_message` is left as it was."""
        while True:
            while self._kept:
                if (message := self._kept.pop(0)).startswith(prefixes):
                    return message
            if self.closed.done():
                raise ConnectionError(f"closed while waiting for {prefixes}")
            self._waiter = asyncio.get_running_loop().create_future()
            await self._waiter

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        self.transport = transport

    def connection_lost(self, exc: Exception | None) -> None:
        if not self.opened.done():
            self.opened.set_exception(ConnectionError("closed before the handshake"))
        self.closed.set_result(None)
        self._wake()

    def data_received(self, data: bytes) -> None:
        self.received_bytes += len(data)
        data = self._buffer + data
        at = 0 if self.opened.done() else self._handshake(data)
        while self.opened.done() and len(data) - at >= 2:
            opcode, size, start = data[at] & 0xF, data[at + 1], at + 2
            if size >= 126:
                start += 2 if size == 126 else 8
                size = int.from_bytes(data[at + 2 : start])
            if start + size > len(data):
                break
            if self.on_frame:
                self.on_frame(start + size - at)
            payload, at = data[start : start + size], start + size
            if opcode == _TEXT:
                self.on_message(payload)
            elif opcode == _PING:
                self.send(payload, _PONG)
            elif opcode == _CLOSE:
                self.transport.close()
        self._buffer = data[at:]

    def _handshake(self, data: bytes) -> int:
        end = data.find(b"\r\n\r\n")
        if end < 0:
            return 0
        if data.startswith(b"HTTP/1.1 101"):
            self.opened.set_result(None)
            return end + 4
        self.opened.set_exception(ConnectionError(data.partition(b"\r")[0].decode()))
        self.transport.abort()
        return len(data)

    def _keep(self, message: bytes) -> None:
        self._kept.append(message)
        self._wake()

    def _wake(self) -> None:
        if self._waiter and not self._waiter.done():
            self._waiter.set_result(None)
