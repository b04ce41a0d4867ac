"""Connections to PostgreSQL or SQLite, and the few places where the two differ."""

import asyncio
import time
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager
from typing import Any
from weakref import WeakSet

import asyncpg
from sqlalchemy import URL, Connection, Table, event, exc, make_url, text
from sqlalchemy.dialects import postgresql, sqlite
from sqlalchemy.ext.asyncio import AsyncConnection, AsyncEngine, create_async_engine

from jare_server.errors import Refused

# A frozen node can keep a row locked only this long, and others give up on it sooner.
LOCK_TIMEOUT_MS = 500
IDLE_TRANSACTION_TIMEOUT_MS = 1_500
COMMAND_TIMEOUT_S = 10
CONNECT_TIMEOUT_S = 3
QUEUE_TIMEOUT_S = 20
POOL_SIZE = 5

DRIVER_ERRORS = (
    exc.DBAPIError,
    exc.TimeoutError,
    asyncpg.PostgresError,
    asyncpg.InterfaceError,
    asyncpg.InternalClientError,
    OSError,
)


class Unavailable(Refused):
    """The database did not answer. A write that raises this may still have been committed."""

    def __init__(self, detail: str = "") -> None:
        super().__init__("unavailable", "The site cannot reach its database. Try again shortly.")
        self.detail = detail


def engine_url(url: str) -> URL:
    """A plain `postgresql://` or `sqlite:///` URL, with our driver. Raises ValueError."""
    try:
        parsed = make_url(url)
    except (exc.ArgumentError, ValueError):
        parsed = URL.create("")
    backend = parsed.drivername.partition("+")[0]
    if backend == "sqlite" and parsed.database and parsed.database != ":memory:":
        return parsed.set(drivername="sqlite+aiosqlite")
    if backend not in ("postgresql", "postgres"):
        raise ValueError("a database URL looks like postgresql://user@host/name or sqlite:///path")
    # libpq's name for the option, which hosting services put in the URLs they hand out.
    query = {"ssl" if key == "sslmode" else key: value for key, value in parsed.query.items()}
    return parsed.set(drivername="postgresql+asyncpg", query=query)


class Database:
    """Reads and writes have separate pools, so a crowd of readers cannot delay a move."""

    def __init__(self, url: str) -> None:
        self.url = engine_url(url)
        self.embedded = self.url.get_backend_name() == "sqlite"
        make_engine = _sqlite_engine if self.embedded else _postgres_engine
        self._reads = make_engine(self.url, writes=False)
        self._writes = make_engine(self.url, writes=True)
        self._single_writes = self._writes
        self._ordinary_writes = asyncio.Semaphore(1 if self.embedded else POOL_SIZE - 2)
        self._links: WeakSet[asyncpg.Connection] = WeakSet()
        if not self.embedded:
            self._single_writes = self._writes.execution_options(isolation_level="AUTOCOMMIT")
            for engine in (self._reads, self._writes):
                event.listen(
                    engine.sync_engine,
                    "connect",
                    lambda connection, _: self._links.add(connection.driver_connection),
                )

    @asynccontextmanager
    async def read(self) -> AsyncIterator[AsyncConnection]:
        """A connection outside any transaction: each statement sees what is committed by then."""
        try:
            async with self._reads.connect() as connection:
                yield connection
        except DRIVER_ERRORS as error:
            raise _translated(error) from error

    @asynccontextmanager
    async def write(
        self, *, urgent: bool = False, single: bool = False
    ) -> AsyncIterator[AsyncConnection]:
        """A transaction, committed on leaving. Do no slow work in it, and never open a second.

        Moves and the heartbeat are `urgent`: they pass the queue that other writes wait in.
        A `single` statement is its own transaction on PostgreSQL, which saves two round trips.
        """
        engine = self._single_writes if single else self._writes
        try:
            async with AsyncExitStack() as stack:
                if not urgent:
                    async with asyncio.timeout(QUEUE_TIMEOUT_S):
                        await stack.enter_async_context(self._ordinary_writes)
                yield await stack.enter_async_context(engine.begin())
        except DRIVER_ERRORS as error:
            raise _translated(error) from error

    def cut(self) -> None:
        """Drops every connection to PostgreSQL, failing what waits on one. New ones replace them.

        After a failover the old ones may just be silent, and each would take its own timeout.
        """
        for link in list(self._links):
            link.terminate()

    async def close(self) -> None:
        await self._reads.dispose()
        await self._writes.dispose()


