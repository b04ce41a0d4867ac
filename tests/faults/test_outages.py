"""The whole site, its database or its Redis goes away, and comes back."""

import asyncio

import pytest
from sqlalchemy import make_url

from tests.support.games import Match
from tests.support.site import running_site
from tests.support.waiting import eventually

CLOCK_S = 3


async def rated_match(clients, url, clock_s):
    players = [await clients.account(url, name) for name in ("Ayaan", "Bile")]
    for player in players:
        socket = await player.socket()
        control = {"initial": clock_s, "increment": 0}
        await socket.send("seek", variants=["morris9"], time_control=control, rated=True)
    game = await players[0].game((await socket.expect("paired"))["game"])
    players.sort(key=lambda player: player.id != game["white"]["id"])
    return await Match.watching(game["id"], *players)


async def rated_games(match):
    """How many rated games each player's profile shows."""
    profiles = [await c.get(f"/api/players/{c.name}") for c in match.clients.values()]
    return [profile["ratings"].get("morris9", {}).get("games", 0) for profile in profiles]


async def longer_than_the_clock():
    loop = asyncio.get_running_loop()
    until = loop.time() + CLOCK_S + 1.5
    await eventually(lambda: loop.time() > until)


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


class Cutter:
    """A link to PostgreSQL that breaks once, at the COMMIT of a transaction that rates a game."""

    def __init__(self, port, *, after_commit):
        self.port, self.after_commit, self.cuts, self.armed = port, after_commit, 0, False

    async def serve(self, from_node, to_node):
        from_database, to_database = await asyncio.open_connection("127.0.0.1", self.port)
        answers = asyncio.create_task(self.relay(from_database, to_node))
        rating = False
        while data := await from_node.read(65_536):
            rating |= self.armed and b"INSERT INTO rating_changes" in data
            if rating and b"COMMIT" in data and not self.cuts:
                self.cuts += 1
                answers.cancel()
                await asyncio.wait([answers])
                if self.after_commit:
                    to_database.write(data)
                    await from_database.readuntil(b"COMMIT")
                break
            to_database.write(data)
        answers.cancel()
        to_database.close()
        to_node.close()

    async def relay(self, reader, writer):
        while data := await reader.read(65_536):
            writer.write(data)
        writer.close()


@pytest.mark.parametrize("after_commit", [False, True])
async def test_an_ending_cut_at_its_commit_is_rated_once(postgres_url, clients, after_commit):
    url = make_url(postgres_url)
    cutter = Cutter(url.port, after_commit=after_commit)
    async with await asyncio.start_server(cutter.serve, "127.0.0.1", 0) as link:
        url = url.set(port=link.sockets[0].getsockname()[1])
        async with running_site(url.render_as_string(hide_password=False)) as site:
            match = await rated_match(clients, site.url, 60)
            await match.play("d6", "d5")
            cutter.armed = True
            await match.white.send("resign", game=match.id)
            assert (await match.black.expect("rated"))["black"]["rating_change"] > 0
            assert cutter.cuts == 1
            assert await rated_games(match) == [1, 1]
            await match.white.ping()
            assert [m["type"] for m in match.white.history][-3:] == ["ended", "rated", "pong"]
