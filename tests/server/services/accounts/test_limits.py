"""Each limit on accounts, conduct and the lobby, lowered so that the second try meets it."""

import pytest

from jare_server.services.accounts import conduct, logins, personal_data, sessions, throttle
from jare_server.services.hub import SIGNED_OUT
from jare_server.services.limits import Rate
from jare_server.services.lobby import challenges, seeks
from tests.support.lobby import http_refusal, refusal, seeker
from tests.support.rated import PASSWORD
from tests.support.site import running_site

ONCE = Rate("tries", burst=1, per_second=0.001)


@pytest.fixture
async def site(sqlite_url):
    async with running_site(sqlite_url, no_rate_limits=False) as node:
        yield node


async def test_each_rate_refuses_the_try_after_its_last(site, clients, monkeypatch):
    ayaan, bile = await clients.account(site.url, "Ayaan"), await clients.account(site.url, "Bile")
    visitor = clients.anonymous(site.url)
    report, challenge = {"player": bile.id, "reason": "name"}, {"to": "Bile", "variant": "shax"}
    for module, rate, player, method, path, body in [
        (sessions, "NEW_GUESTS", visitor, "POST", "/api/guests", {}),
        (logins, "NEW_ACCOUNTS", visitor, "POST", "/api/accounts", {"name": "Cawo"}),
        (logins, "ATTEMPTS", visitor, "POST", "/api/sessions", {"name": "Ayaan"}),
        (sessions, "NEW_API_TOKENS", ayaan, "POST", "/api/me/tokens", {"label": "mine"}),
        (personal_data, "EXPORTS", ayaan, "GET", "/api/me/export", {}),
        (conduct, "REPORTS_PER_PLAYER", ayaan, "POST", "/api/reports", report),
        (conduct, "REPORTS_PER_ADDRESS", ayaan, "POST", "/api/reports", report),
        (challenges, "CHALLENGES_PER_ADDRESS", ayaan, "POST", "/api/challenges", challenge),
        (conduct, "BLOCKS", ayaan, "PUT", f"/api/me/blocks/{bile.id}", {}),
    ]:
        first = second = body
        if "name" in body:
            first = body | {"password": PASSWORD}
            second = first | {"name": "Deeqa"}
        with monkeypatch.context() as lowered:
            lowered.setattr(module, rate, ONCE._replace(what=rate))
            await player.call(method, path, json=first or None)
            assert await http_refusal(player, method, path, **second) == "rate_limited", rate

    monkeypatch.setattr(seeks, "SEEKS_PER_ADDRESS", ONCE)
    await seeker(ayaan)
    assert (await refusal(await bile.socket(), "seek", variants=["shax"]))["code"] == "rate_limited"

    monkeypatch.setattr(throttle, "BY_ADDRESS", ONCE)
    guesser = clients.anonymous(site.url, headers={"X-Forwarded-For": "192.0.2.1"})
    assert [
        await http_refusal(guesser, "POST", "/api/sessions", name=name, password="a wrong guess")
        for name in ("Ayaan", "Bile")
    ] == ["wrong_password", "rate_limited"]


async def test_each_cap_holds_until_room_is_made(site, clients, monkeypatch):
    ayaan, bile, cawo = [await clients.account(site.url, n) for n in ("Ayaan", "Bile", "Cawo")]
    monkeypatch.setattr(sessions, "MAX_API_TOKENS", 1)
    issued = await ayaan.post("/api/me/tokens", label="first")
    assert await http_refusal(ayaan, "POST", "/api/me/tokens", label="second") == "forbidden"
    await ayaan.call("DELETE", f"/api/me/tokens/{issued['id']}")
    await ayaan.post("/api/me/tokens", label="second")

    monkeypatch.setattr(challenges, "OPEN_FROM_A_PLAYER", 1)
    monkeypatch.setattr(challenges, "OPEN_TO_A_PLAYER", 1)
    made = await ayaan.post("/api/challenges", to="Bile", variant="shax")
    more = [(ayaan, {"to": "Cawo", "variant": "shax"}), (cawo, {"to": "Bile", "variant": "shax"})]
    for player, terms in more:
        assert await http_refusal(player, "POST", "/api/challenges", **terms) == "rate_limited"
    await bile.call("DELETE", f"/api/challenges/{made['id']}")
    for player, terms in more:
        await player.post("/api/challenges", **terms)

    monkeypatch.setattr(conduct, "MAX_BLOCKS", 1)
    await ayaan.call("PUT", f"/api/me/blocks/{bile.id}")
    assert await http_refusal(ayaan, "PUT", f"/api/me/blocks/{cawo.id}") == "forbidden"
    await ayaan.call("DELETE", f"/api/me/blocks/{bile.id}")
    await ayaan.call("PUT", f"/api/me/blocks/{cawo.id}")

    monkeypatch.setattr(logins, "MAX_DEVICES", 2)
    oldest, visitor = await bile.socket(), clients.anonymous(site.url)
    for _ in range(2):
        session = await visitor.post("/api/sessions", name="Bile", password=PASSWORD)
    assert await oldest.closed() == SIGNED_OUT
    assert len((await bile.use_session(session).get("/api/me/tokens"))["tokens"]) == 2
