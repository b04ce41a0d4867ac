"""Reviews and analysis: who may have them, and who finishes them."""

from jare_engine import Position
from jare_server.analysis import queries as reviews
from jare_server.analysis.review import Finding
from jare_server.analysis.reviewer import REVIEW_JOB
from jare_server.analysis.turning_point import Verdict
from jare_server.runtime import job_queries
from tests.support.games import Match
from tests.support.waiting import eventually

START = {"variant": "morris9", "position": str(Position.start("morris9"))}


async def test_a_review_is_taken_over_from_a_dead_node_and_seen_from_any(
    postgres_url, redis_url, start_site, clients, limits
):
    # So that each search ends by its count of nodes, however busy the machine.
    limits.analysis.review_search_ms = 10_000
    idle = await start_site(postgres_url, redis_url=redis_url)
    client = await clients.guest(idle.url)
    imported = await client.call("POST", "/api/imports", content="1. d6 a1 2. d5 g1 3. d7xa1")
    game = imported["games"][0]["id"]
    path, saved = f"/api/games/{game}/review", Verdict(("d6",), 7, None)
    assert (await client.get(path))["status"] == "none"
    async with idle.database.write() as connection:
        await reviews.create(connection, game, 5)
        await job_queries.add(connection, REVIEW_JOB, [game], 0)
        await job_queries.take(connection, REVIEW_JOB, game, 0, 1)
        await reviews.save(connection, game, [Finding(saved, saved)])
    assert await client.post(path) == {"status": "running", "done": 1, "total": 5, "report": None}

    able = await start_site(postgres_url, redis_url=redis_url, workers=1)

    async def finished():
        return (await client.get(path))["report"]

    found = await eventually(finished, timeout_s=150)
    assert [move["move"] for move in found["moves"]] == ["d6", "a1", "d5", "g1", "d7xa1"]
    assert found["start"]["score"] == 7
    there = clients.same_player(client, able.url)
    assert (await there.post(path))["report"] == found
    assert (await clients.anonymous(able.url).get(path))["report"] == found

    # In Three Men's Morris the search is exact.
    lost = await there.call("POST", "/api/imports?variant=morris3", content="a1 b2 a2 c1 a3")
    path = f"/api/games/{lost['games'][0]['id']}/review"
    await there.post(path)
    found = await eventually(finished)
    assert found["turning_point"]["text"] == "Black's c1 allows a mill at a3."
    assert (found["moves"][3]["judgement"], found["moves"][3]["better"]) == ("blunder", "a3")
    assert found["moves"][4]["evaluation"]["chance"] == 1

    scores = [
        n["evaluation"]["score"] for n in (await there.post("/api/analysis", **START))["lines"]
    ]
    assert len(scores) == 3
    assert scores == sorted(scores, reverse=True)


async def test_the_engine_keeps_quiet_during_a_game(site, clients):
    match = await Match.of_guests(clients, site.url)
    player, watcher = match.clients["white"], await clients.guest(site.url)
    old = (await player.call("POST", "/api/imports", content="1. d6"))["games"][0]["id"]

    async def code(client, method, path, **body):
        return (await client.http.request(method, path, json=body or None)).json().get("code")

    for method in ("GET", "POST"):
        assert await code(player, method, f"/api/games/{old}/review") == "game_in_progress"
        assert await code(watcher, method, f"/api/games/{match.id}/review") == "game_not_over"
    assert await code(clients.anonymous(site.url), "POST", f"/api/games/{old}/review") == (
        "unauthorized"
    )
    assert await code(player, "POST", "/api/analysis", **START) == "game_in_progress"
    assert await code(watcher, "POST", "/api/analysis", **START, game=match.id) == "game_not_over"
    assert (
        await code(clients.anonymous(site.url), "POST", "/api/analysis", **START) == "unauthorized"
    )
    await match.white.send("resign", game=match.id)
    await match.white.expect("ended")
    await player.create_game("shax", "self")
    assert await code(player, "GET", f"/api/games/{match.id}/review") is None
