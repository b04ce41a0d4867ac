"""Opens connections to PostgreSQL, directly or through a pooler such as PgBouncer.

A pooler may run each of a connection's transactions in a different session of the server, so
nothing can be left in a session: neither a prepared statement nor a setting.
"""

import re
import ssl
from collections.abc import Mapping
from functools import cached_property
from pathlib import Path
from typing import Any
from urllib.parse import parse_qsl, urlsplit

import asyncpg
from sqlalchemy import URL

from .database_url import connect_arguments
from .trouble import cause_of

OLDEST_POSTGRESQL = 12
OLDEST_PGBOUNCER = (1, 18)


class Unsuitable(OSError):
    """Jare cannot work with this database as it is set up. The message says why."""


class Connector:
    """Opens connections in whose transactions `settings` hold, however they reach the server."""

    def __init__(
        self,
        url: URL,
        settings: Mapping[str, int] | None = None,
        *,
        command_timeout_s: float | None = None,
        oldest: int = OLDEST_POSTGRESQL,
        oldest_pgbouncer: tuple[int, int] = OLDEST_PGBOUNCER,
    ) -> None:
        self.pooled: bool | None = None
        """Whether a pooler is in between. None until the first connection has found out."""
        self._url = url
        self._arguments = connect_arguments(url)
        self._arguments["command_timeout"] = command_timeout_s
        self._settings = {name: str(value) for name, value in (settings or {}).items()}
        self._oldest = oldest
        self._oldest_pgbouncer = oldest_pgbouncer

    async def connect(self) -> asyncpg.Connection:
        if self.pooled is None:
            self.pooled = await self._examine_server()
        if not self.pooled:
            # Sent as the connection starts, the settings cost no round trip.
            return await self._open(
                server_settings=self._arguments["server_settings"] | self._settings
            )
        # With no cache of its own, asyncpg names no statement, and sends each one's text again
        # along with its parameters. That needs no help from the pooler, whatever its version.
        connection = await self._open(connection_class=_PooledConnection, statement_cache_size=0)
        connection.after_begin = "".join(
            f"SET LOCAL {name} = {value};" for name, value in self._settings.items()
        )
        return connection

    async def _examine_server(self) -> bool:
        """Refuses a server that is too old, and says whether it is behind a pooler."""
        connection = await self._open(statement_cache_size=0)
        try:
            pid, version = await connection.fetchrow(
                "SELECT pg_backend_pid(), current_setting('server_version_num')::int / 10000",
                timeout=self._arguments["timeout"],
            )
            # A pooler has no one session to name as the connection starts, so it makes up an id.
            pooled: bool = pid != connection.get_server_pid()
        except BaseException:
            connection.terminate()
            raise
        await connection.close(timeout=self._arguments["timeout"])
        if version < self._oldest:
            raise Unsuitable(f"it is PostgreSQL {version}, and Jare needs {self._oldest} or later")
        if pooled and (found := await self._pgbouncer_version()) and found < self._oldest_pgbouncer:
            has, needs = (".".join(map(str, v)) for v in (found, self._oldest_pgbouncer))
            raise Unsuitable(f"it is behind PgBouncer {has}, and Jare needs {needs} or later")
        return pooled

    async def _pgbouncer_version(self) -> tuple[int, int] | None:
        """None for another pooler, or a role that may not use PgBouncer's console.

        The console is a pretend database, and the only place where PgBouncer gives its version.
        """
        try:
            console = await self._open(database="pgbouncer", server_settings=None)
        except (asyncpg.PostgresError, OSError):
            return None
        version = re.match(r"(\d+)\.(\d+).*/bouncer", console.get_settings().server_version)
        console.terminate()
        return (int(version[1]), int(version[2])) if version else None

    async def _open(self, **more: Any) -> asyncpg.Connection:
        try:
            return await asyncpg.connect(**self._arguments | more)
        except TimeoutError:
            raise TimeoutError(f"no answer in {self._arguments['timeout']} s") from None
        except FileNotFoundError as error:
            # The ssl module does not say which file it missed.
            for name, file in parse_qsl(urlsplit(self._arguments["dsn"]).query):
                if name in ("sslrootcert", "sslcert", "sslkey", "sslcrl") and _is_missing(file):
                    raise Unsuitable(f"`{name}` names {file}, which does not exist") from error
            raise
        except (ssl.SSLError, ConnectionError) as error:
            refused = isinstance(error, ConnectionRefusedError)
            if refused or self._url.query.get("channel_binding") != "require":
                raise
            raise Unsuitable(
                f"{cause_of(error)} (Jare meets `channel_binding=require` by checking the server's"
                " certificate: give `sslrootcert`, or drop that option)"
            ) from error


def _is_missing(file: str) -> bool:
    return not Path(file).exists()


class _PooledConnection(asyncpg.Connection):  # type: ignore[misc]
    """A connection through a pooler, which makes its settings anew in each transaction."""

    after_begin = ""

    @cached_property
    def _described(self) -> dict[str, Any]:
        return {}

    async def execute(self, query: str, *args: Any, **options: Any) -> Any:
        # In the same message as the BEGIN, so that no moment of a transaction is without them.
        if query.startswith("BEGIN"):
            query += self.after_begin
        return await super().execute(query, *args, **options)

    async def executemany(self, command: str, args: Any, **options: Any) -> Any:
        # asyncpg would have the server describe the statement every time. Until the rows follow,
        # the server does not count the session as idle, so a node frozen there keeps its locks.
        # SQLAlchemy remembers the descriptions of all other statements.
        if command not in self._described:
            self._described[command] = await self.prepare(command)
        return await self._described[command].executemany(args, **options)
