"""The wall clock that the nodes share is set to another time."""

import asyncio
import time

import pytest
from structlog.testing import capture_logs

from jare_server.runtime import heartbeat_queries
from jare_server.runtime.heartbeat_queries import Beat, record_outage
from jare_server.runtime.limits import RuntimeLimits
from jare_server.runtime.site_clock import SiteClock
from jare_server.vocabulary import Outage
from tests.support.games import Match
from tests.support.site import running_site
from tests.support.waiting import eventually

HOUR_S = 3600
YEAR_S = 365 * 24 * HOUR_S


@pytest.fixture
def set_clock(database_url, shared_postgres, monkeypatch):
    """Steps the clock, and waits until these nodes have seen it."""
    real = time.time_ns

    def step(ahead_s):
        if database_url.startswith("sqlite"):
            monkeypatch.setattr(time, "time_ns", lambda: real() + ahead_s * 10**9)
        else:
            shared_postgres.set_clock(ahead_s, database_url)

    async def step_and_wait(ahead_s, *sites):
        await asyncio.to_thread(step, ahead_s)
        for site in sites:
            clock = site.heartbeat.clock
            await eventually(lambda c=clock: abs(c.skew_ms / 1000 + ahead_s) < 5)

    step(0)
    return step_and_wait


def error_s(site):
    return abs(site.heartbeat.now() / 1000 - time.time())


async def white_ms(match):
    return (await match.clients["white"].game(match.id))["clock"]["white_ms"]


@pytest.mark.parametrize("ahead_s", [YEAR_S, -HOUR_S])
async def test_a_running_clock_neither_leaps_nor_stops(
    database_url, set_clock, start_site, clients, ahead_s
):
    site = await start_site(database_url)
    match = await Match.of_guests(clients, site.url, clock=(60, 0))
    await match.play("d6", "d5")
    with capture_logs() as lines:
        await set_clock(ahead_s, site)
    assert [line["event"] for line in lines].count("the clock has stepped") == 1
    before = await white_ms(match)

    async def has_run():
        return await white_ms(match) < before

    await eventually(has_run)
    async with site.database.read() as connection:
        assert abs(await heartbeat_queries.site_time(connection) / 1000 - time.time()) < 5
    await set_clock(0, site)
    assert error_s(site) < 5
    assert 30_000 < (await match.play("a1"))["clock"]["white_ms"] < 90_000


async def test_a_node_that_starts_during_a_step_takes_the_others_time(
    shared_postgres, postgres_url, start_site
):
    shared_postgres.set_clock(0, postgres_url)
    first = await start_site(postgres_url)
    shared_postgres.set_clock(YEAR_S, postgres_url)
    second = await start_site(postgres_url)
    assert error_s(first) < 5 and error_s(second) < 5


async def test_a_restart_with_the_clock_set_back_goes_on_from_the_last_beat(
    database_url, set_clock
):
    async with running_site(database_url):
        pass
    await set_clock(-HOUR_S)
    async with running_site(database_url) as site:
        assert error_s(site) < 30


async def test_a_clock_that_stays_ahead_is_believed_and_costs_no_time(
    database_url, set_clock, limits, start_site, clients
):
    site = await start_site(database_url)
    match = await Match.of_guests(clients, site.url, clock=(60, 0))
    await match.play("d6", "d5")
    await set_clock(HOUR_S, site)
    limits.runtime.clock_settle_s = 0
    await eventually(lambda: abs(error_s(site) - HOUR_S) < 5)
    assert 40_000 < (await match.play("a1"))["clock"]["white_ms"] < 90_000


async def test_an_outage_that_a_wrong_clock_left_in_the_future_is_owed_to_nobody(
    sqlite_url, clients
):
    async with running_site(sqlite_url) as site, site.database.write() as connection:
        now = site.heartbeat.now()
        await record_outage(connection, Outage(now - 1000, now + YEAR_S * 1000))
    async with running_site(sqlite_url) as site:
        match = await Match.of_guests(clients, site.url, clock=(60, 0))
        assert (await match.play("d6", "d5", "a1"))["clock"]["white_ms"] < 90_000
        assert (await site.rooms.current(match.id)).at < now + HOUR_S * 1000


@pytest.mark.parametrize("beat_ms", [7, 400])
def test_a_lead_over_the_wall_clock_is_worked_off_at_one_percent(beat_ms):
    clock, wall_ms, lead_ms = SiteClock(RuntimeLimits()), 10**12, 200
    last = Beat(wall_ms + lead_ms, 2, lead_ms)
    for elapsed_ms in range(beat_ms, 30_000, beat_ms):
        reading = (wall_ms + elapsed_ms, elapsed_ms / 1000, elapsed_ms / 1000)
        now = clock.read(*reading, last)
        clock.set(now, *reading)
        assert now > last.at
        assert clock.skew_ms == max(0, lead_ms - elapsed_ms // 100)
        last = Beat(now, 2, clock.skew_ms)
