"""Brings a database's schema up to this release."""

import asyncio
from pathlib import Path

import structlog
from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import Connection, text

from .database import Database, unhurried_engine
from .database_url import engine_url
from .postgres import Unsuitable

log = structlog.get_logger()

# After this long, a node says why it has not started yet.
SLOW_S = 10.0
_LOCK_KEY = int.from_bytes(b"jare")


def alembic_config() -> Config:
    package = Path(__file__).resolve().parent.parent
    shipped = package / "migrations"
    folder = shipped if shipped.is_dir() else package.parent.parent / "migrations"
    config = Config()
    config.set_main_option("script_location", str(folder).replace("%", "%%"))
    return config


async def migrate(url: str, *, slow_s: float = SLOW_S) -> None:
    """Applies the missing revisions, all or none. Any number of nodes may call this at once."""
    async with unhurried_engine(engine_url(url)).begin() as connection:
        notice = asyncio.get_running_loop().call_later(slow_s, _say_slow)
        try:
            await connection.run_sync(upgrade)
        finally:
            notice.cancel()


async def require_migrated(database: Database) -> None:
    """Raises `Unavailable` if there is no site in the database, or only an older release's."""
    scripts = ScriptDirectory.from_config(alembic_config())
    older = {script.revision for script in scripts.walk_revisions()} - {scripts.get_current_head()}
    async with database.read() as connection:
        current = await connection.run_sync(_current_revision)
        if current is None:
            raise Unsuitable("it holds no Jare site")
        if current in older:
            raise Unsuitable("an older release made it: start `jare serve` on it, to upgrade it")


def _current_revision(connection: Connection) -> str | None:
    return MigrationContext.configure(connection).get_current_revision()


def _say_slow() -> None:
    log.warning(
        "still migrating the database",
        cause="a migration is long, or waits for a lock that another node or program holds",
    )


def upgrade(connection: Connection, revision: str = "head") -> None:
    """Migrates in the caller's transaction, which must not have run a statement yet."""
    if connection.dialect.name == "sqlite":
        connection.exec_driver_sql("BEGIN IMMEDIATE")
    else:
        connection.execute(text("SELECT pg_advisory_xact_lock(:key)"), {"key": _LOCK_KEY})
    config = alembic_config()
    known = {script.revision for script in ScriptDirectory.from_config(config).walk_revisions()}
    current = _current_revision(connection)
    # A later release's schema keeps working with this one, so that a node can restart mid-upgrade.
    if current is None or current in known:
        config.attributes["connection"] = connection
        command.upgrade(config, revision)
