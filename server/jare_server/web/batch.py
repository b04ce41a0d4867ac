"""Gathers the messages of all sockets until the event loop's next turn.

Both our own code and the system calls are much quicker in a row than when they take turns.
"""

import asyncio
from collections import deque
from typing import Protocol

import structlog

log = structlog.get_logger()


class Socket(Protocol):
    transport: asyncio.Transport

    def deliver(self, text: bytes) -> None: ...

    def flush(self) -> None: ...


class Batch:
    """Both queues are emptied at each turn, so they hold only what one turn reads and writes."""

    def __init__(self, loop: asyncio.AbstractEventLoop) -> None:
        self._loop = loop
        self._received: deque[tuple[Socket, bytes]] = deque()
        self._unsent: list[Socket] = []

    def deliver_soon(self, socket: Socket, text: bytes) -> None:
        if not self._received:
            self._loop.call_soon(self.deliver_all)
        self._received.append((socket, text))

    def deliver_all(self) -> None:
        while self._received:
            socket, text = self._received.popleft()
            try:
                socket.deliver(text)
            except Exception:
                # A bug that one socket's message meets must not cost the others theirs.
                log.exception("a request failed")
                socket.transport.abort()

    def flush_soon(self, socket: Socket) -> None:
        if not self._unsent:
            self._loop.call_soon(self._flush_all)
        self._unsent.append(socket)

    def _flush_all(self) -> None:
        sockets, self._unsent = self._unsent, []
        for socket in sockets:
            socket.flush()
