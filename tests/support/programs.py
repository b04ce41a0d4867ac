"""Find the system programs that tests and benchmarks run, or say how to install them."""

import os
import re
import shutil
import sys
from dataclasses import dataclass
from pathlib import Path


class MissingProgram(Exception):
    """A program is not installed. The message says how to install it."""


@dataclass(frozen=True)
class Program:
    title: str
    commands: tuple[str, ...]
    debian_packages: str
    homebrew_package: str
    # Where packages put it when not on PATH, as patterns below / or ~, the newest version first.
    patterns: tuple[str, ...] = ()

    @property
    def variable(self) -> str:
        """The environment variable that names a copy installed anywhere else."""
        return f"TEST_{self.title.upper()}"

    @property
    def how_to_install(self) -> str:
        if sys.platform == "darwin":
            return f"run `brew install {self.homebrew_package}`"
        if shutil.which("apt-get"):
            return f"run `sudo apt-get install {self.debian_packages}`"
        return f"install your system's package that has {' or '.join(self.commands)}"

    def path(self) -> Path:
        if chosen := os.environ.get(self.variable):
            candidates = [chosen]
        else:
            candidates = [*self.commands, *(path for p in self.patterns for path in _matches(p))]
        for candidate in candidates:
            if found := shutil.which(candidate):
                return Path(found)
        raise MissingProgram(
            f"{self.title} is missing: {self.how_to_install}, "
            f"or set {self.variable} to the path of {self.commands[0]}"
        )


def _matches(pattern: str) -> list[str]:
    top, _, below = pattern.partition("/")
    paths = map(str, Path(top or "/").expanduser().glob(below))
    return sorted(paths, key=lambda path: [*map(int, re.findall(r"\d+", path))], reverse=True)


POSTGRESQL = Program(
    "PostgreSQL",
    ("initdb",),
    "postgresql",
    "postgresql@17",
    (
        "/usr/lib/postgresql/*/bin/initdb",
        "/usr/pgsql-*/bin/initdb",
        "/opt/homebrew/opt/postgresql*/bin/initdb",
        "/usr/local/opt/postgresql*/bin/initdb",
    ),
)
REDIS = Program("Redis", ("redis-server", "valkey-server"), "redis-server", "redis")
PGBOUNCER = Program("PgBouncer", ("pgbouncer",), "pgbouncer", "pgbouncer", ("/usr/sbin/pgbouncer",))
OPENSSL = Program("OpenSSL", ("openssl",), "openssl", "openssl")
NGINX = Program("nginx", ("nginx",), "nginx", "nginx", ("/usr/sbin/nginx",))
CADDY = Program("Caddy", ("caddy",), "caddy", "caddy")
SYSTEMD = Program("systemd", ("systemd-analyze",), "systemd", "systemd")
CHROMIUM = Program(
    "Chromium",
    ("chromium", "google-chrome"),
    "chromium fonts-liberation",
    "--cask google-chrome",
    (
        "/Applications/Chromium.app/Contents/MacOS/Chromium",
        "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
        "~/.cache/ms-playwright/chromium-*/chrome-linux*/chrome",
        "/usr/bin/chromium-browser",
    ),
)
FIREFOX = Program(
    "Firefox",
    ("firefox-esr", "firefox"),
    "firefox-esr",
    "--cask firefox",
    ("/Applications/Firefox.app/Contents/MacOS/firefox",),
)
COMPOSE = Program(
    "Compose",
    ("docker-compose",),
    "docker-compose",
    "docker-compose",
    ("/usr/lib*/docker/cli-plugins/docker-compose", "~/.docker/cli-plugins/docker-compose"),
)
GIT = Program("Git", ("git",), "git", "git")
PROGRAMS = (
    POSTGRESQL,
    REDIS,
    PGBOUNCER,
    OPENSSL,
    NGINX,
    CADDY,
    SYSTEMD,
    CHROMIUM,
    FIREFOX,
    COMPOSE,
    GIT,
)
