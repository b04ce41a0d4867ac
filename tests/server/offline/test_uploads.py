"""Uploading games that were played with no connection."""

import asyncio
from datetime import UTC, datetime, timedelta

import pytest

from jare_engine.records import read_records
from tests.engine.playouts import playout
from tests.support.waiting import eventually

YESTERDAY = (datetime.now(UTC) - timedelta(days=1)).replace(microsecond=0)
WON = {
    "key": "0123456789abcdef01234567",
    "variant": "morris3",
    "started_at": YESTERDAY.isoformat(),
    "moves": ["a1", "a2", "b1", "b2", "c1"],
    "winner": "white",
    "reason": "mill",
    "computer": {"side": "black", "level": 6},
}


async def upload(client, **changes):
    return (await client.post("/api/offline-games", **WON | changes))["id"]


async def refusal(client, **changes):
    response = await client.http.request("POST", "/api/offline-games", json=WON | changes)
    assert response.status_code >= 400
    return response.json()


async def play(client, game, played):
    for seq, move in enumerate(played):
        await client.call("POST", f"/api/games/{game}/moves", json={"seq": seq, "move": move})


async def my_games(client):
    return (await client.call("GET", "/api/me/games"))["games"]


async def test_a_game_is_stored_once_however_often_it_is_sent(each_site, clients):
    client = await clients.guest(each_site.url)
    ids = await asyncio.gather(*(upload(client) for _ in range(5)))
    assert {await upload(await clients.guest(each_site.url))} == set(ids)

    [game] = await my_games(client)
    assert (game["id"], game["offline"], game["rated"]) == (ids[0], True, False)
    assert (game["white"]["id"], game["black"]["level"]) == (client.id, 6)
    assert datetime.fromisoformat(game["created_at"]) == YESTERDAY
    replay = await client.call("GET", f"/api/games/{ids[0]}/replay")
    assert replay["game"]["offline"]
    assert [(p["move"], p["elapsed_ms"]) for p in replay["plies"]] == [
        (move, None) for move in WON["moves"]
    ]
    [record] = read_records((await client.http.request("GET", f"/api/games/{ids[0]}/pgn")).content)
    assert (record.tags["Event"], record.result) == ("Offline game", "1-0")


async def test_it_is_not_counted_in_results(site, clients):
    client = await clients.account(site.url, "Ayaan")
    before = await client.call("GET", f"/api/players/{client.name}")
    await upload(client)
    assert await client.call("GET", f"/api/players/{client.name}") == before


@pytest.mark.parametrize(
    ("changes", "code", "cause"),
    [
        ({"moves": ["a1", "a1"]}, "illegal_move", "point_taken"),
        ({"moves": ["<b>"]}, "bad_notation", "malformed_move"),
        ({"moves": [*WON["moves"], "c2"]}, "illegal_move", "game_over"),
        ({"winner": "black"}, "bad_record", "other_result"),
        ({"moves": ["a1"]}, "bad_record", "other_result"),
        ({"moves": ["a1"], "reason": "timeout"}, "bad_record", "other_result"),
        ({"moves": ["a1"], "reason": "agreement"}, "bad_record", "other_result"),
        ({"position": "nonsense"}, "bad_notation", "malformed_position"),
        ({"clocks_ms": [1]}, "bad_request", None),
        ({"computer": {"side": "black", "level": 7}}, "bad_request", None),
        ({"key": "short"}, "bad_request", None),
    ],
)
async def test_a_game_that_cannot_have_been_played_is_refused(site, clients, changes, code, cause):
    client = await clients.guest(site.url)
    problem = await refusal(client, **changes)
    assert (problem["code"], problem.get("cause")) == (code, cause)
    assert await my_games(client) == []


async def test_a_different_game_with_a_used_key_is_refused_and_not_dropped(site, clients):
    client = await clients.guest(site.url)
    await upload(client)
    assert (await refusal(client, moves=["a1"], reason="resignation"))["cause"] == "key_taken"


