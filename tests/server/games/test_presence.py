import asyncio

import pytest

from jare_server.games.watchers import presence_key
from tests.support.games import Match, with_timings
from tests.support.site import running_site
from tests.support.waiting import eventually


@pytest.fixture(autouse=True)
def quick_checks(limits):
    limits.games.presence_check_s = 0.03


@pytest.fixture
def short_countdown(limits):
    limits.games.policy_of = with_timings(claim_after_ms=300)


async def started(clients, url, other_url=None):
    match = await Match.of_guests(clients, url, other_url, clock=(180, 2))
    await match.play("d6", "d5")
    return match


async def checks(site, monkeypatch, count=4):
    """Waits until the node has looked for absent players that many more times."""
    look, looks = site.games.presence._still_absent, []
    monkeypatch.setattr(site.games.presence, "_still_absent", lambda s: looks.append(s) or look(s))
    await eventually(lambda: len(looks) >= count)


async def claim(match):
    await match.white.send("claim", game=match.id, result="win", ref="claim")
    return await match.white.expect("error", ref="claim")


async def test_leaving_starts_a_countdown_that_returning_stops(each_site, clients):
    match = await started(clients, each_site.url)
    await match.black.drop()
    absent = await match.white.expect("absent", side="black")
    assert 15_000 < absent["claim_in_ms"] <= 24_000
    assert (await claim(match))["retry_after_ms"] > 0
    await match.reconnect("black")
    await match.white.expect("present", side="black")
    assert "retry_after_ms" not in await claim(match)


async def test_the_game_is_claimed_across_nodes_after_the_countdown(
    cluster, clients, short_countdown
):
    match = await started(clients, cluster[0].url, cluster[1].url)
    await match.black.close()
    await match.white.expect("absent", claim_in_ms=0)
    await match.white.send("claim", game=match.id, result="win")
    ended = await match.white.expect("ended")
    assert (ended["winner"], ended["reason"]) == ("white", "abandoned")


async def test_an_old_socket_closing_after_the_new_one_opened_is_not_leaving(
    each_site, clients, monkeypatch, short_countdown
):
    match = await started(clients, each_site.url)
    old = match.black
    await match.reconnect("black")
    await old.close()
    await checks(each_site, monkeypatch)
    assert (await claim(match))["code"] == "cannot_claim"
    assert "absent" not in [m["type"] for m in match.white.history]


async def test_a_tab_on_another_node_keeps_a_player_present(cluster, clients, monkeypatch):
    match = await started(clients, cluster[0].url)
    old = match.black
    await match.reconnect("black", cluster[1].url)
    key, nodes = presence_key(match.id, match.clients["black"].id), [cluster[1].id]
    await eventually(lambda: cluster[0].bus.present([key], nodes))
    await old.close()
    await checks(cluster[0], monkeypatch, count=10)
    assert "retry_after_ms" not in await claim(match)


async def test_nobody_can_be_claimed_against_while_redis_is_down(
    postgres_url, private_redis, clients, short_countdown, limits
):
    async with running_site(postgres_url, limits, redis_url=private_redis.url) as site:
        match = await started(clients, site.url)
        await match.black.close()
        await match.white.expect("absent", claim_in_ms=0)
        await asyncio.to_thread(private_redis.stop)
        assert (await claim(match))["code"] == "cannot_claim"
        await match.white.expect("present")
