"""Starts a node, and says in one line what is wrong if it cannot."""

import asyncio
import errno
import socket
import sys
from contextlib import AbstractContextManager, nullcontext
from pathlib import Path
from typing import NoReturn

import structlog
import typer
from filelock import FileLock, Timeout
from sqlalchemy import URL
from sqlalchemy.exc import ProgrammingError

from jare_server.app import Node
from jare_server.limits import NodeLimits
from jare_server.listener import allow_many_sockets, bind, listen
from jare_server.logs import configure_logs
from jare_server.runtime.bus.redis import check_redis
from jare_server.runtime.database import DRIVER_ERRORS, Unavailable, describe
from jare_server.runtime.database_url import engine_url, shown
from jare_server.runtime.garbage import tune_collector
from jare_server.runtime.migrate import migrate
from jare_server.runtime.settings import Settings

from .options import fail
from .signals import when_told_to_stop

log = structlog.get_logger()


def run_node(settings: Settings) -> None:
    configure_logs(settings)
    try:
        url = engine_url(settings.database)
    except ValueError as error:
        fail(f"--database-url: {error}")
    allow_many_sockets()
    with _bind(settings) as listening, _claim_file(url), _runner() as runner:
        try:
            if settings.redis_url:
                runner.run(check_redis(settings.redis_url))
        except ValueError as error:
            fail(f"--redis-url: {error}")
        try:
            runner.run(migrate(settings.database))
        except (*DRIVER_ERRORS, TypeError, ValueError) as error:
            # The drivers raise those two for an option in the URL whose value they cannot use.
            _fail_on_database(url, error)
        try:
            runner.run(_serve(settings, listening))
        except (Unavailable, ProgrammingError) as error:
            # The first heartbeat, which a standby or a role without the grants cannot write.
            _fail_on_database(url, error)


async def _serve(settings: Settings, listening: socket.socket) -> None:
    stop = asyncio.Event()
    when_told_to_stop(stop.set)
    node = Node(settings, NodeLimits())
    tune_collector()
    async with node.running():
        host = f"[{settings.host}]" if ":" in settings.host else settings.host
        host = "localhost" if host in ("0.0.0.0", "[::]") else host
        address = f"http://{host}:{listening.getsockname()[1]}"
        if settings.log_format == "json":
            log.info("serving", address=address, node=node.runtime.node_id)
        else:
            typer.echo(f"Jare is at {address}  (Ctrl+C stops it)")
            if settings.host in ("0.0.0.0", "::"):
                typer.echo("On other devices, put this machine's address in place of localhost.")
        await listen(node, settings, listening, stop)


def _bind(settings: Settings) -> socket.socket:
    try:
        return bind(settings.host, settings.port)
    except (OSError, TypeError, UnicodeError) as error:
        if getattr(error, "errno", None) == errno.EADDRINUSE:
            fail(f"port {settings.port} is already in use; choose another with --port")
        fail(f"cannot listen on {settings.host} port {settings.port}: {error}")


def _claim_file(url: URL) -> AbstractContextManager[object]:
    """Two servers on one SQLite file would not hear each other, so the second is refused."""
    if url.get_backend_name() != "sqlite":
        return nullcontext()
    file = Path(url.database or "")
    try:
        file.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        return FileLock(f"{file}.lock").acquire(blocking=False)
    except Timeout:
        fail(f"another `jare serve` is using {file}; stop it, or choose another --data-dir")
    except OSError as error:
        fail(f"cannot write to the data folder {file.parent}: {error.strerror}")


def _fail_on_database(url: URL, error: Exception) -> NoReturn:
    fail(f"cannot use the database at {shown(url)}: {describe(error)}")


def _runner() -> asyncio.Runner:
    if sys.platform == "win32":
        return asyncio.Runner()
    import uvloop

    return asyncio.Runner(loop_factory=uvloop.new_event_loop)