async def test_a_long_game_is_checked_outside_the_node(site, limits, clients):
    limits.runtime.inline_moves = 0
    client = await clients.guest(site.url)
    moves = list(playout("shax-traditional", 0)[1][:55])
    long = {"variant": "shax-traditional", "moves": moves, "reason": "resignation"}
    problem = await refusal(client, **long | {"moves": [*moves, "a1-g7"]})
    assert problem["message"].startswith("Move 56: ")
    assert (await client.game(await upload(client, **long)))["moves"] == moves
    assert site.runtime.offload.processes == 1


async def test_clocks_are_kept_and_a_wrong_date_is_put_right(site, clients):
    client = await clients.guest(site.url)
    timed = {"time_control": {"initial": 60}, "clocks_ms": [None, 60_000, 41_000]}
    ending = {"moves": WON["moves"][:3], "reason": "timeout", "computer": None}
    game = await client.game(
        await upload(client, started_at="1970-01-01T00:00:00Z", **timed, **ending)
    )
    assert game["clock"] == {"white_ms": 41_000, "black_ms": 0, "running": None}
    assert (game["source"], game["black"]["id"]) == ("self", client.id)
    assert datetime.fromisoformat(game["created_at"]) > YESTERDAY


@pytest.mark.parametrize(("unseen", "reason"), [(0, "aborted"), (1, "aborted"), (2, None)])
async def test_the_online_start_of_a_game_goes_unless_it_was_played_further(
    site, clients, unseen, reason
):
    client = await clients.guest(site.url)
    online = (await client.create_game("morris3", "self"))["id"]
    await play(client, online, WON["moves"][: 2 + unseen])
    for _ in range(2):
        await upload(client, computer=None, continues={"game": online, "seq": 2})
    assert (await client.game(online))["reason"] == reason
    assert len(await my_games(client)) == (1 if reason else 2)


@pytest.mark.parametrize(("seen", "listed"), [(2, 1), (0, 2)])
async def test_the_online_start_goes_even_if_its_clock_ran_out(site, clients, seen, listed):
    client = await clients.guest(site.url)
    online = (await client.create_game("morris3", "self", time_control={"initial": 1}))["id"]
    await play(client, online, WON["moves"][:2])

    async def ran_out():
        return (await client.game(online))["reason"] == "timeout"

    await eventually(ran_out)
    for _ in range(2):
        uploaded = await upload(client, computer=None, continues={"game": online, "seq": seen})
    found = [game["id"] for game in await my_games(client)]
    assert (uploaded in found, len(found)) == (True, listed)


async def test_a_game_whose_last_answer_was_lost_is_listed_once(site, clients):
    client = await clients.guest(site.url)
    online = (await client.create_game("morris3", "self"))["id"]
    await play(client, online, WON["moves"])
    other = await clients.guest(site.url)
    await upload(other, key="somebody-elses-key", continues={"game": online, "seq": 4})
    assert [game["id"] for game in await my_games(client)] == [online]
    uploaded = await upload(client, computer=None, continues={"game": online, "seq": 4})
    assert [game["id"] for game in await my_games(client)] == [uploaded]


async def test_a_visitor_becomes_a_guest_with_a_game_in_one_request(site, clients):
    client = clients.anonymous(site.url)
    answer = await client.post("/api/guests/games", variant="shax", opponent="self")
    assert answer["game"]["white"] == answer["player"]
    assert [game["id"] for game in await my_games(client.use_session(answer))] == [
        answer["game"]["id"]
    ]


async def test_an_upload_ends_no_game_against_a_person_and_nobody_elses(site, clients):
    client, friend = await clients.guest(site.url), await clients.guest(site.url)
    shared = (await client.create_game("morris3", "friend"))["id"]
    await friend.join(shared)
    theirs = (await friend.create_game("morris3", "self"))["id"]
    for game in shared, theirs:
        await upload(client, continues={"game": game, "seq": 1})
        assert (await client.game(game))["status"] == "playing"


async def test_uploads_have_a_rate(start_site, sqlite_url, limits, clients):
    limits.offline.per_player = limits.offline.per_player._replace(burst=1, per_second=0.001)
    site = await start_site(sqlite_url, no_rate_limits=False)
    client = await clients.guest(site.url)
    await upload(client)
    assert (await refusal(client, key="another-key-0123456789"))["code"] == "rate_limited"
