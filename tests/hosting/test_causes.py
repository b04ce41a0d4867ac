"""A failure that an operator must act on is logged with its cause, and shows in a gauge."""

import asyncio
import json
import resource
import sys
from contextlib import AsyncExitStack

import asyncpg
import pytest
from sqlalchemy import text
from structlog.testing import capture_logs

from jare_server.runtime.database import POOL_SIZE, Database, Unavailable
from jare_server.runtime.migrate import migrate
from jare_server.runtime.trouble import MAX_LINES, REPEAT_S, Trouble
from tests.support.certificate import make_certificate
from tests.support.redis import Redis
from tests.support.service import HOST, reserve_port
from tests.support.site import acquainted, running_site
from tests.support.waiting import eventually


@pytest.fixture
def logs():
    with capture_logs() as lines:
        yield lines


def causes(logs, event):
    return [line["cause"] for line in logs if line["event"] == event]


def gauge(site, name):
    return site.runtime.metrics.registry.get_sample_value(f"jare_{name}")


class Clock:
    now = 0.0

    def __call__(self):
        return self.now


def test_a_lasting_cause_is_logged_once_a_minute_with_a_count(logs):
    clock = Clock()
    trouble = Trouble("broken", "mended", clock=clock)
    for clock.now in range(round(REPEAT_S) + 1):
        trouble.report("the disk is full")
    assert trouble.active
    trouble.clear()
    trouble.clear()

    assert not trouble.active
    assert [(line["event"], line.get("times")) for line in logs] == [
        ("broken", 1),
        ("broken", REPEAT_S),
        ("mended", None),
    ]


@pytest.mark.parametrize("flapping", [True, False])
def test_neither_flapping_nor_ever_new_causes_flood_the_log(logs, flapping):
    trouble = Trouble("broken", "mended", clock=Clock())
    for number in range(1_000):
        trouble.report("the same" if flapping else f"cause {number}")
        if flapping:
            trouble.clear()

    assert [line["event"] for line in logs] == (["broken", "mended"][: 1 + flapping]) * MAX_LINES


def test_a_trouble_that_nobody_clears_ends_by_itself(logs):
    clock = Clock()
    trouble = Trouble("broken", lasts_s=30, clock=clock)
    trouble.report("too many connections")
    clock.now = 29
    assert trouble.active
    clock.now = 31
    assert not trouble.active


@pytest.fixture
def role(shared_postgres, postgres_url):
    """A role that is no superuser and may use the test's database: its name, and its URL."""
    name = f"role_of_{postgres_url.rpartition('/')[2]}"
    shared_postgres.sql(f"CREATE ROLE {name} LOGIN PASSWORD '{shared_postgres.password}'")
    shared_postgres.sql(f"GRANT ALL ON SCHEMA public TO {name}", postgres_url)
    return name, postgres_url.replace("//jare:", f"//{name}:")


async def test_a_role_with_too_few_connections(shared_postgres, role, logs):
    name, url = role
    shared_postgres.sql(f"ALTER ROLE {name} CONNECTION LIMIT 6")
    async with running_site(url) as site:
        assert gauge(site, "database_failing") == 0

        # Each is held while the next is opened, so the node's own work cannot take every refusal.
        with pytest.raises(Unavailable):
            async with AsyncExitStack() as stack:
                for use in [site.database.read] * POOL_SIZE + [site.database.write] * 2:
                    await stack.enter_async_context(use())

        assert causes(logs, "the database failed") == [f'too many connections for role "{name}"']
        assert gauge(site, "database_failing") == 1


async def test_a_grant_that_is_taken_away(shared_postgres, postgres_url, role, clients, logs):
    name, url = role
    async with running_site(url) as site:
        shared_postgres.sql(f"REVOKE ALL ON players FROM {name}", postgres_url)

        assert (await clients.anonymous(site.url).http.post("/api/guests")).status_code == 503
        assert causes(logs, "the database failed") == ["permission denied for table players"]


async def test_a_move_that_has_to_connect_and_is_turned_away(shared_postgres, role, logs):
    name, url = role
    database, statement = Database(url), text("SELECT 1")
    assert await database.write_alone(statement, {}) == [(1,)]
    shared_postgres.sql(f"ALTER ROLE {name} NOLOGIN")
    database.cut()
    database.log_failures()

    with pytest.raises(Unavailable):
        await database.write_alone(statement, {})
    await database.close()
    assert causes(logs, "the database failed") == [f'role "{name}" is not permitted to log in']


async def test_a_move_for_which_sqlite_cannot_open_its_file(tmp_path):
    database = Database(f"sqlite:///{tmp_path}/gone/jare.db")
    with pytest.raises(Unavailable) as failure:
        await database.write_alone(text("SELECT 1"), {})
    await database.close()
    assert failure.value.detail == "unable to open database file"


