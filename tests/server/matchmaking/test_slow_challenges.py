"""Challenges and rematches with days for each move."""

from sqlalchemy import insert, select, update

from jare_server.inbox.tables import notifications
from jare_server.matchmaking.tables import challenges
from jare_server.runtime.tables import nodes
from jare_server.vocabulary import DAY_MS
from tests.support.games import WHITE_WINS_MORRIS3
from tests.support.lobby import BLITZ, http_refusal
from tests.support.waiting import eventually

SLOW = {"to": "Bile", "variant": "morris3", "side": "white", "days_per_move": 7}


async def let_days_pass(site, days):
    async with site.database.write() as connection:
        earlier = challenges.c.created_at - days * DAY_MS
        await connection.execute(update(challenges).values(created_at=earlier))
    await site.matchmaking.tidy()


async def test_a_rated_slow_challenge_and_its_rematch_wait_for_days(each_site, clients):
    ayaan, bile = [await clients.account(each_site.url, name) for name in ("Ayaan", "Bile")]
    made = await ayaan.post("/api/challenges", **SLOW, rated=True)
    assert (made["days_per_move"], made["time_control"]) == (7, None)
    await let_days_pass(each_site, 6)
    game = await bile.post(f"/api/challenges/{made['id']}/accept")
    assert (game["days_per_move"], game["rated"]) == (7, True)
    await each_site.matchmaking.tidy()
    assert (await bile.post(f"/api/challenges/{made['id']}/accept"))["id"] == game["id"]

    for number, move in enumerate(WHITE_WINS_MORRIS3):
        mover = bile if number % 2 else ayaan
        game = await mover.post(f"/api/games/{game['id']}/moves", seq=game["seq"], move=move)
    await bile.post(f"/api/games/{game['id']}/rematch")
    await let_days_pass(each_site, 6)
    again = await ayaan.game((await ayaan.post(f"/api/games/{game['id']}/rematch"))["game"])
    assert (again["days_per_move"], again["rated"], again["white"]["id"]) == (7, True, bile.id)


async def test_a_slow_challenge_outlasts_a_live_one_and_lapses_in_a_week(site, clients):
    bile = await clients.account(site.url, "Bile")
    patient, hasty = await clients.guest(site.url), await clients.guest(site.url)
    made = await patient.post("/api/challenges", **SLOW)
    await hasty.post("/api/challenges", to="Bile", variant="shax")
    await let_days_pass(site, 1)
    assert [it["id"] for it in (await bile.get("/api/challenges"))["challenges"]] == [made["id"]]
    await let_days_pass(site, 7)
    assert await bile.get("/api/challenges") == {"challenges": []}


async def test_a_challenge_has_one_pace_from_the_list(site, clients):
    await clients.account(site.url, "Bile")
    guest = await clients.guest(site.url)
    for wrong in ({"time_control": BLITZ}, {"days_per_move": 2}):
        assert await http_refusal(guest, "POST", "/api/challenges", **SLOW | wrong) == "bad_request"


async def test_no_slow_challenge_is_made_beside_a_node_of_the_first_release(
    postgres_url, start_site, clients
):
    site = await start_site(postgres_url)
    await clients.account(site.url, "Bile")
    guest = await clients.guest(site.url)
    async with site.database.write() as connection:
        await connection.execute(insert(nodes).values(id="old", beat_at=site.heartbeat.now()))
    await eventually(lambda: site.heartbeat.peers)
    assert (await guest.http.post("/api/challenges", json=SLOW)).json()["code"] == "unavailable"


async def test_a_players_state_has_the_deadline_of_a_slow_game(site, clients):
    ayaan, bile = await clients.guest(site.url), await clients.account(site.url, "Bile")
    made = await ayaan.post("/api/challenges", **SLOW)
    game = await bile.post(f"/api/challenges/{made['id']}/accept")
    socket = await ayaan.socket()
    await socket.send("watch_state")
    (own,) = (await socket.expect("state"))["games"]
    assert (own["days_per_move"], own["move_by"]) == (7, game["move_by"])


async def test_a_challenge_that_an_older_node_closed_leaves_the_inbox(
    postgres_url, start_site, clients
):
    site = await start_site(postgres_url)
    await clients.account(site.url, "Bile")
    closed, still_open = [
        await (await clients.guest(site.url)).post("/api/challenges", to="Bile", variant="shax")
        for _ in range(2)
    ]
    async with site.database.write() as connection:
        await connection.execute(insert(nodes).values(id="older", beat_at=site.heartbeat.now()))
        declined = update(challenges).filter_by(id=closed["id"]).values(status="declined")
        await connection.execute(declined)

    async def only_the_open_one_is_left():
        await site.matchmaking.tidy()
        async with site.database.read() as connection:
            left = await connection.scalars(select(notifications.c.subject))
        return list(left) == [still_open["id"]]

    await eventually(only_the_open_one_is_left)
