"""A site as SQL text, and that text as a site again.

Tokens expire, challenges lapse and aborted games are cleared away, so a dump that was loaded as it
stands would be a different site every year. Loading moves every stored time by the same amount,
which gives the site as it would be if it had stopped a chosen while ago.
"""

import re
import sqlite3
import subprocess
import time
from contextlib import closing

import asyncpg

from tests.releases.pinned import Release
from tests.support.programs import POSTGRESQL

# Long enough to count as an outage, and too short for a challenge to lapse.
JUST_STOPPED_MS = 5 * 60_000

# Milliseconds since 1970, in a column or in JSON. No other stored number has thirteen digits.
_TIME = re.compile(r"(?<![\w.$/+-])\d{13}(?![\w.$/+-])")
# What pg_dump says of its own session, which other versions of PostgreSQL may not understand.
_SESSION = re.compile(r"^(--|\\|SET |SELECT pg_catalog\.set_config|$).*\n", re.MULTILINE)


def now_ms() -> int:
    return int(time.time() * 1000)


def sqlite_path(url: str) -> str | None:
    return url.removeprefix("sqlite:///") if url.startswith("sqlite:") else None


def dump(url: str) -> str:
    if path := sqlite_path(url):
        with closing(sqlite3.connect(path)) as connection:
            return "\n".join(connection.iterdump()) + "\n"
    program = POSTGRESQL.path().resolve().with_name("pg_dump")
    command = [str(program), "--inserts", "--no-owner", "--no-privileges", url]
    return _SESSION.sub("", subprocess.check_output(command, encoding="utf-8"))


async def load(sql: str, url: str, shift_ms: int) -> None:
    """Fills an empty database, with every stored time `shift_ms` later."""
    shifted = _TIME.sub(lambda found: str(int(found[0]) + shift_ms), sql)
    if path := sqlite_path(url):
        with closing(sqlite3.connect(path)) as connection:
            connection.executescript(shifted)
        return
    server = await asyncpg.connect(url)
    try:
        await server.execute(shifted)
    finally:
        await server.close()


async def restore(
    release: Release, database: str, url: str, stopped_for_ms: int = JUST_STOPPED_MS
) -> int:
    """Loads a pinned site as if it had stopped that long ago, and gives how far its times moved."""
    shift_ms = now_ms() - stopped_for_ms - release.moment_ms(database)
    await load(release.text(f"{database}/site.sql"), url, shift_ms)
    return shift_ms


def empty_tables(sql: str) -> set[str]:
    def tables(statement: str) -> set[str]:
        return set(re.findall(rf'^{statement} (?:public\.)?"?(\w+)', sql, re.MULTILINE))

    return tables("CREATE TABLE") - tables("INSERT INTO")
