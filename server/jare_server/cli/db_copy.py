"""Copies a whole site from one database to another, whichever kind each is.

The source is read in one snapshot, so it may be in use. The target is migrated, filled and read
back in one transaction, so it ends up with the whole site or as it was. A site of an older
release is copied with the schema that it has, and the first node to start on it upgrades it.
"""

import asyncio
import hashlib
from collections.abc import AsyncIterator, Callable, Iterator, Sequence
from contextlib import AsyncExitStack, asynccontextmanager, contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Literal

import msgspec
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import URL, Column, Connection, MetaData, Row, Table, func, inspect, select, table
from sqlalchemy.ext.asyncio import AsyncConnection

from jare_server.runtime.database import DRIVER_ERRORS, describe, unhurried_engine
from jare_server.runtime.database_url import engine_url
from jare_server.runtime.migrate import alembic_config, upgrade
from jare_server.schema import metadata

BATCH_ROWS = 2_000

Stage = Literal["copying", "verifying"]
# Told the stage, the rows done in it, and the rows in all.
Progress = Callable[[Stage, int, int], None]


class CopyFailed(Exception):
    """The message is one line, and has no password in it."""


@dataclass
class Tally:
    """The count and checksum of some rows, in whatever order they come."""

    rows: int = 0
    checksum: int = 0

    def add(self, batch: Sequence[Row[Any]]) -> None:
        for row in batch:
            # Adding zero turns -0.0 into 0.0, as SQLite does.
            values = [value + 0.0 if isinstance(value, float) else value for value in row]
            encoded = msgspec.msgpack.encode(values, order="sorted")
            self.checksum += int.from_bytes(hashlib.blake2b(encoded, digest_size=16).digest())
        self.rows += len(batch)


async def copy_site(
    source_url: str,
    target_url: str,
    progress: Progress = lambda *_: None,
    batch_rows: int = BATCH_ROWS,
) -> dict[str, int]:
    """Returns the number of rows copied and verified in each table. Raises CopyFailed."""
    with _failing_as("cannot read the source"):
        source_address = engine_url(source_url)
    with _failing_as("cannot write the target"):
        target_address = engine_url(target_url)

    async with AsyncExitStack() as stack:
        stack.enter_context(_failing_as("cannot read the source"))
        source = await stack.enter_async_context(_snapshot(source_address))
        revision, tables = await source.run_sync(_schema_of)
        total = 0
        for each in tables:
            total += await source.scalar(select(func.count()).select_from(each)) or 0

        stack.enter_context(_failing_as("cannot write the target"))
        target = await stack.enter_async_context(_new_site(target_address, revision, tables))
        tallies = await _copy_rows(
            source, target, tables, batch_rows, lambda done: progress("copying", done, total)
        )
        await _verify(target, tallies, batch_rows, lambda done: progress("verifying", done, total))
    return {each.name: tally.rows for each, tally in tallies.items()}


async def _copy_rows(
    source: AsyncConnection,
    target: AsyncConnection,
    tables: Sequence[Table],
    batch_rows: int,
    report: Callable[[int], None],
) -> dict[Table, Tally]:
    tallies = {each: Tally() for each in tables}
    done = 0
    for each, tally in tallies.items():
        async for batch in _batches(source, each, "source", batch_rows):
            with _failing_as(f"cannot write the target's table {each.name}"):
                await _insert(target, each, batch)
            tally.add(batch)
            report(done := done + len(batch))
        # Rows that bring their own numbers leave PostgreSQL's counter behind.
        if (counted := each.autoincrement_column) is not None and target.dialect.name != "sqlite":
            sequence = func.pg_get_serial_sequence(each.name, counted.name)
            await target.execute(select(func.setval(sequence, func.max(counted))))
    return tallies


async def _insert(target: AsyncConnection, each: Table, batch: Sequence[Row[Any]]) -> None:
    # Cancelled while it is still sending many rows, asyncpg waits for ever. So Ctrl+C waits for it.
    writing = asyncio.create_task(target.execute(each.insert(), [row._asdict() for row in batch]))
    try:
        await asyncio.shield(writing)
    finally:
        await asyncio.wait([writing])


