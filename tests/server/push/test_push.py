"""Pushes, as a push service on loopback receives them."""

import re
from email.utils import formatdate

import pytest
from sqlalchemy import select

from jare_server.cli.db_copy import copy_site
from jare_server.push.addresses import PushServices
from jare_server.push.client import Answer
from jare_server.runtime import job_queries
from jare_server.runtime.settings import PUSH_SERVICES
from jare_server.runtime.tables import jobs
from jare_server.vocabulary import DAY_MS, MINUTE_MS
from tests.support.inbox import inbox_of, play, slow_game
from tests.support.push_service import HANG_UP, SILENCE
from tests.support.rated import PASSWORD
from tests.support.site import acquainted
from tests.support.waiting import eventually


@pytest.fixture(autouse=True)
def no_waiting(limits):
    limits.runtime.job_poll_s = 0.05
    limits.push.delay_ms = limits.push.first_retry_ms = limits.push.look_again_ms = 0


@pytest.fixture
async def site(sqlite_url, push_service, start_site):
    return await start_site(sqlite_url, push_services=push_service.host)


@pytest.fixture
async def pair(site, clients):
    return [await clients.account(site.url, name, password=PASSWORD) for name in ("Ayaan", "Bile")]


async def settled(site):
    """Waits until nothing more is going to be pushed."""

    async def no_jobs():
        async with site.database.read() as connection:
            return not await job_queries.count(connection, "push")

    await eventually(no_jobs)


async def subscriptions_of(client):
    return (await client.get("/api/me/export"))["push_subscriptions"]


async def test_each_device_gets_the_kinds_that_it_wants_in_its_language(
    site, pair, clients, push_service
):
    ayaan, bile = pair
    phone = await push_service.device().subscribe(ayaan, language="so")
    second = clients.anonymous(site.url)
    second.use_session(await second.post("/api/sessions", name="Ayaan", password=PASSWORD))
    laptop = await push_service.device().subscribe(second, language="xx", muted=["your_turn"])
    game = await slow_game(ayaan, bile)
    await settled(site)
    await play(game, ayaan, bile, "a1", "b2")
    await settled(site)

    assert laptop.texts == ["Your game with Bile has begun"]
    first, second = phone.pushes
    assert first.message == {
        "text": "Waa markaaga ciyaarta adiga iyo Bile",
        "language": "so",
        "path": f"/game/{game['id']}",
        "tag": game["id"],
        "waiting": 1,
    }
    assert first.key == (await ayaan.get("/api/push/key"))["key"]
    assert first.claims["sub"] == "mailto:webmaster@127.0.0.1"
    assert first.headers["content-encoding"] == "aes128gcm"
    assert 3 * DAY_MS - MINUTE_MS < int(first.headers["ttl"]) * 1000 <= 3 * DAY_MS
    assert re.fullmatch(r"[\w-]{1,32}", first.headers["topic"])
    assert second.headers["topic"] == first.headers["topic"] != laptop.pushes[0].headers["topic"]


@pytest.mark.parametrize(
    ("answers", "requests", "kept"),
    [
        ([404], 1, False),
        ([410], 1, False),
        ([403], 1, True),
        ([413, 413], 2, True),
        ([500, HANG_UP, 429], 4, True),
        ([503] * 10, 6, True),
    ],
)
async def test_a_failure_is_retried_only_if_it_may_pass(
    site, pair, push_service, answers, requests, kept
):
    device = await push_service.device(*answers).subscribe(pair[0])
    await slow_game(*pair)
    await settled(site)
    assert (len(device.pushes), bool(await subscriptions_of(pair[0]))) == (requests, kept)


async def test_a_message_that_is_too_large_is_sent_again_with_no_body(site, pair, push_service):
    device = await push_service.device(413).subscribe(pair[0])
    await slow_game(*pair)
    full, empty = await device.wait_for(2)
    assert (bool(full.message), empty.message) == (True, None)
    assert "content-encoding" not in empty.headers


