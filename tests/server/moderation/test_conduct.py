import re

from jare_server.web.hub import SIGNED_OUT
from tests.support.admin import run
from tests.support.games import Match
from tests.support.rated import PASSWORD
from tests.support.waiting import eventually

OWN_ROUTES = [
    ("POST", "/api/me/password", {"password": PASSWORD, "new_password": PASSWORD}),
    ("POST", "/api/me/recovery", {"password": PASSWORD}),
    ("GET", "/api/me/tokens", None),
    ("POST", "/api/me/tokens", {"label": "mine"}),
    ("DELETE", "/api/me/tokens/any", None),
    ("GET", "/api/me/blocks", None),
    ("PUT", "/api/me/blocks/any", None),
    ("DELETE", "/api/me/blocks/any", None),
    ("POST", "/api/reports", {"player": "any", "reason": "abuse"}),
    ("POST", "/api/games", {"variant": "shax", "opponent": "self"}),
]
OPEN_TO_THE_BANNED = [
    ("POST", "/api/me/delete", {"password": PASSWORD}),
    ("GET", "/api/me/export", None),
]


async def codes(client, routes):
    answers = [await client.http.request(method, path, json=body) for method, path, body in routes]
    return {answer.json().get("code") for answer in answers}


async def test_nobody_signed_out_can_use_a_players_routes(site, clients):
    routes = OWN_ROUTES + OPEN_TO_THE_BANNED
    assert await codes(clients.anonymous(site.url), routes) == {"unauthorized"}


async def test_a_banned_player_is_told_so_on_every_route_until_it_is_lifted(
    database_url, each_site, clients
):
    player = clients.anonymous(each_site.url)
    answer = await player.post("/api/accounts", name="Ayaan", password=PASSWORD)
    socket = await player.use_session(answer).socket()
    assert "is banned" in await run(database_url, "ban", "ayaan")
    assert await socket.closed() == SIGNED_OUT

    credentials = {"name": "Ayaan", "password": PASSWORD}
    ways_in = [
        ("POST", "/api/guests", None),
        ("POST", "/api/guests/games", {"variant": "shax", "opponent": "self"}),
        ("POST", "/api/accounts", credentials | {"name": "Again"}),
        ("POST", "/api/sessions", credentials),
        ("POST", "/api/recovery", credentials | {"recovery_code": answer["recovery_code"]}),
    ]
    browser = clients.anonymous(
        each_site.url, headers={"Cookie": f"jare_token={player.token}", "Origin": each_site.url}
    )
    assert await codes(player, [*OWN_ROUTES, *ways_in, ("GET", "/api/me", None)]) == {"banned"}
    assert await codes(browser, OWN_ROUTES + ways_in) == {"banned"}
    assert await browser.get("/api/me") == {
        "player": None,
        "banned": True,
        "banned_as": player.player,
    }
    assert (await browser.get("/api/players/Ayaan"))["banned"]

    await run(database_url, "unban", player.id)
    assert (await player.get("/api/me"))["player"] == player.player


async def test_a_ban_ends_the_players_games(database_url, each_site, clients):
    match = await Match.of_guests(clients, each_site.url)
    await match.play("d6", "d2")
    cheat, honest = match.clients.values()
    invitations = [(await player.create_game())["id"] for player in (cheat, honest)]
    await run(database_url, "ban", cheat.id)
    await match.black.expect("ended", winner="black", reason="resignation")

    async def only_the_cheats_is_aborted():
        return [(await honest.game(id))["reason"] for id in invitations] == ["aborted", None]

    await eventually(only_the_cheats_is_aborted)


async def test_a_report_outlives_a_deleted_player_until_it_is_closed(
    database_url, each_site, clients
):
    rude, hurt, other = [await clients.guest(each_site.url) for _ in range(3)]
    for reporter, player in ((hurt, rude), (rude, other), (hurt, other)):
        await reporter.post("/api/reports", player=player.id, reason="abuse")
    await rude.post("/api/me/delete", password="")
    listed = await run(database_url, "reports")
    assert listed.count(f"{rude.name} ({rude.id})") == 2
    for report_id in re.findall(r"Report (\S+),", listed):
        await run(database_url, "close", report_id)
    listed = await run(database_url, "reports", "--all")
    assert (listed.count("(closed)"), rude.id in listed) == (1, False)


async def test_a_block_is_its_makers_alone(each_site, clients):
    ayaan, bob = await clients.guest(each_site.url), await clients.guest(each_site.url)
    for _ in range(2):
        await ayaan.call("PUT", f"/api/me/blocks/{bob.id}")
    for blocked in (ayaan, bob):
        await bob.call("DELETE", f"/api/me/blocks/{blocked.id}")
    assert await ayaan.get("/api/me/blocks") == {"players": [bob.player]}
    assert await bob.get("/api/me/blocks") == {"players": []}
    assert await codes(ayaan, [("PUT", f"/api/me/blocks/{ayaan.id}", None)]) == {"bad_request"}
    assert await codes(ayaan, [("PUT", "/api/me/blocks/computer", None)]) == {"not_found"}
    await ayaan.call("DELETE", f"/api/me/blocks/{bob.id}")
    assert await ayaan.get("/api/me/blocks") == {"players": []}


async def test_an_operator_reads_a_report_with_its_chat_and_mutes(database_url, each_site, clients):
    match = await Match.of_guests(clients, each_site.url)
    rude, hurt = match.clients.values()
    await match.white.send("say", game=match.id, text="rude words")
    await match.black.expect("said")
    report = {"player": rude.id, "reason": "abuse", "game": match.id, "text": "see\n\x1b[2J"}
    elsewhere = report | {"game": (await hurt.create_game())["id"]}
    assert await codes(hurt, [("POST", "/api/reports", elsewhere)]) == {"not_found"}
    await hurt.post("/api/reports", **report)

    listed = await run(database_url, "reports")
    assert f"About: {rude.name} ({rude.id})" in listed
    assert f"{rude.name}: rude words" in listed
    assert r"see\n\x1b[2J" in listed
    await run(database_url, "mute", rude.id)
    await match.white.send("say", game=match.id, text="more")
    await match.white.expect("error", code="muted")
    await run(database_url, "unmute", rude.id)
    await match.white.send("say", game=match.id, text="sorry")
    assert (await match.black.expect("said"))["line"]["text"] == "sorry"
    await run(database_url, "close", listed.split()[1].rstrip(","))
    assert "no reports" in await run(database_url, "reports")
    assert "(closed)" in await run(database_url, "reports", "--all")


async def test_a_reset_password_replaces_the_old_one_and_every_token(
    database_url, each_site, clients
):
    player = await clients.account(each_site.url, "Ayaan")
    password = re.search("Password: (.*)", await run(database_url, "reset-password", "Ayaan"))[1]
    assert (await player.http.get("/api/me")).status_code == 401
    old = ("POST", "/api/sessions", {"name": "Ayaan", "password": PASSWORD})
    assert await codes(player, [old]) == {"wrong_password"}
    await player.post("/api/sessions", name="Ayaan", password=password)


async def test_a_mistake_gets_one_line_and_makes_no_site(sqlite_url, site, tmp_path):
    assert (
        await run(sqlite_url, "ban", "Nobody", exit_code=1)
        == "jare: no player has the name or id 'Nobody'\n"
    )
    missing = tmp_path / "typo.sqlite3"
    assert "there is no site" in await run(f"sqlite:///{missing}", "reports", exit_code=1)
    assert not missing.exists()
