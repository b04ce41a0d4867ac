"""A real `jare serve` process."""

import http.client
import os
import sys
from collections.abc import Mapping, Sequence
from contextlib import closing
from pathlib import Path
from typing import Any

from tests.support.service import HOST, Service


def answers_ok(port: int, path: str) -> bool:
    with closing(http.client.HTTPConnection(HOST, port, timeout=5)) as connection:
        try:
            connection.request("GET", path)
            return connection.getresponse().status == 200
        except (OSError, http.client.HTTPException):
            return False


def environment_without_settings() -> dict[str, str]:
    """This process's variables, less any that could point a test at the caller's own site."""
    return {
        name: text
        for name, text in os.environ.items()
        if name == "JARE_STATIC_DIR" or not name.upper().startswith("JARE_")
    }


class Node(Service):
    """With no `database_url` it runs on a SQLite file in `data_dir`, which restarts keep.

    `env` adds variables, such as `{"JARE_LOG_LEVEL": "debug"}`. `program` replaces
    `python -m jare_server`.
    """

    def __init__(
        self,
        *,
        database_url: str | None = None,
        redis_url: str | None = None,
        data_dir: Path | None = None,
        rate_limits: bool = False,
        workers: int = 0,
        env: Mapping[str, str] | None = None,
        program: Sequence[str | Path] = (sys.executable, "-m", "jare_server"),
    ) -> None:
        super().__init__()
        self.url = f"http://{HOST}:{self.port}"
        self.data_dir = data_dir or self.folder / "data"
        self.env = {"JARE_WORKERS": str(workers), **(env or {})}
        self._arguments = [*program, "serve", "--port", str(self.port), "--data-dir", self.data_dir]
        if database_url:
            self._arguments += ["--database-url", database_url]
        if redis_url:
            self._arguments += ["--redis-url", redis_url]
        if not rate_limits:
            self._arguments += ["--no-rate-limits"]

    def terminate(self) -> int:
        """Send SIGTERM, wait while the node drains, and return its exit status."""
        return self.stop()

    def is_ready(self) -> bool:
        return answers_ok(self.port, "/readyz")

    def _command(self) -> Sequence[str | Path]:
        return self._arguments

    def _process_options(self) -> dict[str, Any]:
        return {"env": environment_without_settings() | {"PYTHONUNBUFFERED": "1"} | self.env}
