"""Connections to PostgreSQL or SQLite, and the few places where the two differ."""

import asyncio
import time
import traceback
from collections.abc import AsyncIterator, Iterator, Mapping, Sequence
from contextlib import AsyncExitStack, asynccontextmanager, closing, contextmanager
from functools import cache
from typing import Any
from weakref import WeakSet

import asyncpg
from sqlalchemy import URL, Connection, NullPool, Table, TextClause, event, exc, text
from sqlalchemy.dialects import postgresql, sqlite
from sqlalchemy.ext.asyncio import AsyncConnection, AsyncEngine, create_async_engine

from jare_server.errors import Refused

from .database_url import CONNECT_TIMEOUT_S, engine_url
from .postgres import Connector, Unsuitable
from .right_of_way import RightOfWay
from .trouble import Trouble, cause_of

# A frozen node can keep a row locked only this long, and others give up on it sooner.
LOCK_TIMEOUT_MS = 500
IDLE_TRANSACTION_TIMEOUT_MS = 1_500
COMMAND_TIMEOUT_S = 10
QUEUE_TIMEOUT_S = 20
POOL_SIZE = 5
# How long the database counts as failing after a statement has failed.
FAILING_S = 30
# The first with RETURNING.
OLDEST_SQLITE = (3, 35)

DRIVER_ERRORS = (
    exc.DBAPIError,
    exc.TimeoutError,
    asyncpg.PostgresError,
    asyncpg.InterfaceError,
    asyncpg.InternalClientError,
    OSError,
)
# The SQLSTATEs that come as a ProgrammingError though the set-up is to blame: no such privilege,
# database or schema.
_SET_UP_WRONGLY = ("42501", "3D000", "3F000")


class Unavailable(Refused):
    """The database did not answer. A write that raises this may still have been committed."""

    def __init__(self, detail: str = "") -> None:
        super().__init__("unavailable", "The site cannot reach its database. Try again shortly.")
        self.detail = detail


class Database:
    """Reads and writes have separate pools, so a crowd of readers cannot delay a move.

    After `log_failures`, the cause of every `Unavailable` is logged, at a bounded rate.
    """

    def __init__(self, url: str, *, queue_timeout_s: float = QUEUE_TIMEOUT_S) -> None:
        self.url = engine_url(url)
        self.embedded = self.url.get_backend_name() == "sqlite"
        self._trouble: Trouble | None = None
        self._queue_timeout_s = queue_timeout_s
        self._connector = None if self.embedded else _guarded_connector(self.url)
        self._reads, self._writes = (
            _postgres_engine(self._connector, queue_timeout_s, writes=writes)
            if self._connector
            else _sqlite_engine(self.url, queue_timeout_s, writes=writes)
            for writes in (False, True)
        )
        self._compile = cache(lambda statement: statement.compile(self._writes.sync_engine))
        self._ordinary_writes = asyncio.Semaphore(1 if self.embedded else POOL_SIZE - 2)
        self._right_of_way = RightOfWay()
        self._links: WeakSet[asyncpg.Connection] = WeakSet()
        if not self.embedded:
            for engine in (self._reads, self._writes):
                event.listen(
                    engine.sync_engine,
                    "connect",
                    lambda connection, _: self._links.add(connection.driver_connection),
                )

    @property
    def failing(self) -> bool:
        """Whether a logged failure was recent. Other statements may be succeeding meanwhile."""
        return bool(self._trouble and self._trouble.active)

    def log_failures(self) -> None:
        """For a node, once it has started. Before that, and in a command, a failure is printed."""
        self._trouble = Trouble("the database failed", lasts_s=FAILING_S)

    @asynccontextmanager
    async def read(self) -> AsyncIterator[AsyncConnection]:
        """A connection outside any transaction: each statement sees what is committed by then."""
        await self._right_of_way.give_way()
        with self._translating():
            async with self._reads.connect() as connection:
                yield connection

    @asynccontextmanager
    async def write(self, *, urgent: bool = False) -> AsyncIterator[AsyncConnection]:
        """A transaction, committed on leaving. Do no slow work in it, and never open a second.

        Moves and the heartbeat are `urgent`: they pass the queue that other writes wait in, and
        other reads and writes wait a moment for them to end.
        """
        with self._translating():
            async with AsyncExitStack() as stack:
                if urgent:
                    stack.enter_context(self._right_of_way.taken())
                else:
                    await self._wait_for_turn(stack)
                    await self._right_of_way.give_way()
                yield await stack.enter_async_context(self._writes.begin())

    async def write_alone(
        self, statement: TextClause, parameters: Mapping[str, Any]
    ) -> Sequence[Sequence[Any]]:
        """Commits one urgent statement as a transaction of its own, and gives its rows.

        It goes straight to the driver. That is one round trip to PostgreSQL in place of three,
        and one hand-over to SQLite's thread in place of eight.
        """
        if self._connector and self._connector.pooled is not False:
            # Through a pooler, only a BEGIN brings the limit on waiting for a lock.
            async with self.write(urgent=True) as connection:
                result = await connection.execute(statement, parameters)
                return result.all() if result.returns_rows else []
        compiled = self._compile(statement)
        values = [parameters[name] for name in compiled.positiontup]
        run = _run_on_sqlite if self.embedded else _run_on_postgres
        # SQLAlchemy wraps none of the driver's errors here, not even those of connecting.
        with (
            self._translating(self._writes.dialect.loaded_dbapi.Error),
            self._right_of_way.taken(),
            closing(await self._writes.raw_connection()) as pooled,
        ):
            return await run(pooled.driver_connection, compiled.string, values)

    def cut(self) -> None:
        """Drops every connection to PostgreSQL, failing what waits on one. New ones replace them.

        After a failover the old ones may just be silent, and each would take its own timeout.
        """
        if self._trouble and self._links:
            self._trouble.report("it stopped answering, so its connections were dropped")
        for link in list(self._links):
            link.terminate()

    async def close(self) -> None:
        await self._reads.dispose()
        await self._writes.dispose()

    async def _wait_for_turn(self, stack: AsyncExitStack) -> None:
        try:
            async with asyncio.timeout(self._queue_timeout_s):
                await stack.enter_async_context(self._ordinary_writes)
        except TimeoutError:
            raise exc.TimeoutError from None

    @contextmanager
    def _translating(self, *more: type[Exception]) -> Iterator[None]:
        """Raises the driver's errors, and any of `more`, in the form that callers expect."""
        try:
            yield
        except Exception as error:
            if not (_is_the_drivers(error) or isinstance(error, more)):
                raise
            raise self._translated(error) from error

    def _translated(self, error: Exception) -> Exception:
        # These two say that the statement was wrong, which is for its caller to deal with.
        if isinstance(error, exc.IntegrityError | exc.ProgrammingError) and (
            getattr(error.orig, "sqlstate", None) not in _SET_UP_WRONGLY
        ):
            return error
        cause = describe(error)
        if isinstance(error, exc.TimeoutError):
            cause = f"all of this node's connections were busy for {self._queue_timeout_s} s"
        if self._trouble:
            self._trouble.report(cause)
        return Unavailable(cause)


