import re

import pytest

from jare_server.web.hub import SIGNED_OUT
from tests.support.admin import new_moderator, run
from tests.support.games import Match
from tests.support.rated import PASSWORD

DESK = "/api/moderation"


async def refusal(client, method, path, **body):
    answer = (await client.http.request(method, path, json=body or None)).json()
    return answer.get("code"), answer.get("cause")


async def test_only_a_moderator_in_office_gets_through_any_moderators_route(
    sqlite_url, site, clients
):
    routes = [
        (method, re.sub(r"\{\w+\}", "any", route.path))
        for api in site.registry.apis
        for route in api.router.routes
        for method in route.methods
        if route.path.startswith(DESK) or "Moderation" in route.tags
    ]
    assert {("GET", f"{DESK}/reports"), ("POST", f"{DESK}/club")} < set(routes)

    async def answers(client):
        return {await refusal(client, *route) for route in routes}

    shut_out = ("forbidden", "moderators_only")
    moderator = await new_moderator(clients, site.url, sqlite_url)
    assert await answers(moderator) == {(None, None), ("bad_request", None)}
    assert await moderator.get("/api/me/role") == {"moderator": True}
    await run(sqlite_url, "ban", "Hodan")
    assert await answers(moderator) == {("banned", None)}
    await run(sqlite_url, "unban", "Hodan")
    await run(sqlite_url, "dismiss", "Hodan")

    for client in (
        await clients.guest(site.url),
        await clients.account(site.url, "Bob"),
        moderator,
    ):
        assert await answers(client) == {shut_out}
        assert await client.get("/api/me/role") == {"moderator": False}
    assert await answers(clients.anonymous(site.url)) == {("unauthorized", None)}


async def test_a_moderator_deals_with_a_report_and_each_step_is_recorded(
    database_url, each_site, clients
):
    moderator = await new_moderator(clients, each_site.url, database_url)
    match = await Match.of_guests(clients, each_site.url)
    rude, hurt = match.clients.values()
    await match.play("d6")
    await match.white.send("say", game=match.id, text="rude words")
    await match.black.expect("said")
    await hurt.post("/api/reports", player=rude.id, reason="abuse", game=match.id, text="look")

    (report,) = (await moderator.get(f"{DESK}/reports"))["reports"]
    assert (report["game"]["id"], report["game"]["move_count"]) == (match.id, 1)
    assert [(line["player"], line["text"]) for line in report["chat"]] == [(rude.id, "rude words")]
    player = f"{DESK}/players/{rude.id}"
    assert await refusal(moderator, "POST", f"{player}/ban", reason=" ") == ("bad_request", None)
    await moderator.post(f"{player}/mute", days=3, reason="insults")
    await match.white.send("say", game=match.id, text="more")
    await match.white.expect("error", code="muted")
    await moderator.post(f"{player}/ban", reason="threats")
    assert await match.white.closed() == SIGNED_OUT
    (standing,) = (await moderator.get(f"{DESK}/players"))["players"]
    assert (standing["player"], standing["banned"]) == (rude.player, True)
    await moderator.post(f"{player}/unban", reason="apologised")
    await run(database_url, "unmute", rude.id, "--by", "Idil", "--reason", "served")
    assert await moderator.get(f"{DESK}/players") == {"players": []}
    for _ in range(2):
        await moderator.post(f"{DESK}/reports/{report['id']}/close", reason="settled")
    assert (await moderator.get(f"{DESK}/reports"))["reports"] == []
    assert len((await moderator.get(f"{DESK}/reports", closed=True))["reports"]) == 1

    entries = (await moderator.get(f"{DESK}/log"))["entries"]
    assert sorted(
        (e["kind"], e["operator"] or e["moderator"]["name"], e["reason"]) for e in entries
    ) == [
        ("appoint", "root", "elected"),
        ("ban", "Hodan", "threats"),
        ("close", "Hodan", "settled"),
        ("mute", "Hodan", "insults"),
        ("unban", "Hodan", "apologised"),
        ("unmute", "Idil", "served"),
    ]
    assert f"Hodan: mute {rude.name} ({rude.id}) [3]: insults" in await run(database_url, "log")


async def test_moderators_cannot_judge_each_other_or_their_own_case(sqlite_url, site, clients):
    hodan, idil = [await new_moderator(clients, site.url, sqlite_url, n) for n in ("Hodan", "Idil")]
    guest = await clients.guest(site.url)
    await guest.post("/api/reports", player=hodan.id, reason="abuse")
    (report,) = (await idil.get(f"{DESK}/reports"))["reports"]
    assert (await hodan.get(f"{DESK}/reports"))["reports"] == []
    close = f"{DESK}/reports/{report['id']}/close"
    assert await refusal(hodan, "POST", close, reason="no") == ("not_found", None)
    for path in (f"{DESK}/players/{idil.id}/ban", f"{DESK}/players/{hodan.id}/unmute"):
        assert await refusal(hodan, "POST", path, reason="no") == ("forbidden", "is_moderator")
    assert "only an account" in await run(sqlite_url, "appoint", guest.id, exit_code=1)


async def test_pages_of_reports_miss_and_repeat_none(sqlite_url, site, clients, limits):
    limits.moderation.reports_in_a_page = 2
    moderator = await new_moderator(clients, site.url, sqlite_url)
    guest = await clients.guest(site.url)
    for text in "abcde":
        await moderator.post("/api/reports", player=guest.id, reason="other", text=text)
    pages = [await moderator.get(f"{DESK}/reports")]
    while pages[-1]["next"]:
        pages.append(await moderator.get(f"{DESK}/reports", before=pages[-1]["next"]))
    assert sorted(report["text"] for page in pages for report in page["reports"]) == [*"abcde"]
    assert len(pages) == 3


@pytest.mark.parametrize("leaver", ["moderator", "player"])
async def test_the_log_outlasts_an_account_but_not_what_it_says_of_it(
    sqlite_url, site, clients, leaver
):
    moderator = await new_moderator(clients, site.url, sqlite_url)
    player, guest = await clients.account(site.url, "Bob"), await clients.guest(site.url)
    await moderator.post(f"{DESK}/players/{guest.id}/mute", reason="swore")
    await guest.post("/api/sessions", name="Bob", password=PASSWORD)
    (own,) = (await player.get("/api/me/export"))["moderation"]
    assert (own["kind"], own["reason"], "moderator" in own) == ("mute", "swore", False)

    await (player if leaver == "player" else moderator).post("/api/me/delete", password=PASSWORD)
    log, staff = await run(sqlite_url, "log"), await run(sqlite_url, "moderators")
    if leaver == "player":
        assert f"Hodan: mute Deleted player ({player.id}) [7]: no reason" in log
    else:
        assert f"Deleted player: mute Bob ({player.id}) [7]: swore" in log
    assert ("Hodan" in staff) == (leaver == "player")
