import asyncio

from tests.support.lobby import BLITZ, decide, friends_game, http_refusal, mark, paired
from tests.support.site import changed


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
