"""A private Redis server."""

import secrets
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import redis

from tests.support.programs import REDIS
from tests.support.service import HOST, Service


class Redis(Service):
    """It keeps nothing over a restart, as in a deployment: Redis carries only news.

    `options` are more arguments of `redis-server`.
    """

    def __init__(self, *options: str | Path) -> None:
        self._options = options
        self._program = REDIS.path()
        super().__init__()
        self.password = secrets.token_hex(12)
        self.url = f"redis://:{self.password}@{HOST}:{self.port}/0"

    def command(self, *words: str) -> Any:
        """Run one command, such as `command("CLIENT", "KILL", "TYPE", "pubsub")`."""
        with redis.Redis.from_url(self.url, socket_timeout=10, decode_responses=True) as client:
            return client.execute_command(*words)

    def flush(self) -> None:
        self.command("FLUSHALL")

    def is_ready(self) -> bool:
        try:
            return bool(self.command("PING"))
        except redis.RedisError:
            return False

    def _command(self) -> Sequence[str | Path]:
        return [
            self._program,
            *("--bind", HOST, "--port", str(self.port), "--requirepass", self.password),
            *("--dir", self.folder, "--save", ""),
            *self._options,
        ]