@pytest.mark.parametrize("use", ["read", "write"])
async def test_a_pool_with_no_connection_to_spare(sqlite_url, logs, use):
    database = Database(sqlite_url, queue_timeout_s=0.05)
    database.log_failures()
    with pytest.raises(Unavailable):
        async with AsyncExitStack() as stack:
            for _ in range(POOL_SIZE + 1):
                await stack.enter_async_context(getattr(database, use)())
    await database.close()

    assert causes(logs, "the database failed") == [
        "all of this node's connections were busy for 0.05 s"
    ]


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux can limit another process")
async def test_sqlite_with_no_room_to_write(start_node, clients):
    node = start_node(env={"JARE_LOG_FORMAT": "json"})
    visitor = clients.anonymous(node.url)
    # No file may be written beyond this size. The node's log is shorter, and SQLite's is longer.
    size = (node.data_dir / "jare.sqlite3-wal").stat().st_size
    resource.prlimit(node.pid, resource.RLIMIT_FSIZE, (size, resource.RLIM_INFINITY))

    for _ in range(10):
        assert (await visitor.http.post("/api/guests")).status_code == 503
    await eventually(lambda: not node.is_ready())

    lines = [json.loads(line) for line in node.log().splitlines()]
    assert causes(lines, "the database failed") == ["disk I/O error"]
    metrics = (await visitor.http.get("/metrics")).text.splitlines()
    assert {"jare_database_up 0.0", "jare_database_failing 1.0"} <= set(metrics)
    resource.prlimit(node.pid, resource.RLIMIT_FSIZE, (resource.RLIM_INFINITY,) * 2)
    await eventually(node.is_ready)
    await visitor.become_guest()


async def test_a_worker_that_cannot_start(sqlite_url, tmp_path, monkeypatch, logs):
    (tmp_path / "numba.py").write_text("raise ImportError('libllvm is missing')")
    monkeypatch.setenv("PYTHONPATH", str(tmp_path))
    async with running_site(sqlite_url, workers=1) as site:
        [cause] = await eventually(lambda: causes(logs, "replacing a worker"))

        assert cause == "it could not start: ImportError: libllvm is missing"
        assert gauge(site, "computer_workers") == 0


async def test_a_worker_that_is_killed(sqlite_url, tmp_path, monkeypatch, logs):
    (tmp_path / "numba.py").write_text("import os; os.kill(os.getpid(), 9)")
    monkeypatch.setenv("PYTHONPATH", str(tmp_path))
    async with running_site(sqlite_url, workers=1):
        [cause] = await eventually(lambda: causes(logs, "replacing a worker"))

    assert "signal 9" in cause


async def test_a_migration_that_waits_for_a_lock_says_so(postgres_url, logs):
    await migrate(postgres_url)
    holder = await asyncpg.connect(postgres_url)
    await holder.execute("BEGIN; LOCK TABLE alembic_version")
    migrating = asyncio.create_task(migrate(postgres_url, slow_s=0.05))

    [cause] = await eventually(lambda: causes(logs, "still migrating the database"))

    assert "waits for a lock" in cause
    await holder.close()
    await migrating


async def test_redis_with_a_certificate_that_nobody_vouches_for(sqlite_url, tmp_path, logs):
    certificate, key = make_certificate(tmp_path)
    with reserve_port() as claim:
        port = claim.getsockname()[1]
        tls = ("--tls-port", str(port), "--tls-auth-clients", "no")
        with Redis(*tls, "--tls-cert-file", certificate, "--tls-key-file", key) as redis:
            url = f"rediss://:{redis.password}@{HOST}:{port}"
            async with running_site(sqlite_url, redis_url=url) as site:
                [cause] = await eventually(lambda: causes(logs, "lost Redis"))
                assert "certificate verify failed" in cause
                assert gauge(site, "bus_up") == 0
            trusting = f"{url}?ssl_ca_certs={certificate}"
            async with running_site(sqlite_url, redis_url=trusting) as site:
                await eventually(lambda: gauge(site, "bus_up"))


async def test_redis_with_another_password(sqlite_url, shared_redis, logs):
    url = shared_redis.url.replace(shared_redis.password, "hush")
    async with running_site(sqlite_url, redis_url=url):
        [cause] = await eventually(lambda: causes(logs, "lost Redis"))

    assert "password" in cause
    assert "hush" not in str(logs)


async def test_redis_out_of_memory_still_carries_news_and_judges_nobody_absent(
    postgres_url, private_redis, start_site, logs
):
    one, two = [await start_site(postgres_url, redis_url=private_redis.url) for _ in range(2)]
    await acquainted(one, two)
    await eventually(lambda: gauge(one, "bus_up"))
    heard, subscribed = [], asyncio.Event()
    two.bus.subscribe("news", heard.append, subscribed.set)
    await subscribed.wait()

    private_redis.command("CONFIG", "SET", "maxmemory", "1")
    one.bus.set_present("ayaan", True)

    [cause] = await eventually(lambda: causes(logs, "cannot write to Redis"))
    assert "maxmemory" in cause
    assert gauge(one, "bus_up") == 0

    async def seen(expected):
        return await two.bus.present(["ayaan"], [one.id]) == expected

    await eventually(lambda: seen(None))
    one.bus.publish("news", b"a move")
    await eventually(lambda: heard == [b"a move"])

    private_redis.command("CONFIG", "SET", "maxmemory", "0")
    await eventually(lambda: gauge(one, "bus_up"))
    await eventually(lambda: seen({"ayaan"}))
    assert causes(logs, "cannot write to Redis") == [cause]