def upsert(connection: AsyncConnection, table: Table) -> postgresql.Insert | sqlite.Insert:
    """An INSERT that has `on_conflict_do_nothing` and `on_conflict_do_update`."""
    return sqlite.insert(table) if connection.dialect.name == "sqlite" else postgresql.insert(table)


async def database_time(connection: AsyncConnection) -> int:
    """The time on the database's machine, which is the one clock that all nodes share."""
    if connection.dialect.name == "sqlite":
        return time.time_ns() // 1_000_000
    query = text("SELECT (extract(epoch FROM clock_timestamp()) * 1000)::bigint")
    return int((await connection.execute(query)).scalar_one())


def describe(error: BaseException) -> str:
    """The driver's own words on one line, without the statement or its parameters."""
    if isinstance(error, Unavailable):
        return error.detail
    cause = getattr(error, "orig", None) or error
    return str(cause).partition("\n")[0] or type(cause).__name__


def _translated(error: Exception) -> Exception:
    # These two say that the statement was wrong, which is for its caller to deal with.
    if isinstance(error, exc.IntegrityError | exc.ProgrammingError):
        return error
    return Unavailable(describe(error))


def _postgres_engine(url: URL, *, writes: bool) -> AsyncEngine:
    engine = create_async_engine(
        url,
        isolation_level="READ COMMITTED" if writes else "AUTOCOMMIT",
        pool_size=POOL_SIZE,
        max_overflow=0,
        pool_timeout=QUEUE_TIMEOUT_S,
        pool_reset_on_return=None,
        hide_parameters=True,
        connect_args={
            "timeout": CONNECT_TIMEOUT_S,
            "command_timeout": COMMAND_TIMEOUT_S,
            "server_settings": {
                "application_name": "jare",
                "lock_timeout": str(LOCK_TIMEOUT_MS),
                "idle_in_transaction_session_timeout": str(IDLE_TRANSACTION_TIMEOUT_MS),
            },
        },
    )

    @event.listens_for(engine.sync_engine, "checkout")
    def replace_if_closed(connection: Any, *_: object) -> None:
        # Unlike a ping, this costs no round trip, and it spares the first request after a restart.
        if connection.driver_connection.is_closed():
            raise exc.DisconnectionError

    return engine


def _sqlite_engine(url: URL, *, writes: bool) -> AsyncEngine:
    engine = create_async_engine(
        url,
        pool_size=1 if writes else POOL_SIZE,
        max_overflow=0,
        pool_timeout=QUEUE_TIMEOUT_S,
        pool_reset_on_return=None,
        hide_parameters=True,
        # The driver would begin transactions late and without the write lock, so it begins none.
        connect_args={"isolation_level": None, "timeout": COMMAND_TIMEOUT_S},
    )

    @event.listens_for(engine.sync_engine, "connect")
    def configure(connection: Any, _: object) -> None:
        cursor = connection.cursor()
        for pragma in ("journal_mode = WAL", "synchronous = FULL", "foreign_keys = ON"):
            cursor.execute(f"PRAGMA {pragma}")
        cursor.close()

    if writes:

        @event.listens_for(engine.sync_engine, "begin")
        def begin(connection: Connection) -> None:
            connection.exec_driver_sql("BEGIN IMMEDIATE")

    return engine
