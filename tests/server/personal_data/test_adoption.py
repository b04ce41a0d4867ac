"""A guest who signs in to an account brings along all that they had."""

from sqlalchemy import insert

from jare_server.moderation.moderation import Moderation
from jare_server.runtime.tables import nodes
from jare_server.web.hub import SIGNED_OUT
from tests.support.games import WHITE_WINS_MORRIS3, Match
from tests.support.lobby import follower, state_has
from tests.support.rated import PASSWORD, beat
from tests.support.waiting import eventually


async def sign_in(clients, guest, url=None, **fields):
    session = await guest.post("/api/sessions", name="Ayaan", password=PASSWORD, **fields)
    return clients.anonymous(url or guest.url).use_session(session)


async def own_games(client):
    return {game["id"] for game in (await client.get("/api/me/games"))["games"]}


async def test_finished_games_chat_imports_blocks_and_reports_come_along(
    each_site, clients, limits
):
    limits.personal_data.adoption_batch = limits.profiles.retally_games = 1
    ayaan = await clients.account(each_site.url, "Ayaan")
    guest, friend, pest, wary = [await clients.guest(each_site.url) for _ in range(4)]
    long_ago = each_site.heartbeat.now() - 500_000
    old = await beat(each_site, guest.id, pest.id, rated=False, at=long_ago)
    own = await beat(each_site, ayaan.id, pest.id, rated=False, at=long_ago)
    assert (await ayaan.get("/api/players/Ayaan"))["results"]["wins"] == 1
    match = await Match.between(friend, guest, "morris3")
    await match.black.send("say", game=match.id, text="as a guest")
    await match.white.expect("said")
    await match.play(*WHITE_WINS_MORRIS3)
    imported = await guest.call("POST", "/api/imports?variant=morris9", content="1. d6 d2")
    await guest.call("PUT", f"/api/me/blocks/{pest.id}")
    await wary.call("PUT", f"/api/me/blocks/{guest.id}")
    await wary.post("/api/reports", player=guest.id, reason="abuse")

    ayaan = await sign_in(clients, guest)
    assert await own_games(ayaan) == {old, own, match.id, imported["games"][0]["id"]}
    # The friend still watches the one game, and the other is read from its log.
    assert (await friend.game(match.id))["black"] == ayaan.player
    replayed = (await friend.get(f"/api/games/{old}/replay"))["game"]
    assert (replayed["white"], replayed["rated"]) == (ayaan.player, False)
    profile = await friend.get("/api/players/Ayaan")
    assert (profile["results"], profile["ratings"]) == ({"wins": 2, "draws": 0, "losses": 1}, {})
    (line,) = (await ayaan.get(f"/api/games/{match.id}/chat"))["lines"]
    assert (line["player"], line["text"]) == (ayaan.id, "as a guest")
    assert (await ayaan.get("/api/me/blocks"))["players"] == [pest.player]
    assert (await wary.get("/api/me/blocks"))["players"] == [ayaan.player]
    (case,) = await Moderation(each_site.database).cases(9, closed=False)
    assert case.report.player_id == ayaan.id
    assert await match.black.closed() == SIGNED_OUT
    # As when the answer was lost, and the request is sent again with the guest's token.
    assert (await sign_in(clients, guest)).id == ayaan.id


async def test_a_live_game_is_played_on_from_another_node(cluster, clients):
    first, second = cluster
    await clients.account(first.url, "Ayaan")
    match = await Match.of_guests(clients, first.url, second.url, variant="morris3", clock=(60, 0))
    guest = match.clients["white"]
    invitation, alone = await guest.create_game(), await guest.create_game(opponent="self")
    await match.play("a1", "b1")

    ayaan = match.clients["white"] = await sign_in(clients, guest, second.url)
    assert (await match.black.expect("reseated"))["white"] == ayaan.player
    assert await own_games(ayaan) == {match.id, invitation["id"], alone["id"]}
    assert (await ayaan.game(invitation["id"]))["status"] == "waiting"
    assert (await ayaan.game(alone["id"]))["black"] == ayaan.player
    await match.reconnect("white")
    await match.play("a2", "b2", "a3")
    assert (await match.black.expect("ended"))["winner"] == "white"
    assert (await ayaan.get("/api/players/Ayaan"))["results"]["wins"] == 1


async def test_games_against_that_very_account_keep_the_guest_in_them(site, clients):
    ayaan, guest = await clients.account(site.url, "Ayaan"), await clients.guest(site.url)
    finished = await beat(site, guest.id, ayaan.id, rated=False)
    live = await Match.between(guest, ayaan)
    await guest.call("PUT", f"/api/me/blocks/{ayaan.id}")
    await sign_in(clients, guest)
    assert (await live.black.expect("ended"))["reason"] == "aborted"
    assert (await ayaan.game(finished))["white"] == guest.player
    assert (await ayaan.get("/api/me/blocks"))["players"] == []


async def test_a_guest_keeps_their_games_after_a_wrong_password_or_on_request(site, clients):
    await clients.account(site.url, "Ayaan")
    guest = await clients.guest(site.url)
    game = await guest.create_game()
    wrong = await guest.http.post("/api/sessions", json={"name": "Ayaan", "password": "a guess"})
    assert wrong.status_code == 401
    assert await own_games(await sign_in(clients, guest, bring_games=False)) == set()
    assert await own_games(guest) == {game["id"]}


async def test_a_live_game_does_not_pass_while_an_older_node_would_misread_it(
    postgres_url, start_site, clients
):
    site = await start_site(postgres_url)
    await clients.account(site.url, "Ayaan")
    guest = await clients.guest(site.url)
    game = await guest.create_game()
    async with site.database.write() as connection:
        await connection.execute(insert(nodes), {"id": "old", "beat_at": site.heartbeat.now()})
    await eventually(lambda: not site.heartbeat.all_read(2))
    refused = await guest.http.post("/api/sessions", json={"name": "Ayaan", "password": PASSWORD})
    assert refused.json()["code"] == "unavailable"
    assert await own_games(guest) == {game["id"]}


async def test_the_accounts_other_devices_are_shown_the_games_that_came_along(site, clients):
    elsewhere = await follower(await clients.account(site.url, "Ayaan"))
    guest = await clients.guest(site.url)
    game = await guest.create_game(opponent="self")

    await sign_in(clients, guest)
    await state_has(elsewhere, games=[game["id"]])
