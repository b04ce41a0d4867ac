"""A site works through PgBouncer, and a frozen node can hold up the others no longer there."""

import asyncio

import asyncpg
import pytest
from sqlalchemy import text

from jare_server.cli.db_copy import copy_site
from jare_server.runtime.database import DRIVER_ERRORS, Database, Unavailable
from jare_server.runtime.database_url import engine_url
from jare_server.runtime.migrate import migrate
from jare_server.runtime.postgres import Connector, Unsuitable
from tests.support.games import Match, rated_games, rated_match
from tests.support.pgbouncer import PgBouncer
from tests.support.postgres import USER
from tests.support.site import running_site

GUARDS = text(
    "SELECT current_setting('lock_timeout'), current_setting('idle_in_transaction_session_timeout')"
)
SETTINGS = {
    "session": {},
    # Few sessions, used in turn, so that no connection keeps finding the same one.
    "transaction": {"default_pool_size": "4", "server_round_robin": "1"},
}


@pytest.fixture(scope="module", params=["session", "transaction"])
def pooler(request, shared_postgres):
    with PgBouncer(shared_postgres, mode=request.param, settings=SETTINGS[request.param]) as made:
        yield made


@pytest.fixture
def pooled_url(pooler, postgres_url, show_log_on_failure):
    show_log_on_failure(pooler)
    return pooler.url_for(postgres_url)


@pytest.fixture
async def database(pooled_url):
    database = Database(pooled_url)
    async with database.write() as connection:
        await connection.execute(text("CREATE TABLE claims (seq int PRIMARY KEY)"))
    yield database
    await database.close()


async def test_games_are_played_rated_and_backed_up(pooled_url, clients, tmp_path):
    async with running_site(pooled_url) as site:
        rated = await rated_match(clients, site.url, 60)
        others = [await Match.of_guests(clients, site.url) for _ in range(4)]
        await asyncio.gather(*(match.play("d6", "d5", "a1", "a4") for match in [rated, *others]))
        await rated.white.send("resign", game=rated.id)
        await rated.black.expect("rated")
        assert await rated_games(rated) == [1, 1]
        assert not site.database.failing

        assert (await copy_site(pooled_url, f"sqlite:///{tmp_path}/backup"))["games"] == 5


async def test_a_game_goes_on_after_the_pooler_restarts(pooler, pooled_url, clients):
    async with running_site(pooled_url) as site:
        match = await Match.of_guests(clients, site.url)
        await match.play("d6", "d5")
        await asyncio.to_thread(pooler.restart)
        await site.heartbeat.beat()
        await match.play("a1", "a4")


async def test_a_frozen_nodes_lock_is_waited_for_briefly_and_then_released(database, postgres_url):
    claim = text("INSERT INTO claims VALUES (1) ON CONFLICT DO NOTHING RETURNING seq")
    holder = await asyncpg.connect(postgres_url)
    await holder.execute("BEGIN; INSERT INTO claims VALUES (1)")
    with pytest.raises(Unavailable) as alone:
        await database.write_alone(claim, {})
    with pytest.raises(Unavailable) as in_transaction:
        async with database.write() as connection:
            await connection.execute(claim)
    assert "lock timeout" in alone.value.detail
    assert "lock timeout" in in_transaction.value.detail
    await holder.execute("ROLLBACK")

    with pytest.raises(Unavailable):
        async with database.write() as frozen:
            await frozen.execute(claim)
            # This waits until PostgreSQL has ended the idle transaction.
            assert await holder.fetchval(claim.text, timeout=10) == 1
    await holder.close()


async def test_a_statement_is_described_once_so_a_freeze_finds_the_session_idle(database):
    insert = "INSERT INTO claims VALUES ($1)"
    async with database.write() as connection:
        link = (await connection.get_raw_connection()).driver_connection
        described, prepare = [], link.prepare
        link.prepare = lambda query, **options: described.append(query) or prepare(query, **options)
        for first in (0, 10):
            await connection.exec_driver_sql(insert, [(first,), (first + 1,)])
            await connection.exec_driver_sql("SELECT 1")

    assert described == [insert, "SELECT 1"]


async def test_the_guards_hold_where_the_pooler_would_drop_them_unsaid(
    shared_postgres, postgres_url
):
    ignoring = {"ignore_startup_parameters": "lock_timeout, idle_in_transaction_session_timeout"}
    with PgBouncer(shared_postgres, settings=ignoring | {"default_pool_size": "1"}) as pooler:
        database = Database(pooler.url_for(postgres_url))
        assert await database.write_alone(GUARDS, {}) == [("500ms", "1500ms")]
        # Nothing is left in the session for another program, or a migration, to trip over.
        async with database.read() as connection:
            assert (await connection.execute(GUARDS)).one() == ("0", "0")
        await database.close()


async def test_a_direct_connection_has_the_guards_without_a_statement_or_a_begin(postgres_url):
    database = Database(f"{postgres_url}?options=-c%20lock_timeout%3D0")
    async with database.read() as connection:
        await connection.execute(text("SELECT 1"))
    sources = text("SELECT source FROM pg_settings WHERE name = 'lock_timeout'")
    assert await database.write_alone(sources, {}) == [("client",)]
    assert await database.write_alone(GUARDS, {}) == [("500ms", "1500ms")]
    # PostgreSQL refuses this inside a transaction.
    await database.write_alone(text("VACUUM pg_am"), {})
    await database.close()


async def test_a_pgbouncer_that_is_too_old_is_refused(shared_postgres, postgres_url):
    with PgBouncer(shared_postgres, settings={"stats_users": USER}) as pooler:
        url = engine_url(pooler.url_for(postgres_url))
        with pytest.raises(Unsuitable, match=r"PgBouncer 1\.\d+, and Jare needs 99\.0 or later"):
            await Connector(url, oldest_pgbouncer=(99, 0)).connect()
        await (await Connector(url).connect()).close()


async def test_statement_mode_is_refused_at_start(shared_postgres, postgres_url):
    with (
        PgBouncer(shared_postgres, mode="statement") as pooler,
        pytest.raises(DRIVER_ERRORS, match="statement pooling"),
    ):
        await migrate(pooler.url_for(postgres_url))