async def _verify(
    target: AsyncConnection,
    tallies: dict[Table, Tally],
    batch_rows: int,
    report: Callable[[int], None],
) -> None:
    done = 0
    for each, expected in tallies.items():
        found = Tally()
        async for batch in _batches(target, each, "target", batch_rows):
            found.add(batch)
            report(done := done + len(batch))
        if found != expected:
            counts = f"{found.rows} rows, not {expected.rows}"
            how = "the checksums differ" if found.rows == expected.rows else f"it has {counts}"
            raise CopyFailed(f"the copy of table {each.name} is wrong, so none was kept: {how}")


async def _batches(
    connection: AsyncConnection, each: Table, role: str, batch_rows: int
) -> AsyncIterator[Sequence[Row[Any]]]:
    with _failing_as(f"cannot read the {role}'s table {each.name}"):
        result = await connection.stream(select(each))
        async for batch in result.partitions(batch_rows):
            yield batch


@asynccontextmanager
async def _snapshot(url: URL) -> AsyncIterator[AsyncConnection]:
    file = _file_of(url)
    if file and not file.is_file():
        raise CopyFailed(f"cannot read the source: there is no file {file}")
    async with unhurried_engine(url).begin() as connection:
        await connection.exec_driver_sql(
            "BEGIN" if file else "SET TRANSACTION ISOLATION LEVEL REPEATABLE READ, READ ONLY"
        )
        yield connection


@asynccontextmanager
async def _new_site(
    url: URL, revision: str, tables: Sequence[Table]
) -> AsyncIterator[AsyncConnection]:
    file = _file_of(url)
    new_file = file if file and not file.exists() else None
    if new_file:
        new_file.touch(mode=0o600, exist_ok=False)  # it will hold password hashes
        # Opened without the right to create it: the driver connects in a thread, which could
        # otherwise bring the file back just after an interruption has removed it.
        url = url.set(database=new_file.resolve().as_uri(), query={"mode": "rw", "uri": "true"})
    try:
        async with unhurried_engine(url).begin() as connection:
            await connection.run_sync(_require_empty)
            await connection.run_sync(upgrade, revision)
            yield connection
            if not file:  # or the first queries would be planned as if for empty tables
                for each in tables:
                    await connection.exec_driver_sql(f'ANALYZE "{each.name}"')
    except BaseException:
        if new_file:
            for suffix in ("", "-journal"):  # a full disk leaves the journal behind
                new_file.with_name(new_file.name + suffix).unlink(missing_ok=True)
        raise


def _schema_of(source: Connection) -> tuple[str, list[Table]]:
    """The source's revision, and its tables with each after those that it refers to."""
    found = MigrationContext.configure(source).get_current_revision()
    scripts = ScriptDirectory.from_config(alembic_config())
    newest = scripts.get_current_head()
    if found is None:
        raise CopyFailed("the source holds no Jare site")
    if found == newest:
        return found, metadata.sorted_tables
    if found not in {script.revision for script in scripts.walk_revisions()}:
        raise CopyFailed(
            f"the source has schema {found} and this release has {newest}: "
            "copy it with the release that last ran it"
        )
    # Migrations only add, so an older schema is today's less some tables and columns.
    inspector, older = inspect(source), []
    for each in metadata.sorted_tables:
        if inspector.has_table(each.name):
            stored = [each.c[column["name"]] for column in inspector.get_columns(each.name)]
            columns = [Column(c.name, c.type, primary_key=c.primary_key) for c in stored]
            older.append(Table(each.name, MetaData(), *columns))
    return found, older


def _require_empty(connection: Connection) -> None:
    for name in inspect(connection).get_table_names():
        any_row = select(1).select_from(table(name)).limit(1)
        if name != "alembic_version" and connection.scalar(any_row):
            raise CopyFailed(f"the target is not empty: its table {name} has rows")


def _file_of(url: URL) -> Path | None:
    return Path(url.database or "") if url.get_backend_name() == "sqlite" else None


@contextmanager
def _failing_as(what: str) -> Iterator[None]:
    try:
        yield
    # A bad URL is a ValueError. SQLite's driver meets a bad option in one with a TypeError.
    except (*DRIVER_ERRORS, TypeError, ValueError) as error:
        raise CopyFailed(f"{what}: {describe(error)}") from error
