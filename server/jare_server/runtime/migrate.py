"""Brings a database's schema up to this release."""

from pathlib import Path

from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import Connection, NullPool, text
from sqlalchemy.ext.asyncio import create_async_engine

from .database import CONNECT_TIMEOUT_S, engine_url

_LOCK_KEY = int.from_bytes(b"jare")


def alembic_config() -> Config:
    package = Path(__file__).resolve().parent.parent
    shipped = package / "migrations"
    folder = shipped if shipped.is_dir() else package.parent.parent / "migrations"
    config = Config()
    config.set_main_option("script_location", str(folder).replace("%", "%%"))
    return config


async def migrate(url: str) -> None:
    """Applies the missing revisions, all or none. Any number of nodes may call this at once."""
    # A connection of its own, since a migration may outlast the timeouts that the others have.
    engine = create_async_engine(
        engine_url(url), poolclass=NullPool, connect_args={"timeout": CONNECT_TIMEOUT_S}
    )
    async with engine.begin() as connection:
        await connection.run_sync(upgrade)


def upgrade(connection: Connection) -> None:
    """Migrates in the caller's transaction, which must not have run a statement yet."""
    if connection.dialect.name == "sqlite":
        connection.exec_driver_sql("BEGIN IMMEDIATE")
    else:
        connection.execute(text("SELECT pg_advisory_xact_lock(:key)"), {"key": _LOCK_KEY})
    config = alembic_config()
    known = {script.revision for script in ScriptDirectory.from_config(config).walk_revisions()}
    current = MigrationContext.configure(connection).get_current_revision()
    # A later release's schema keeps working with this one, so that a node can restart mid-upgrade.
    if current is None or current in known:
        config.attributes["connection"] = connection
        command.upgrade(config, "head")
