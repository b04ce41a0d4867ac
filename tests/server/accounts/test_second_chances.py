"""A lost recovery code, a lost answer and a ban do not cost a player their account or data."""

from jare_server.moderation.moderation import Moderation
from tests.support.rated import PASSWORD

AYAAN = {"name": "Ayaan", "password": PASSWORD}


async def refusal(client, path, **body):
    return (await client.http.post(path, json=body)).json().get("code")


async def test_the_password_gets_a_new_recovery_code_in_place_of_the_old(site, clients):
    ayaan = clients.anonymous(site.url)
    made = await ayaan.post("/api/accounts", **AYAAN)
    ayaan.use_session(made)
    assert await refusal(ayaan, "/api/me/recovery", password="a guess") == "wrong_password"
    renewed = await ayaan.post("/api/me/recovery", password=PASSWORD)
    old = made["recovery_code"]
    assert await refusal(ayaan, "/api/recovery", **AYAAN, recovery_code=old) == "wrong_password"
    assert (await ayaan.post("/api/recovery", **AYAAN, **renewed))["player"] == ayaan.player


async def test_a_sign_up_or_a_recovery_whose_answer_was_lost_can_be_sent_again(site, clients):
    guest, stranger = await clients.guest(site.url), clients.anonymous(site.url)
    await guest.post("/api/accounts", **AYAAN)
    again = await guest.post("/api/accounts", **AYAAN, retry=True)
    assert again["player"]["id"] == guest.id
    guess = {"name": "Ayaan", "password": "only a guess", "retry": True}
    assert await refusal(stranger, "/api/accounts", **guess) == "name_taken"

    recovery = {**AYAAN, "password": "another password", "recovery_code": again["recovery_code"]}
    await guest.post("/api/recovery", **recovery)
    assert await refusal(stranger, "/api/recovery", **recovery | guess) == "wrong_password"
    again = await guest.post("/api/recovery", **recovery, retry=True)
    await guest.post("/api/recovery", **AYAAN, recovery_code=again["recovery_code"])


async def test_a_banned_player_can_export_and_delete_but_nothing_else(site, clients):
    ayaan = await clients.account(site.url, "Ayaan")
    await Moderation(site.database).ban("Ayaan", banned=True)
    browser = clients.anonymous(site.url, headers={"Cookie": f"jare_token={ayaan.token}"})
    assert await browser.get("/api/me") == {
        "player": None,
        "banned": True,
        "banned_as": ayaan.player,
    }
    assert await refusal(ayaan, "/api/me/tokens", label="a bot") == "banned"
    assert (await browser.get("/api/me/export"))["player"] == ayaan.player
    await ayaan.post("/api/me/delete", password=PASSWORD)
    assert (await ayaan.http.get("/api/me/export")).status_code == 401
