"""A new format is written only while no older node is beating."""

import pytest

from jare_server.errors import Refused
from jare_server.runtime.formats import FIRST_FORMAT, NEWEST_FORMAT
from jare_server.runtime.heartbeat import LIVE_MS
from tests.support.older_node import beat_as_the_first_release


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


async def test_on_sqlite_the_node_that_was_replaced_holds_nothing_up(site):
    await beat_as_the_first_release(site, site.heartbeat.now())
    assert site.heartbeat.all_read(NEWEST_FORMAT)
    assert not site.heartbeat.all_read(NEWEST_FORMAT + 1)