def unhurried_engine(url: URL) -> AsyncEngine:
    """An engine with no pool and no limit on a statement's time, for migrating and copying."""
    if url.get_backend_name() == "sqlite":
        _require_recent_sqlite()
        connecting: dict[str, Any] = {"connect_args": {"timeout": CONNECT_TIMEOUT_S}}
    else:
        connecting = {"async_creator": Connector(url).connect}
    return create_async_engine(url, poolclass=NullPool, hide_parameters=True, **connecting)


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
    return cause_of(getattr(error, "orig", None) or error)


def _is_the_drivers(error: Exception) -> bool:
    """asyncpg also fails with an AttributeError, if it is cut off between two steps of a query."""
    if isinstance(error, AttributeError) and error.obj is None:
        frame, _ = list(traceback.walk_tb(error.__traceback__))[-1]
        return str(frame.f_globals.get("__name__")).startswith("asyncpg.")
    return isinstance(error, DRIVER_ERRORS)


async def _run_on_sqlite(link: Any, sql: str, values: list[Any]) -> list[Sequence[Any]]:
    return list(await link.execute_fetchall(sql, values))


async def _run_on_postgres(
    link: asyncpg.Connection, sql: str, values: list[Any]
) -> list[Sequence[Any]]:
    try:
        return list(await link.fetch(sql, *values))
    except BaseException as error:
        # Unless the server answered, the statement may still be running. The pool replaces it.
        if not isinstance(error, asyncpg.PostgresError):
            link.terminate()
        raise


def _guarded_connector(url: URL) -> Connector:
    guards = {
        "lock_timeout": LOCK_TIMEOUT_MS,
        "idle_in_transaction_session_timeout": IDLE_TRANSACTION_TIMEOUT_MS,
    }
    return Connector(url, guards, command_timeout_s=COMMAND_TIMEOUT_S)


def _postgres_engine(connector: Connector, queue_timeout_s: float, *, writes: bool) -> AsyncEngine:
    engine = create_async_engine(
        "postgresql+asyncpg://",
        async_creator=connector.connect,
        isolation_level="READ COMMITTED" if writes else "AUTOCOMMIT",
        pool_size=POOL_SIZE,
        max_overflow=0,
        pool_timeout=queue_timeout_s,
        pool_reset_on_return=None,
        hide_parameters=True,
    )

    @event.listens_for(engine.sync_engine, "checkout")
    def replace_if_closed(connection: Any, *_: object) -> None:
        # Unlike a ping, this costs no round trip, and it spares the first request after a restart.
        if connection.driver_connection.is_closed():
            raise exc.DisconnectionError

    return engine


def _require_recent_sqlite() -> None:
    """Raises `Unsuitable` if the SQLite library in this Python could not store a move."""
    # Imported here, since a site on PostgreSQL may run on a Python that was built without it.
    import sqlite3

    if sqlite3.sqlite_version_info < OLDEST_SQLITE:
        found, wanted = (
            ".".join(map(str, v)) for v in (sqlite3.sqlite_version_info, OLDEST_SQLITE)
        )
        raise Unsuitable(
            f"this Python has SQLite {found}, and Jare needs {wanted} or later:"
            " use a newer Python, or PostgreSQL"
        )


def _sqlite_engine(url: URL, queue_timeout_s: float, *, writes: bool) -> AsyncEngine:
    engine = create_async_engine(
        url,
        pool_size=1 if writes else POOL_SIZE,
        max_overflow=0,
        pool_timeout=queue_timeout_s,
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

        @event.listens_for(engine.sync_engine, "checkout")
        def replace_if_in_transaction(connection: Any, *_: object) -> None:
            # A COMMIT that fails can leave its transaction open. A lone statement would join it,
            # and so be acknowledged but never committed.
            if connection.driver_connection.in_transaction:
                raise exc.DisconnectionError

        @event.listens_for(engine.sync_engine, "begin")
        def begin(connection: Connection) -> None:
            connection.exec_driver_sql("BEGIN IMMEDIATE")

    return engine
