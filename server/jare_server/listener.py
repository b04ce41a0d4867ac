"""Serves a node on a listening socket, with uvicorn set up as a game server needs it."""

import asyncio
import socket
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import partial
from typing import cast

import uvicorn

from .app import DRAIN_S, Node
from .runtime.settings import Settings
from .web.http_protocol import Http
from .web.wire import Wire

# A larger frame closes the socket unread. Between the message limit and this, it gets an error.
MAX_FRAME_BYTES = 256 * 1024
# Longer than a proxy keeps an idle connection, so that it is the proxy that closes it.
KEEP_ALIVE_S = 75
BACKLOG = 4_096


class _Server(uvicorn.Server):
    @contextmanager
    def capture_signals(self) -> Iterator[None]:
        """Signals are the command's to handle, since the node drains before uvicorn stops."""
        yield


def allow_many_sockets() -> None:
    """Most systems start a process with room for only about a thousand open files."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = 65_536 if hard == resource.RLIM_INFINITY else hard
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, wanted), hard))


def bind(host: str, port: int) -> socket.socket:
    """Listens on an address. `::` means every address, of IPv4 as well as IPv6.

    Raises OSError if the address is taken or is not this machine's.
    """
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    both = host == "::" and socket.has_dualstack_ipv6()
    return socket.create_server((host, port), family=family, backlog=BACKLOG, dualstack_ipv6=both)


async def listen(
    node: Node, settings: Settings, listening: socket.socket, stop: asyncio.Event
) -> None:
    """Serves until `stop` is set, and then drains."""
    limits = node.limits.web
    config = uvicorn.Config(
        node.app,
        interface="asgi3",
        lifespan="off",
        http=cast(type[Http], partial(Http, limits=limits)),
        ws=Wire,
        ws_max_size=MAX_FRAME_BYTES,
        ws_per_message_deflate=False,
        ws_ping_interval=limits.ping_interval_s,
        ws_ping_timeout=limits.ping_timeout_s,
        forwarded_allow_ips=settings.trusted_proxies,
        timeout_keep_alive=KEEP_ALIVE_S,
        timeout_graceful_shutdown=round(DRAIN_S),
        backlog=BACKLOG,
        server_header=False,
        access_log=False,
        log_config=None,
    )
    server = _Server(config)

    async def drain_when_told() -> None:
        await stop.wait()
        # No new connections from here on, so the sockets that are sent away land elsewhere.
        for accepting in getattr(server, "servers", ()):
            accepting.close()
        await node.drain()
        server.should_exit = True

    async with asyncio.TaskGroup() as group:
        group.create_task(server.serve([listening]))
        group.create_task(drain_when_told())
