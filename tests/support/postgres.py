"""A private PostgreSQL server."""

import itertools
import os
import pwd
import secrets
import shutil
import signal
import subprocess
import time
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any, Literal, Self

import psutil

from tests.support.programs import POSTGRESQL
from tests.support.service import HOST, Service

USER = "jare"
# The size of a file of the write-ahead log, and so the smallest size that files can be held to.
WAL_FILE_BYTES = 2**20


class Postgres(Service):
    """`durable=False` turns fsync off: commits still survive `kill`, but not a power cut.

    `fillable` allows `full_disk`.
    """

    stop_signal = signal.SIGINT  # SIGTERM would wait for every client to leave

    def __init__(
        self,
        *,
        durable: bool = True,
        fillable: bool = False,
        settings: Mapping[str, str] | None = None,
    ) -> None:
        self._programs = POSTGRESQL.path().resolve().parent
        super().__init__()
        self.password = secrets.token_hex(12)
        self.url = self._url_of("postgres")
        self._data = self.folder / "data"
        self._fillable = fillable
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

    def follow(self, primary: "Postgres", name: str) -> None:
        """Start, in place of `start`, as a standby that keeps up with `primary`."""
        if owner := self._process_options().get("user"):
            os.chown(self.folder, owner, -1)
        source = f"{primary.url}?application_name={name}"
        self._run("pg_basebackup", "-RD", str(self._data), "-c", "fast", "--no-sync", "-d", source)
        self.password = primary.password
        self.url = self._url_of("postgres")
        self.start()

    def copy_to_standby(self) -> None:
        """Make a standby that has all that is committed by now, and receives nothing more."""
        standby = self.folder / "standby"
        self._run("pg_basebackup", "-D", str(standby), "-c", "fast", "--no-sync", "-d", self.url)
        (standby / "standby.signal").touch(0o644)

    def fail_over(self) -> None:
        """Kill the server, and promote the standby at the same address."""
        self.kill()
        shutil.rmtree(self._data)
        (self.folder / "standby").rename(self._data)
        self.start()
        self.sql("SELECT pg_promote()")

    def set_clock(self, ahead_s: float, url: str | None = None) -> None:
        """Set the wall clock that one database's sessions see, leaving the machine's alone.

        Call this once, with 0, before they connect.
        """
        url = url or self.url
        self.sql(
            f"ALTER DATABASE {url.rpartition('/')[2]} SET search_path = public, pg_catalog;"
            " CREATE OR REPLACE FUNCTION public.clock_timestamp() RETURNS timestamptz LANGUAGE sql"
            f" AS $$ SELECT pg_catalog.clock_timestamp() + interval '{ahead_s} s' $$",
            url,
        )

    @contextmanager
    def full_disk(self, url: str | None = None) -> Iterator[None]:
        """The system refuses to let the games' logs grow, while rows can still be rewritten.

        That is how a full disk begins. It is done with Linux's limit on the size of a process's
        files, which needs no right to mount anything.
        """
        self.sql(
            "INSERT INTO events SELECT 'ballast first', n, repeat('x', 1000)"
            " FROM generate_series(1, 1100) AS n",
            url,
        )
        self._limit_file_size(WAL_FILE_BYTES)
        try:
            # Takes what room is left in the pages that there are, in large pieces and then small.
            self.sql(
                "DO $$ DECLARE n int := 0; size int; BEGIN"
                " FOREACH size IN ARRAY ARRAY[1000, 0] LOOP LOOP n := n + 1;"
                "  BEGIN INSERT INTO events VALUES ('ballast rest', n, repeat('x', size));"
                "  EXCEPTION WHEN internal_error THEN EXIT; END;"
                " END LOOP; END LOOP; END $$",
                url,
            )
            yield
        finally:
            self._limit_file_size("unlimited")
            self.sql("DELETE FROM events WHERE game_id IN ('ballast first', 'ballast rest')", url)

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

    def _limit_file_size(self, size: int | Literal["unlimited"]) -> None:
        """Limits the sessions. The processes that write out old pages are left alone."""
        others = self.sql("SELECT pid FROM pg_stat_activity WHERE backend_type <> 'client backend'")
        spared = set(map(int, others.split())) if size != "unlimited" else set()

        def limit(pid: int) -> None:
            # It is run as the server's own user, and fails only if the session has just ended.
            command = ["prlimit", f"--pid={pid}", f"--fsize={size}:"]
            subprocess.run(command, capture_output=True, cwd="/", **self._process_options())

        # The server first, since new sessions inherit its limit.
        limit(self.pid)
        for child in psutil.Process(self.pid).children():
            if child.pid not in spared:
                limit(child.pid)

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
            *(["--wal-segsize=1"] if self._fillable else []),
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