async def test_a_redirect_is_not_followed(site, pair, push_service):
    elsewhere = push_service.device()
    redirect = (307, f"Location: {elsewhere.subscription['endpoint']}")
    device = await push_service.device(redirect).subscribe(pair[0])
    await slow_game(*pair)
    await settled(site)
    assert (len(device.pushes), elsewhere.pushes) == (1, [])


async def test_retry_after_holds_back_all_of_a_devices_pushes(site, pair, push_service):
    device = await push_service.device((429, "Retry-After: 3600")).subscribe(pair[0])
    in_an_hour = site.heartbeat.now() + 60 * MINUTE_MS

    async def put_off():
        async with site.database.read() as connection:
            return len(
                (await connection.execute(select(jobs).where(jobs.c.due_at >= in_an_hour))).all()
            )

    await slow_game(*pair)
    await eventually(put_off)
    await slow_game(*pair)

    async def both_put_off():
        return await put_off() == 2

    await eventually(both_put_off)
    assert len(device.pushes) == 1


def test_retry_after_may_be_seconds_a_date_or_nonsense():
    values = ("7", formatdate(1_060, usegmt=True), formatdate(0, usegmt=True), "", "-1", "²", "x")
    assert [Answer(429, v).wait_ms(1_000_000) for v in values] == [7_000, 60_000, 0, 0, 0, 0, 0]


async def test_moves_go_on_while_the_service_says_nothing(site, pair, push_service, limits):
    limits.push.request_s = 3_600
    device = await push_service.device(*[SILENCE] * 3).subscribe(pair[0])
    game = await slow_game(*pair)
    await device.wait_for(1)
    assert (await play(game, *pair, "a1", "b2", "a2", "b1", "a3"))["winner"] == "white"


async def test_a_stalled_service_leaves_room_for_the_pushes_of_another(
    sqlite_url, start_site, clients, push_service, limits
):
    limits.push.request_s = 3_600
    limits.push.requests_at_once, limits.push.requests_to_a_service = 3, 2
    hosts = f"{push_service.host},{push_service.other_host}"
    site = await start_site(sqlite_url, push_services=hosts)
    ayaan, bile, cali = [await clients.guest(site.url) for _ in range(3)]
    stalled = await push_service.device(*[SILENCE] * 5).subscribe(ayaan)
    working = await push_service.device(host=push_service.other_host).subscribe(bile)
    for player in [ayaan] * 5 + [bile] * 3:
        await slow_game(player, cali)
    await working.wait_for(3)
    assert len(await stalled.wait_for(2)) == 2


def test_the_hosts_under_one_wildcard_are_one_service():
    services = PushServices("push.example, *.cloud.example")
    hosts = ("a.cloud.example", "b.cloud.example", "push.example")
    found = [services.service_of(f"https://{host}/") for host in hosts]
    assert found == ["*.cloud.example", "*.cloud.example", "push.example"]


async def test_a_silent_service_is_given_up_and_tried_again(site, pair, push_service, limits):
    limits.push.request_s = 1
    device = await push_service.device(SILENCE).subscribe(pair[0])
    await slow_game(*pair)
    await settled(site)
    assert device.texts[:2] == ["Your turn against Bile"] * 2


async def test_what_was_read_or_answered_meanwhile_is_not_pushed(site, pair, push_service, limits):
    limits.push.delay_ms = DAY_MS
    ayaan, bile = pair
    device = await push_service.device().subscribe(ayaan)
    await slow_game(ayaan, bile)
    await ayaan.post("/api/me/notifications/read", ids=[n["id"] for n in await inbox_of(ayaan)])
    await slow_game(ayaan, bile, "a1")
    await bile.post("/api/challenges", to="Ayaan", variant="shax")
    async with site.database.write() as connection:
        await connection.execute(jobs.update().values(due_at=0))
    await settled(site)
    assert device.texts == ["Bile challenges you"]


