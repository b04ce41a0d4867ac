import asyncio

import pytest
from sqlalchemy import insert

from jare_server.moderation.moderation import Moderation
from jare_server.runtime.tables import nodes
from tests.support.lobby import (
    BLITZ,
    decide,
    follower,
    friends_game,
    http_refusal,
    mark,
    paired,
    received,
    seeker,
    state_has,
)
from tests.support.site import changed
from tests.support.waiting import eventually


async def test_a_challenge_is_for_its_two_players_alone(each_site, clients):
    url = each_site.url
    ayaan, bile = await clients.guest(url), await clients.account(url, "Bile")
    other, anonymous = await clients.guest(url), clients.anonymous(url)
    sockets = [await ayaan.socket(), await bile.socket()]
    first = await ayaan.post("/api/challenges", to="bile", variant="shax")
    made = await ayaan.post("/api/challenges", to="bile", variant="morris9", side="black")
    await sockets[1].expect("challenge", challenge=made)
    assert await bile.get("/api/challenges") == {"challenges": [made]}
    assert await other.get("/api/challenges") == {"challenges": []}
    path, terms = f"/api/challenges/{made['id']}", {"to": "Bile", "variant": "shax"}
    for player, method, where, body, code in [
        (anonymous, "GET", "/api/challenges", {}, "unauthorized"),
        (anonymous, "POST", "/api/challenges", terms, "unauthorized"),
        (anonymous, "POST", f"{path}/accept", {}, "unauthorized"),
        (anonymous, "DELETE", path, {}, "unauthorized"),
        (other, "POST", f"{path}/accept", {}, "not_found"),
        (other, "DELETE", path, {}, "not_found"),
        (other, "DELETE", "/api/challenges/%00", {}, "bad_request"),
        (other, "POST", "/api/challenges", terms | {"to": "Nobody"}, "not_found"),
        (other, "POST", "/api/challenges", terms | {"rated": True}, "account_needed"),
        (ayaan, "POST", f"{path}/accept", {}, "forbidden"),
        (bile, "POST", "/api/challenges", terms, "not_eligible"),
        (bile, "POST", f"/api/challenges/{first['id']}/accept", {}, "challenge_gone"),
    ]:
        assert await http_refusal(player, method, where, **body) == code, (method, where)
    game, again = await asyncio.gather(*(bile.post(f"{path}/accept") for _ in range(2)))
    assert game["id"] == again["id"] == await paired(*sockets)
    assert (game["variant"], game["black"]["id"]) == ("morris9", ayaan.id)


async def test_a_challenge_ends_by_refusal_time_block_or_ban(site, clients, limits):
    ayaan, bile = await clients.guest(site.url), await clients.account(site.url, "Bile")
    socket, terms = await ayaan.socket(), {"to": "Bile", "variant": "shax"}
    made = await ayaan.post("/api/challenges", **terms)
    await bile.call("DELETE", f"/api/challenges/{made['id']}")
    await socket.expect("challenge", challenge=made | {"status": "declined"})

    made = await ayaan.post("/api/challenges", **terms)
    with changed(limits.matchmaking, challenge_open_ms=-1_000):
        await site.matchmaking.tidy()
    await socket.expect("challenge", challenge=made | {"status": "withdrawn"})

    accept = f"/api/challenges/{(await ayaan.post('/api/challenges', **terms))['id']}/accept"
    await bile.call("PUT", f"/api/me/blocks/{ayaan.id}")
    assert await bile.get("/api/challenges") == {"challenges": []}
    assert await http_refusal(ayaan, "POST", "/api/challenges", **terms) == "blocked"
    assert await http_refusal(bile, "POST", accept) == "blocked"

    await mark(site, ayaan, banned_at=1)
    assert await http_refusal(bile, "POST", accept) == "not_eligible"
    for method, path in [("POST", "/api/challenges"), ("GET", "/api/challenges"), ("POST", accept)]:
        assert await http_refusal(ayaan, method, path, **terms) in ("banned", "unauthorized")


async def test_a_flood_of_challenges_or_chat_is_slowed(sqlite_url, start_site, clients):
    site = await start_site(sqlite_url, no_rate_limits=False)
    ayaan, bile = await clients.guest(site.url), await clients.account(site.url, "Bile")
    terms = {"to": "Bile", "variant": "shax"}
    flood = [ayaan.http.post("/api/challenges", json=terms) for _ in range(25)]
    assert {answer.status_code for answer in await asyncio.gather(*flood)} == {200, 429}
    assert len((await bile.get("/api/challenges"))["challenges"]) == 1
    game, socket = await friends_game(ayaan, bile), await ayaan.socket()
    for _ in range(20):
        await socket.send("say", game=game, phrase="hello")
    await socket.expect("error", code="rate_limited")


