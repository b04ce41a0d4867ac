import asyncio
import json
import re
from html import unescape

import pytest
from sqlalchemy import update

from jare_server.club.tables import invitations
from jare_server.runtime.heartbeat import LIVE_MS
from tests.support.admin import new_moderator, run
from tests.support.older_node import beat_as_the_first_release
from tests.support.rated import PASSWORD
from tests.support.waiting import eventually

NAME = """<b>"Xamar" & 'Co'</b> \\1"""
INVITATIONS = "/api/moderation/invitations"
DEFAULTS = {
    "name": "Jare",
    "welcome": "",
    "contact": "",
    "language": "",
    "variant": "shax",
    "invitation_only": False,
}


def tag(page, name):
    return unescape(re.search(f'<meta \\w+="{name}" content="([^"]*)">', page)[1])


async def sign_up(client, name, **fields):
    """The cause of the refusal, or None."""
    body = {"name": name, "password": PASSWORD, **fields}
    answer = (await client.http.post("/api/accounts", json=body)).json()
    return None if "token" in answer else answer.get("cause", answer["code"])


async def test_every_node_serves_the_clubs_name_as_text(postgres_url, cluster, clients):
    first, second = cluster
    visitor = clients.anonymous(second.url)
    assert json.loads(tag((await visitor.http.get("/")).text, "jare-club")) == DEFAULTS
    moderator = await new_moderator(clients, first.url, postgres_url)
    await run(postgres_url, "club", "--language", "so", "--variant", "morris9")
    club = await moderator.post("/api/moderation/club", name=NAME, welcome=" Soo\ndhowow ")
    changed = {"name": NAME, "welcome": "Soo dhowow", "language": "so", "variant": "morris9"}
    assert club == DEFAULTS | changed

    async def page_has_it():
        return json.loads(tag((await visitor.http.get("/")).text, "jare-club")) == club

    await eventually(page_has_it)
    page = (await visitor.http.get("/learn")).text
    assert "<b>" not in page
    assert unescape(re.search("<title>(.*)</title>", page)[1]) == f"Learn to play · {NAME}"
    assert (tag(page, "og:site_name"), tag(page, "og:description")) == (NAME, "Soo dhowow")
    manifest = await visitor.get("/manifest.webmanifest")
    assert (manifest["name"], manifest["short_name"], manifest["start_url"]) == (NAME, NAME, "/")
    assert "name: Jare\nwelcome: Soo dhowow" in await run(postgres_url, "club", "--name", "")
    assert "Hodan: settings [name: " in await run(postgres_url, "log")


async def test_a_bad_setting_is_refused_with_its_cause_and_changes_nothing(
    sqlite_url, site, clients
):
    for flag, value, cause in [
        ("--name", "x" * 41, "--name: Expected `str` of length <= 40"),
        ("--name", "a\u202eb", "control characters"),
        ("--language", "fr", "It has: en, so."),
        ("--variant", "chess", "--variant"),
    ]:
        assert cause in await run(sqlite_url, "club", "--contact", "me", flag, value, exit_code=1)
    assert "--max-uses" in await run(sqlite_url, "invite", "--max-uses", "0", exit_code=1)
    assert await clients.anonymous(site.url).get("/api/club") == DEFAULTS


async def test_an_invitation_makes_no_more_accounts_than_it_allows(
    database_url, each_site, clients
):
    moderator = await new_moderator(clients, each_site.url, database_url)
    await moderator.post("/api/moderation/club", invitation_only=True)
    id = (await moderator.post(INVITATIONS, label="Cousins", max_uses=2))["id"]
    guests = [await clients.guest(each_site.url) for _ in range(5)]
    assert await sign_up(guests[0], "Ayaan") == "invitation_needed"
    assert await sign_up(guests[0], "Ayaan", bot=True) == "invitation_needed"
    assert await sign_up(guests[0], "Ayaan", invitation="guess") == "invitation_unknown"
    assert await sign_up(guests[0], "Hodan", invitation=id) == "name_taken"
    assert (await guests[0].create_game("shax", "self"))["status"] == "playing"

    tries = (sign_up(guest, f"Cousin{n}", invitation=id) for n, guest in enumerate(guests))
    causes = await asyncio.gather(*tries)
    assert (causes.count(None), causes.count("invitation_used_up")) == (2, 3)
    winner = f"Cousin{causes.index(None)}"
    again = clients.anonymous(each_site.url)
    assert await sign_up(again, winner, invitation=id, retry=True) is None
    (listed,) = (await moderator.get(INVITATIONS))["invitations"]
    assert (listed["status"], listed["uses"]) == ("used_up", 2)


async def test_sign_up_cannot_be_closed_while_an_older_node_would_leave_it_open(
    sqlite_url, site, clients
):
    moderator = await new_moderator(clients, site.url, sqlite_url)
    # Dated ahead, so that it stays live however slowly the test runs.
    await beat_as_the_first_release(site, site.heartbeat.now() + 60_000)
    assert "older release" in await run(sqlite_url, "club", "--invitation-only", exit_code=1)
    answer = await moderator.http.post("/api/moderation/club", json={"invitation_only": True})
    assert answer.json()["cause"] == "invitation_upgrading"
    assert await moderator.post("/api/moderation/club", name="Xamar") == DEFAULTS | {
        "name": "Xamar"
    }

    await beat_as_the_first_release(site, site.heartbeat.now() - 2 * LIVE_MS)
    assert "invitation-only: yes" in await run(sqlite_url, "club", "--invitation-only")


@pytest.mark.parametrize("status", ["revoked", "expired"])
async def test_a_dead_invitation_says_why_and_matters_only_while_one_is_needed(
    sqlite_url, site, clients, status
):
    await run(sqlite_url, "club", "--invitation-only")
    id = (await run(sqlite_url, "invite")).partition("invitation=")[2].strip()
    if status == "revoked":
        await run(sqlite_url, "revoke", id)
    else:
        async with site.database.write() as connection:
            await connection.execute(update(invitations).values(expires_at=1))
    visitor = clients.anonymous(site.url)
    assert await sign_up(visitor, "Ayaan", invitation=id) == f"invitation_{status}"
    assert f"{id}  {status}, 0 of 1 used" in await run(sqlite_url, "invitations")
    await run(sqlite_url, "club", "--open")
    assert await sign_up(visitor, "Ayaan", invitation=id) is None


async def test_invitations_are_bounded_and_only_dead_ones_are_forgotten(
    sqlite_url, site, clients, limits
):
    limits.club.max_open_invitations = limits.club.invitations_listed = 2
    moderator = await new_moderator(clients, site.url, sqlite_url)
    made = [await moderator.post(INVITATIONS, label=label) for label in "ab"]
    refused = (await moderator.http.post(INVITATIONS, json={})).json()
    assert refused["cause"] == "too_many_invitations"
    await moderator.post(f"{INVITATIONS}/{made[1]['id']}/revoke", reason="leaked")
    await moderator.post(INVITATIONS, label="c")
    assert {each["label"] for each in (await moderator.get(INVITATIONS))["invitations"]} == {
        "a",
        "c",
    }
