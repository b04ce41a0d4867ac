"""The heartbeat's own row can be rewritten, but moves cannot be stored."""

import asyncio
import sys
from contextlib import asynccontextmanager

import asyncpg
import pytest
from structlog.testing import capture_logs

from jare_server.games.events import TimeReturned
from jare_server.games.queries import log
from tests.support.games import Match, rated_match
from tests.support.site import acquainted, running_site
from tests.support.waiting import eventually

# Filling the disk takes some of this.
CLOCK_S = 10


@asynccontextmanager
async def full_disk(postgres):
    disk = postgres.full_disk()
    await asyncio.to_thread(disk.__enter__)
    try:
        yield
    finally:
        await asyncio.to_thread(disk.__exit__, None, None, None)


@asynccontextmanager
async def locked_table(postgres):
    """As while an index is built. Reading goes on."""
    connection = await asyncpg.connect(postgres.url)
    await connection.execute("BEGIN; LOCK TABLE events IN SHARE MODE")
    yield
    await connection.close()


linux_only = pytest.mark.skipif(sys.platform != "linux", reason="it needs prlimit")


@pytest.mark.parametrize(
    ("fault", "cause"),
    [pytest.param(full_disk, "could not extend file", marks=linux_only), (locked_table, "lock")],
)
async def test_it_is_an_outage_on_every_node_and_the_mover_loses_no_time(
    private_postgres, redis_url, clients, fault, cause
):
    async with (
        running_site(private_postgres.url, redis_url=redis_url) as site,
        running_site(private_postgres.url, redis_url=redis_url) as idle,
    ):
        await acquainted(site, idle)
        match = await rated_match(clients, site.url, CLOCK_S)
        seq = (await match.play("d6", "d5"))["seq"]
        visitors = [clients.anonymous(node.url).http for node in (site, idle)]

        async def readiness():
            return [(await visitor.get("/readyz")).status_code for visitor in visitors]

        with capture_logs() as lines:
            async with fault(private_postgres):
                await match.white.send("move", game=match.id, seq=seq, move="a1")
                await match.white.expect("error", code="unavailable")
                await match.black.expect("paused", paused=True)
                # The time itself is the fault: more than the clock and its allowances.
                await asyncio.sleep(CLOCK_S + 1.5)
                assert await readiness() == [503, 503]
                assert "jare_database_up 0.0" in (await visitors[0].get("/metrics")).text

        causes = [line["cause"] for line in lines if line["event"] == "the database failed"]
        assert any(cause in logged for logged in causes)
        assert len(causes) <= 10
        await eventually(lambda: site.heartbeat.fresh and idle.heartbeat.fresh)
        # A node that comes back after the other may have sent its players there.
        await match.reconnect("white")
        await match.white.move(match.id, seq, "a1")
        async with site.database.read() as connection:
            returned = [e for e in await log.read(connection, match.id) if type(e) is TimeReturned]
        assert returned[0].clock.white_ms > CLOCK_S * 1000
        assert await readiness() == [200, 200]


async def test_one_game_that_cannot_be_written_pauses_no_other(postgres_url, start_site, clients):
    site = await start_site(postgres_url)
    stuck, other = [await Match.of_guests(clients, site.url) for _ in range(2)]
    connection = await asyncpg.connect(postgres_url)
    await connection.execute("BEGIN")
    await connection.execute("INSERT INTO events VALUES ($1, 2, '')", stuck.id)
    await stuck.white.send("move", game=stuck.id, seq=1, move="d6")
    await stuck.white.expect("error", code="unavailable")
    await other.play("d6")
    await connection.close()
    assert not any(message["type"] == "paused" for message in other.white.history)
    assert site.heartbeat.outages == []