async def test_both_clicking_rematch_gives_one_game_and_a_running_score(each_site, clients):
    ayaan, bile, watcher = [await clients.guest(each_site.url) for _ in range(3)]
    first = await friends_game(ayaan, bile, time_control=BLITZ)
    path = f"/api/games/{first}/rematch"
    assert await http_refusal(ayaan, "POST", path) == "game_not_over"
    await decide(first, winner=ayaan, loser=bile)
    assert await http_refusal(watcher, "POST", path) == "not_a_player"
    assert await http_refusal(clients.anonymous(each_site.url), "POST", path) == "unauthorized"
    answers = await asyncio.gather(*(player.post(path) for player in (ayaan, bile) * 2))
    [second] = {answer["game"] for answer in answers} - {None}
    game = await ayaan.game(second)
    assert (game["white"]["id"], game["black"]["id"]) == (bile.id, ayaan.id)
    assert game["time_control"] == BLITZ
    await decide(second, winner=ayaan, loser=bile)
    series = [await watcher.get(f"/api/games/{game_id}/series") for game_id in (first, second)]
    assert series == [
        {"games": 1, "white": 1, "black": 0, "next_game": second},
        {"games": 2, "white": 0, "black": 2, "next_game": None},
    ]
    await mark(each_site, bile, banned_at=1)
    code = await http_refusal(bile, "POST", f"/api/games/{second}/rematch")
    assert code in ("banned", "unauthorized")


async def test_a_rematch_with_nobody_to_ask_starts_at_once(site, clients):
    ayaan = await clients.guest(site.url)
    site.workers.count = 1
    socket = await ayaan.socket()
    for opponent in ("computer", "self"):
        before = await ayaan.create_game("morris6", opponent, side="white", level=7)
        await socket.watch(before["id"])
        await socket.send("abort", game=before["id"])
        await socket.expect("ended", game=before["id"])
        after = await ayaan.game((await ayaan.post(f"/api/games/{before['id']}/rematch"))["game"])
        assert (after["white"], after["black"]) == (before["black"], before["white"])
        assert (after["source"], after["status"]) == (opponent, "playing")


async def rematch_of(game_id, asker, other):
    await asker.post(f"/api/games/{game_id}/rematch")
    return (await other.post(f"/api/games/{game_id}/rematch"))["game"]


async def test_a_rematch_of_a_friend_allows_as_long_to_start_and_spectators_hear_of_it(
    cluster, clients
):
    here, there = cluster
    ayaan, bile = await clients.guest(here.url), await clients.guest(here.url)
    spectator = await clients.anonymous(there.url).socket()
    for clock, least_ms in [(BLITZ, 200_000), (None, 80_000_000)]:
        first = await friends_game(ayaan, bile, time_control=clock)
        await spectator.watch(first)
        await decide(first, winner=ayaan, loser=bile)
        second = await rematch_of(first, ayaan, bile)
        await spectator.expect("rematched", game=first, next_game=second)
        rematch = await ayaan.game(second)
        assert (rematch["source"], rematch["abort_in_ms"] > least_ms) == ("challenge", True)
        await decide(second, winner=ayaan, loser=bile)
        assert (await ayaan.game(await rematch_of(second, ayaan, bile)))["abort_in_ms"] > least_ms


async def test_friends_can_rematch_beside_a_node_of_the_first_release_on_its_terms(
    postgres_url, start_site, clients
):
    site = await start_site(postgres_url)
    ayaan, bile = await clients.guest(site.url), await clients.guest(site.url)
    first = await friends_game(ayaan, bile, time_control=BLITZ)
    await decide(first, winner=ayaan, loser=bile)
    async with site.database.write() as connection:
        await connection.execute(insert(nodes).values(id="old", beat_at=site.heartbeat.now()))
    await eventually(lambda: site.heartbeat.peers)
    assert (await ayaan.game(await rematch_of(first, ayaan, bile)))["abort_in_ms"] < 100_000


