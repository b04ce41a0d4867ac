"""A new format is written only while no older node is beating."""

import asyncpg
import pytest
from sqlalchemy import insert

from jare_server.errors import Refused
from jare_server.runtime.formats import FIRST_FORMAT, NEWEST_FORMAT
from jare_server.runtime.heartbeat import LIVE_MS
from jare_server.runtime.tables import outages
from jare_server.vocabulary import DAY_MS
from tests.support.older_node import beat_as_the_first_release
from tests.support.site import running_site


async def test_a_new_format_is_refused_until_the_older_node_has_gone(cluster):
    site, _ = cluster
    site.heartbeat.check_all_read(NEWEST_FORMAT)

    await beat_as_the_first_release(site, site.heartbeat.now())
    site.heartbeat.check_all_read(FIRST_FORMAT)
    with pytest.raises(Refused) as refused:
        site.heartbeat.check_all_read(NEWEST_FORMAT)
    assert refused.value.problem.code == "unavailable"

    await beat_as_the_first_release(site, site.heartbeat.now() - LIVE_MS)
    site.heartbeat.check_all_read(NEWEST_FORMAT)


async def test_an_older_node_is_given_time_to_come_back_from_an_outage(postgres_url, start_site):
    site = await start_site(postgres_url)
    now = site.heartbeat.now()
    began = now - DAY_MS
    async with site.database.write() as connection:
        # It ends in the future, so that the time which this test takes does not count either.
        await connection.execute(insert(outages).values(started_at=began, ended_at=now + 50_000))
    await beat_as_the_first_release(site, began)
    assert not site.heartbeat.all_read(NEWEST_FORMAT)

    await beat_as_the_first_release(site, began - 50_000 - LIVE_MS)
    assert site.heartbeat.all_read(NEWEST_FORMAT)


async def test_a_node_that_starts_after_a_long_outage_remembers_the_older_one(
    postgres_url, limits, start_site
):
    async with running_site(postgres_url, limits) as before:
        began = before.heartbeat.now() - DAY_MS
    link = await asyncpg.connect(postgres_url)
    await link.execute("UPDATE nodes SET format = NULL, beat_at = $1", began)
    await link.close()

    site = await start_site(postgres_url)
    await site.heartbeat.beat()
    assert site.heartbeat.older_silent_ms(NEWEST_FORMAT) < DAY_MS


async def test_on_sqlite_the_node_that_was_replaced_holds_nothing_up(site):
    await beat_as_the_first_release(site, site.heartbeat.now())
    assert site.heartbeat.all_read(NEWEST_FORMAT)
    assert not site.heartbeat.all_read(NEWEST_FORMAT + 1)
