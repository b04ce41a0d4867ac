import asyncio
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from functools import partial
from pathlib import Path

import asyncpg
import pytest
from sqlalchemy import Column, Integer, Table, delete, select, text

from jare_server.cli import db_copy as copy
from jare_server.cli.db_copy import CopyFailed
from jare_server.runtime.database import Database
from jare_server.runtime.migrate import migrate
from jare_server.schema import metadata
from tests.support.waiting import eventually

ROWS, BATCH_ROWS = 7, 3
copy_site = partial(copy.copy_site, batch_rows=BATCH_ROWS)


def sample_row(table, number):
    """A row of any table. Values depend only on their type, so foreign keys find their rows."""
    samples = {
        str: f"{number} 'Shax' \"jare\" \\ é \U0001f40e\n",
        int: number + 1,
        float: -number / 3,
        bool: number % 2 == 0,
        bytes: bytes([0, number, 255]),
    }
    return {
        column.name: None if column.nullable and number == 1 else samples[column.type.python_type]
        for column in table.columns
    }


async def execute(url, *statements):
    database = Database(url)
    try:
        async with database.write() as connection:
            results = [await connection.execute(statement) for statement in statements]
            return [set(result) for result in results if result.returns_rows]
    finally:
        await database.close()


async def fill(url):
    await migrate(url)
    for_each = metadata.sorted_tables
    await execute(
        url,
        *(each.insert().values([sample_row(each, n) for n in range(ROWS)]) for each in for_each),
    )
    return url


async def contents(url):
    return await execute(url, *map(select, metadata.sorted_tables))


def file_of(url):
    return Path(url.removeprefix("sqlite:///"))


@pytest.fixture
def backup_url(tmp_path):
    return f"sqlite:///{tmp_path}/backup.sqlite3"


async def test_every_table_survives_the_way_to_postgresql_and_back(
    sqlite_url, postgres_url, backup_url
):
    original = await contents(await fill(sqlite_url))

    assert await copy_site(sqlite_url, postgres_url) == dict.fromkeys(metadata.tables, ROWS)
    await copy_site(postgres_url, backup_url)

    assert await contents(postgres_url) == await contents(backup_url) == original


async def test_a_backup_is_one_file_that_only_its_owner_can_read(sqlite_url, backup_url, tmp_path):
    await copy_site(await fill(sqlite_url), backup_url)

    assert [path.stat().st_mode & 0o777 for path in tmp_path.glob("backup*")] == [0o600]


async def test_what_the_site_writes_during_a_copy_is_not_in_it(database_url, backup_url):
    original = await contents(await fill(database_url))

    def empty_the_source(stage, done, total):
        if (stage, done) == ("copying", BATCH_ROWS):
            deletions = map(delete, reversed(metadata.sorted_tables))
            with ThreadPoolExecutor() as pool:
                pool.submit(asyncio.run, execute(database_url, *deletions)).result()

    await copy_site(database_url, backup_url, empty_the_source)

    assert not any(await contents(database_url))
    assert await contents(backup_url) == original


async def test_progress_counts_every_row_in_each_stage(sqlite_url, backup_url):
    reports = []
    await copy_site(await fill(sqlite_url), backup_url, lambda *report: reports.append(report))

    total = ROWS * len(metadata.tables)
    assert reports == sorted(set(reports))
    assert {("copying", 3, total), ("copying", total, total), ("verifying", total, total)} <= {
        *reports
    }


async def test_numbering_goes_on_after_the_copied_rows(sqlite_url, postgres_url):
    await migrate(sqlite_url)
    await migrate(postgres_url)
    await execute(sqlite_url, text("CREATE TABLE numbered (id integer PRIMARY KEY)"))
    await execute(postgres_url, text("CREATE TABLE numbered (id serial PRIMARY KEY)"))
    numbered = Table("numbered", metadata, Column("id", Integer, primary_key=True))
    try:
        await execute(sqlite_url, numbered.insert().values(id=41))
        await copy_site(sqlite_url, postgres_url)
    finally:
        metadata.remove(numbered)

    assert await execute(postgres_url, numbered.insert().returning(numbered.c.id)) == [{(42,)}]