@pytest.mark.parametrize("way", ["invitation", "challenge"])
async def test_a_timed_game_withdraws_its_players_seek_and_live_challenges(each_site, clients, way):
    ayaan, bile, _ = [await clients.account(each_site.url, n) for n in ("Ayaan", "Bile", "Cawo")]
    idil = await clients.account(each_site.url, "Idil")
    own, (seeking, seek) = await follower(ayaan), await seeker(ayaan)
    live = await ayaan.post("/api/challenges", to="Cawo", variant="shax")
    slow = await ayaan.post("/api/challenges", to="Idil", variant="shax", days_per_move=3)
    theirs = await idil.post("/api/challenges", to="Ayaan", variant="shax")
    untimed = await friends_game(ayaan, bile)
    kept = [slow["id"], theirs["id"]]
    await state_has(own, games=[untimed], seeks=[seek["id"]], challenges=[live["id"], *kept])
    if way == "invitation":
        timed = await friends_game(ayaan, bile, time_control=BLITZ)
    else:
        made = await ayaan.post("/api/challenges", to="Bile", variant="shax", time_control=BLITZ)
        timed = (await bile.post(f"/api/challenges/{made['id']}/accept"))["id"]
    await state_has(own, games=[untimed, timed], seeks=[], challenges=kept)
    await seeking.expect("seeking", seek=None)
    ended = [m["challenge"] for m in received(own, "challenge")]
    assert [c["id"] for c in ended if c["status"] == "withdrawn"] == [live["id"]]


@pytest.mark.parametrize("ending", ["block", "ban", "deletion", "sign-in"])
async def test_a_challenge_leaves_the_state_when_its_sender_goes(site, clients, limits, ending):
    ayaan, bile = await clients.guest(site.url), await clients.account(site.url, "Bile")
    own = await follower(bile)
    made = await ayaan.post("/api/challenges", to="Bile", variant="shax")
    await state_has(own, challenges=[made["id"]])
    if ending == "block":
        await ayaan.call("PUT", f"/api/me/blocks/{bile.id}")
    elif ending == "ban":
        await Moderation(site.database).ban(ayaan.id, banned=True)
    elif ending == "deletion":
        await ayaan.post("/api/me/delete", password="")
    else:
        await clients.account(site.url, "Cawo")
        await ayaan.post("/api/sessions", name="Cawo", password="a long enough password")
    await state_has(own, challenges=[])


async def test_a_decline_earns_a_wait_and_a_setting_keeps_challengers_away(
    sqlite_url, start_site, clients
):
    site = await start_site(sqlite_url, no_rate_limits=False)
    pest, other = await clients.guest(site.url), await clients.guest(site.url)
    bile, cawo = [await clients.account(site.url, name) for name in ("Bile", "Cawo")]
    path, terms = "/api/challenges", {"to": "Bile", "variant": "shax"}
    await other.call("DELETE", f"{path}/{(await other.post(path, **terms))['id']}")
    await bile.call("DELETE", f"{path}/{(await pest.post(path, **terms))['id']}")
    refused = (await pest.http.post(path, json=terms)).json()
    assert (refused["code"], refused["cause"]) == ("rate_limited", "declined")
    assert 0 < refused["retry_after_ms"] <= 60_000
    await other.post(path, **terms)

    assert await bile.get("/api/me/challengers") == {"allow": "anyone"}
    assert (
        await http_refusal(pest, "PUT", "/api/me/challengers", allow="nobody") == "account_needed"
    )
    await bile.call("PUT", "/api/me/challengers", json={"allow": "accounts"})
    assert await http_refusal(other, "POST", path, **terms) == "account_needed"
    await cawo.post(path, **terms)
    await bile.call("PUT", "/api/me/challengers", json={"allow": "nobody"})
    assert await http_refusal(cawo, "POST", path, **terms) == "not_eligible"
    assert (await bile.get("/api/me/export"))["challengers"] == "nobody"
    game = await friends_game(other, bile)
    await decide(game, winner=bile, loser=other)
    assert (await other.post(f"/api/games/{game}/rematch"))["status"] == "open"


async def test_a_friend_who_joins_is_told_that_the_host_is_away_and_then_back(site, clients):
    host, friend = await clients.guest(site.url), await clients.guest(site.url)
    game, socket = await friends_game(host, friend, time_control=BLITZ), await friend.socket()
    await socket.watch(game)
    await socket.expect("awaited", game=game, side="white", away=True)
    await (await host.socket()).watch(game)
    await socket.expect("awaited", away=False)
    assert not received(socket, "absent")