async def test_nodes_share_their_keys_and_push_once_to_whoever_is_not_looking(
    postgres_url, redis_url, push_service, start_site, clients, sqlite_url
):
    options = {"redis_url": redis_url, "push_services": push_service.host}
    one, two = [await start_site(postgres_url, **options) for _ in range(2)]
    await acquainted(one, two)
    white, black = [await clients.account(one.url, name) for name in ("Ayaan", "Bile")]
    game = await slow_game(white, black)
    device = await push_service.device().subscribe(black)
    await device.subscribe(black, muted=["challenge"])
    socket = await black.socket(two.url)

    async def seen_by_both(key):
        await eventually(lambda: one.bus.present([key], one.heartbeat.live_nodes))

    await socket.watch(game["id"])
    await seen_by_both(f"{game['id']}:{black.id}")
    game = await play(game, white, black, "a1")
    await settled(one)
    assert device.pushes == []

    await socket.send("away", game=game["id"])
    await seen_by_both(f"away:{game['id']}:{black.id}")
    await play(game, white, black, "b2", "a2")
    await settled(one)
    assert device.texts == ["Your turn against Ayaan"]

    await copy_site(postgres_url, sqlite_url)
    restored = await start_site(sqlite_url, push_services=push_service.host)
    for node in (one, two, restored):
        assert await clients.anonymous(node.url).get("/api/push/key") == {
            "key": device.pushes[0].key
        }


async def test_a_subscription_ends_with_its_session_and_a_player_has_few(
    site, pair, clients, push_service, limits
):
    limits.push.devices_per_player = 2
    ayaan, bile = pair
    sessions, devices = [], [push_service.device() for _ in range(3)]
    for device in devices:
        client = clients.anonymous(site.url)
        client.use_session(await client.post("/api/sessions", name="Ayaan", password=PASSWORD))
        await device.subscribe(client)
        sessions.append(client)

    async def subscribed(player):
        endpoints = {found["endpoint"] for found in await subscriptions_of(player)}
        return [device.subscription["endpoint"] in endpoints for device in devices]

    assert await subscribed(ayaan) == [False, True, True]
    await sessions[1].call("DELETE", "/api/sessions/current")
    assert await subscribed(ayaan) == [False, False, True]
    await devices[2].subscribe(bile)
    assert (await subscribed(ayaan), await subscribed(bile)) == ([False] * 3, [False, False, True])
    await bile.call("DELETE", "/api/me/push")
    assert await subscribed(bile) == [False] * 3


async def test_a_subscription_that_cannot_be_used_is_refused(pair, push_service):
    good = push_service.device().subscription
    for bad in (
        {"endpoint": good["endpoint"].replace("https", "http")},
        {"endpoint": good["endpoint"].replace("https://", "https://user@")},
        {"endpoint": good["endpoint"] + "x" * 2_048},
        {"keys": good["keys"] | {"auth": "AAAA"}},
        {"keys": good["keys"] | {"p256dh": "B" + "A" * 86}},
        {"muted": ["everything"]},
    ):
        assert (await pair[0].http.put("/api/me/push", json=good | bad)).status_code == 400
    assert await subscriptions_of(pair[0]) == []


def test_only_plain_https_addresses_at_listed_hosts_are_allowed():
    services = PushServices("push.example, *.cloud.example, own.example:8443")
    for rest in (
        "push.example/a?b=c",
        "push.example:443/",
        "a.cloud.example/",
        "own.example:8443/",
    ):
        assert services.allow(f"https://{rest}")
        assert not services.allow(f"http://{rest}")
        assert not PushServices("none").allow(f"https://{rest}")
        assert not PushServices(PUSH_SERVICES).allow(f"https://{rest}")
    for rest in (
        "push.example.other.example/",
        "a.push.example/",
        "push.example:8443/",
        "push.example@other.example/",
        "other.example\\.cloud.example/",
        "other.example#.cloud.example/",
        "other.example/.cloud.example/",
        "notcloud.example/",
        "own.example/",
        "push.example/a\r\nHost: other.example",
        "push.example/\n",
    ):
        assert not services.allow(f"https://{rest}"), rest