async def test_a_target_with_rows_is_refused_and_left_alone(database_url, backup_url):
    await migrate(backup_url)
    original = await contents(await fill(database_url))

    with pytest.raises(CopyFailed, match="target is not empty"):
        await copy_site(backup_url, database_url)

    assert await contents(database_url) == original


@pytest.mark.parametrize(
    ("damage", "complaint"),
    [
        ("UPDATE events SET data = 'other' WHERE seq = 3", "the checksums differ"),
        ("DELETE FROM events WHERE seq = 3", "it has 6 rows, not 7"),
    ],
)
async def test_a_copy_that_reads_back_wrong_is_not_kept(sqlite_url, backup_url, damage, complaint):
    await migrate(backup_url)
    await execute(backup_url, text(f"CREATE TRIGGER t AFTER INSERT ON events BEGIN {damage}; END"))

    with pytest.raises(CopyFailed, match=f"table events is wrong.*{complaint}"):
        await copy_site(await fill(sqlite_url), backup_url)

    assert not any(await contents(backup_url))


async def test_a_row_that_postgresql_refuses_names_its_table_and_leaves_nothing(
    sqlite_url, postgres_url, shared_postgres
):
    await execute(await fill(sqlite_url), text("UPDATE players SET name = 'a' || char(0)"))

    with pytest.raises(CopyFailed, match="cannot write the target's table players"):
        await copy_site(sqlite_url, postgres_url)

    tables = "SELECT count(*) FROM pg_tables WHERE schemaname = 'public'"
    assert shared_postgres.sql(tables, postgres_url) == "0"


async def test_a_source_lost_midway_leaves_no_backup_file(
    postgres_url, backup_url, shared_postgres
):
    def cut_the_source(*_):
        shared_postgres.sql(
            "SELECT pg_terminate_backend(pid, 5000) FROM pg_stat_activity "
            "WHERE datname = current_database() AND pid != pg_backend_pid()",
            postgres_url,
        )

    with pytest.raises(CopyFailed, match="cannot read the source"):
        await copy_site(await fill(postgres_url), backup_url, cut_the_source)

    assert not file_of(backup_url).exists()


async def test_an_interruption_in_the_middle_of_a_large_write_ends_the_copy_and_keeps_nothing(
    sqlite_url, postgres_url, shared_postgres
):
    await migrate(postgres_url)
    await migrate(sqlite_url)
    rows = [{"game_id": "a", "seq": seq, "data": "x" * 200_000} for seq in range(100)]
    await execute(sqlite_url, metadata.tables["events"].insert().values(rows))
    waiting = "SELECT pid FROM pg_stat_activity WHERE wait_event = 'transactionid'"
    other = await asyncpg.connect(postgres_url)
    await other.execute("BEGIN; INSERT INTO events (game_id, seq, data) VALUES ('a', 0, '')")

    copying = asyncio.create_task(copy_site(sqlite_url, postgres_url, batch_rows=100))
    await eventually(lambda: shared_postgres.sql(waiting))
    copying.cancel()
    await other.close()

    await eventually(copying.cancelled)
    assert not any(await contents(postgres_url))


async def test_a_source_of_another_release_is_refused(sqlite_url, backup_url):
    await migrate(sqlite_url)
    await execute(sqlite_url, text("UPDATE alembic_version SET version_num = '9999'"))

    with pytest.raises(CopyFailed, match="source has schema 9999"):
        await copy_site(sqlite_url, backup_url)


async def test_another_programs_database_is_neither_a_source_nor_a_target(sqlite_url, backup_url):
    await migrate(sqlite_url)
    with closing(sqlite3.connect(file_of(backup_url))) as other:
        other.execute("CREATE TABLE notes AS SELECT 'keep me' AS note")

    with pytest.raises(CopyFailed, match="holds no Jare site"):
        await copy_site(backup_url, sqlite_url)
    with pytest.raises(CopyFailed, match="its table notes has rows"):
        await copy_site(sqlite_url, backup_url)
