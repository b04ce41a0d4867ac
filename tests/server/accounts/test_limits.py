"""Each limit on accounts, conduct and the lobby, lowered so that the second try meets it."""

import pytest

from jare_server.runtime.limiter import Rate
from jare_server.web.hub import SIGNED_OUT
from tests.support.lobby import http_refusal, refusal, seeker
from tests.support.rated import PASSWORD
from tests.support.site import changed, running_site

ONCE = Rate("tries", burst=1, per_second=0.001)


@pytest.fixture
async def site(sqlite_url, limits):
    async with running_site(sqlite_url, limits, no_rate_limits=False) as node:
        yield node


async def test_each_rate_refuses_the_try_after_its_last(site, clients, limits):
    ayaan, bile = await clients.account(site.url, "Ayaan"), await clients.account(site.url, "Bile")
    visitor = clients.anonymous(site.url)
    report, challenge = {"player": bile.id, "reason": "name"}, {"to": "Bile", "variant": "shax"}
    for feature, rate, player, method, path, body in [
        ("accounts", "new_guests", visitor, "POST", "/api/guests", {}),
        ("accounts", "new_accounts", visitor, "POST", "/api/accounts", {"name": "Cawo"}),
        ("accounts", "sign_ins", visitor, "POST", "/api/sessions", {"name": "Ayaan"}),
        ("accounts", "new_api_tokens", ayaan, "POST", "/api/me/tokens", {"label": "mine"}),
        ("personal_data", "exports", ayaan, "GET", "/api/me/export", {}),
        ("moderation", "reports_per_player", ayaan, "POST", "/api/reports", report),
        ("moderation", "reports_per_address", ayaan, "POST", "/api/reports", report),
        ("matchmaking", "challenges_per_address", ayaan, "POST", "/api/challenges", challenge),
        ("accounts", "block_changes", ayaan, "PUT", f"/api/me/blocks/{bile.id}", {}),
    ]:
        first = second = body
        if "name" in body:
            first = body | {"password": PASSWORD}
            second = first | {"name": "Deeqa"}
        with changed(getattr(limits, feature), **{rate: ONCE._replace(what=rate)}):
            await player.call(method, path, json=first or None)
            assert await http_refusal(player, method, path, **second) == "rate_limited", rate

    limits.matchmaking.seeks_per_address = ONCE
    await seeker(ayaan)
    assert (await refusal(await bile.socket(), "seek", variants=["shax"]))["code"] == "rate_limited"

    limits.accounts.guesses_by_address = ONCE
    guesser = clients.anonymous(site.url, headers={"X-Forwarded-For": "192.0.2.1"})
    assert [
        await http_refusal(guesser, "POST", "/api/sessions", name=name, password="a wrong guess")
        for name in ("Ayaan", "Bile")
    ] == ["wrong_password", "rate_limited"]


async def test_a_list_of_bots_is_charged_by_how_many_the_site_has(site, clients, limits):
    limits.accounts.bots_read = ONCE
    visitor = clients.anonymous(site.url)
    for _ in range(3):
        assert await visitor.get("/api/bots") == {"players": []}

    for name in ("Pebble", "Stone"):
        bot = clients.anonymous(site.url)
        await bot.post("/api/accounts", name=name, password=PASSWORD, bot=True)
    await visitor.get("/api/bots")
    assert await http_refusal(visitor, "GET", "/api/bots") == "rate_limited"


async def test_each_cap_holds_until_room_is_made(site, clients, limits):
    ayaan, bile, cawo = [await clients.account(site.url, n) for n in ("Ayaan", "Bile", "Cawo")]
    limits.accounts.max_api_tokens = 1
    issued = await ayaan.post("/api/me/tokens", label="first")
    assert await http_refusal(ayaan, "POST", "/api/me/tokens", label="second") == "forbidden"
    await ayaan.call("DELETE", f"/api/me/tokens/{issued['id']}")
    await ayaan.post("/api/me/tokens", label="second")

    limits.matchmaking.challenges_from_a_player = 1
    limits.matchmaking.challenges_to_a_player = 1
    made = await ayaan.post("/api/challenges", to="Bile", variant="shax")
    more = [(ayaan, {"to": "Cawo", "variant": "shax"}), (cawo, {"to": "Bile", "variant": "shax"})]
    for player, terms in more:
        assert await http_refusal(player, "POST", "/api/challenges", **terms) == "rate_limited"
    await bile.call("DELETE", f"/api/challenges/{made['id']}")
    for player, terms in more:
        await player.post("/api/challenges", **terms)

    limits.accounts.max_blocks = 1
    await ayaan.call("PUT", f"/api/me/blocks/{bile.id}")
    assert await http_refusal(ayaan, "PUT", f"/api/me/blocks/{cawo.id}") == "forbidden"
    await ayaan.call("DELETE", f"/api/me/blocks/{bile.id}")
    await ayaan.call("PUT", f"/api/me/blocks/{cawo.id}")

    limits.accounts.max_devices = 2
    oldest, visitor = await bile.socket(), clients.anonymous(site.url)
    for _ in range(2):
        session = await visitor.post("/api/sessions", name="Bile", password=PASSWORD)
    assert await oldest.closed() == SIGNED_OUT
    assert len((await bile.use_session(session).get("/api/me/tokens"))["tokens"]) == 2
