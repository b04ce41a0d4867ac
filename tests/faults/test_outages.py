"""The whole site, its database or its Redis goes away, and comes back."""

import asyncio

import pytest

from tests.support.games import Match, rated_games, rated_match
from tests.support.waiting import eventually

CLOCK_S = 3


async def longer_than_the_clock():
    """The time itself is the fault here: more than a clock, its lag allowance and the margin."""
    await asyncio.sleep(CLOCK_S + 1.5)


async def test_after_kill_9_games_resume_with_their_time_or_end_unwatched(
    start_node, database_url, clients
):
    node = await asyncio.to_thread(start_node, database_url=database_url)
    deserted = await rated_match(clients, node.url, CLOCK_S)
    match = await Match.of_guests(clients, node.url, clock=(CLOCK_S, 30))
    await deserted.play("d6", "d5")
    await match.play("d6", "d5", "a1")
    node.kill()
    await longer_than_the_clock()
    await asyncio.to_thread(node.start)

    game = await match.reconnect("black")
    assert (game["status"], game["moves"]) == ("playing", ["d6", "d5", "a1"])
    assert game["clock"]["black_ms"] > CLOCK_S * 1000
    await match.play("a4")

    async def deserted_game_is_rated():
        return await rated_games(deserted) == [1, 1]

    await eventually(deserted_game_is_rated, timeout_s=40)
    assert (await deserted.clients["white"].game(deserted.id))["reason"] == "timeout"


@pytest.mark.parametrize(("fault", "mend"), [("kill", "start"), ("freeze", "thaw")])
async def test_without_the_database_a_game_pauses_and_loses_no_time(
    private_postgres, start_node, clients, fault, mend
):
    node = await asyncio.to_thread(start_node, database_url=private_postgres.url)
    match = await Match.of_guests(clients, node.url, clock=(CLOCK_S, 0))
    seq = (await match.play("d6", "d5"))["seq"]
    await asyncio.to_thread(getattr(private_postgres, fault))
    for socket in (match.white, match.black):
        await socket.expect("paused", paused=True)
    http = match.clients["white"].http
    assert [(await http.get(path)).status_code for path in ("/healthz", "/readyz")] == [200, 503]
    await match.white.send("move", game=match.id, seq=seq, move="a1")
    await match.white.expect("error", code="unavailable")
    await longer_than_the_clock()

    await asyncio.to_thread(getattr(private_postgres, mend))
    await match.white.expect("paused", paused=False)
    assert (await match.black.expect("time_returned"))["clock"]["white_ms"] > CLOCK_S * 1000
    await match.white.move(match.id, seq, "a1")
    assert (await http.get("/readyz")).status_code == 200
    assert "Traceback" not in node.log()


async def test_games_go_on_whatever_happens_to_redis(
    start_nodes, postgres_url, private_redis, clients
):
    redis = private_redis
    nodes = await asyncio.to_thread(start_nodes, 2, database_url=postgres_url, redis_url=redis.url)
    match = await Match.of_guests(clients, nodes[0].url, nodes[1].url)
    faults = {
        "d6": lambda: redis.command("CLIENT", "KILL", "TYPE", "pubsub"),
        "d5": redis.flush,
        "a1": redis.stop,
        "a4": redis.start,
        "g1": redis.freeze,
        "d1": redis.thaw,
    }
    for move, fault in faults.items():
        await asyncio.to_thread(fault)
        await match.play(move)
        await match.sockets[match.last["turn"]].expect("moved", move=move)
    for node in nodes:
        assert node.is_ready()
        assert "Traceback" not in node.log()
