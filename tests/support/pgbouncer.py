"""A private PgBouncer, the connection pooler, in front of a private PostgreSQL."""

import os
import pwd
import signal
import socket
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any, Literal

from tests.support.postgres import USER, Postgres
from tests.support.programs import PGBOUNCER
from tests.support.service import HOST, Service


class PgBouncer(Service):
    """It passes on every database of `postgres`. `settings` are more lines of its configuration.

    `stop`, `kill` and `restart` drop its connections at once, and it comes back on the same port.
    """

    # From 1.23 SIGTERM waits for every client to leave, and a background job ignores SIGQUIT.
    stop_signal = signal.SIGKILL

    def __init__(
        self,
        postgres: Postgres,
        *,
        mode: Literal["session", "transaction", "statement"] = "transaction",
        settings: Mapping[str, str] | None = None,
    ) -> None:
        self._program = PGBOUNCER.path()
        super().__init__()
        self._postgres = postgres
        options = {
            "listen_addr": HOST,
            "listen_port": str(self.port),
            "unix_socket_dir": "",
            "auth_type": "plain",
            "auth_file": "users.txt",
            "pool_mode": mode,
            "default_pool_size": "50",
            "max_client_conn": "500",
            # By default it waits 15 s before it tries a PostgreSQL that was down again.
            "server_login_retry": "1",
            "log_connections": "0",
            "log_disconnections": "0",
            **(settings or {}),
        }
        lines = ["[databases]", f"* = host={HOST} port={postgres.port}", "[pgbouncer]"]
        lines += [f"{name} = {value}" for name, value in options.items()]
        (self.folder / "pgbouncer.ini").write_text("\n".join(lines) + "\n")
        (self.folder / "users.txt").write_text(f'"{USER}" "{postgres.password}"\n')
        if owner := self._process_options().get("user"):
            for path in (self.folder, *self.folder.iterdir()):
                os.chown(path, owner, -1)

    def url_for(self, database_url: str) -> str:
        """The URL by which one of PostgreSQL's databases is reached through this pooler."""
        return database_url.replace(f"@{HOST}:{self._postgres.port}/", f"@{HOST}:{self.port}/")

    def is_ready(self) -> bool:
        with socket.socket() as probe:
            return probe.connect_ex((HOST, self.port)) == 0

    def _command(self) -> Sequence[str | Path]:
        return [self._program, "pgbouncer.ini"]

    def _process_options(self) -> dict[str, Any]:
        if os.geteuid() != 0:
            return {}
        nobody = pwd.getpwnam("nobody")  # PgBouncer refuses to run as root
        return {"user": nobody.pw_uid, "group": nobody.pw_gid, "extra_groups": []}
