"""A private PostgreSQL server."""

import itertools
import os
import pwd
import secrets
import signal
import subprocess
import time
from collections.abc import Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any, Self

import psutil

from tests.support.programs import POSTGRESQL
from tests.support.service import HOST, Service

USER = "jare"


class Postgres(Service):
    """`durable=False` turns fsync off: commits still survive `kill`, but not a power cut."""

    stop_signal = signal.SIGINT  # SIGTERM would wait for every client to leave

    def __init__(self, *, durable: bool = True, settings: Mapping[str, str] | None = None) -> None:
        self._programs = POSTGRESQL.path().resolve().parent
        super().__init__()
        self.password = secrets.token_hex(12)
        self.url = self._url_of("postgres")
        self._data = self.folder / "data"
        self._numbers = itertools.count(1)
        self._settings = {
            "listen_addresses": HOST,
            "port": str(self.port),
            "unix_socket_directories": "",
            "max_connections": "200",
            **({} if durable else {"fsync": "off", "full_page_writes": "off"}),
            **(settings or {}),
        }

    def create_database(self) -> str:
        """Make an empty database and return its URL."""
        name = f"site_{next(self._numbers)}"
        self.sql(f"CREATE DATABASE {name}")
        return self._url_of(name)

    def drop_database(self, url: str) -> None:
        self.sql(f"DROP DATABASE {url.rpartition('/')[2]} WITH (FORCE)")

    def sql(self, statement: str, url: str | None = None) -> str:
        """Run a statement, and return its rows as lines with `|` between the values."""
        return self._run("psql", "-XAtq", "-c", statement, url or self.url)

    def start(self, *, wait: bool = True) -> Self:
        if not self._data.exists():
            self._create_cluster()
        return super().start(wait=wait)

    def kill(self) -> None:
        """`kill -9` every process of the server, so that the next start has to recover."""
        self.freeze()  # or it could fork one more while the others are being killed
        family = self._signal_family(signal.SIGKILL)
        self.process.wait()
        # A new server refuses to start while any of them still has the shared memory.
        for member in family:
            with suppress(psutil.NoSuchProcess):
                while member.status() != psutil.STATUS_ZOMBIE:
                    time.sleep(0.005)

    def close(self) -> None:
        # An immediate shutdown, unlike a kill, hands the shared memory back.
        if self.running:
            self.process.send_signal(signal.SIGQUIT)
            self.thaw()
            with suppress(subprocess.TimeoutExpired):
                self.process.wait(10)
        super().close()

    def is_ready(self) -> bool:
        with suppress(FileNotFoundError):
            lines = (self._data / "postmaster.pid").read_text().splitlines()
            return lines[:1] == [str(self.pid)] and lines[-1].strip() == "ready"
        return False

    def _url_of(self, database: str) -> str:
        return f"postgresql://{USER}:{self.password}@{HOST}:{self.port}/{database}"

    def _command(self) -> Sequence[str | Path]:
        settings = (f"--{name}={value}" for name, value in self._settings.items())
        return [self._programs / "postgres", "-D", self._data, *settings]

    def _process_options(self) -> dict[str, Any]:
        # The caller's PG* variables are about some other server.
        inherited = {name: text for name, text in os.environ.items() if not name.startswith("PG")}
        options: dict[str, Any] = {"env": inherited | {"LC_ALL": "C"}}
        if os.geteuid() == 0:  # PostgreSQL refuses to run as root
            nobody = pwd.getpwnam("nobody")
            options |= {"user": nobody.pw_uid, "group": nobody.pw_gid, "extra_groups": []}
        return options

    def _create_cluster(self) -> None:
        password_file = self.folder / "password"
        password_file.write_text(self.password)
        if owner := self._process_options().get("user"):
            for path in (self.folder, password_file):
                os.chown(path, owner, -1)
        self._run(
            "initdb",
            *("-D", str(self._data), "-U", USER, f"--pwfile={password_file}", "--auth=password"),
            *("--encoding=UTF8", "--locale=C", "--no-sync"),
        )

    def _run(self, program: str, *arguments: str) -> str:
        done: subprocess.CompletedProcess[str] = subprocess.run(
            [self._programs / program, *arguments],
            cwd=self.folder,
            capture_output=True,
            text=True,
            **self._process_options(),
        )
        if done.returncode:
            raise RuntimeError(f"{program} failed: {done.stderr}")
        return done.stdout.strip()
