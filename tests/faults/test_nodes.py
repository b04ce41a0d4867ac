"""Real nodes that die, freeze and restart, beside one that stays."""

import asyncio
import sys
import time
from pathlib import Path

import psutil
import pytest

from jare_server.games.clock import LAG_ALLOWANCE_MS
from jare_server.games.deadlines import MARGIN_MS
from jare_server.games.limits import GameLimits
from jare_server.limits import NodeLimits
from tests.support.client import Clients
from tests.support.games import Match
from tests.support.lobby import lobby_where
from tests.support.node import Node
from tests.support.redis import Redis
from tests.support.site import running_site
from tests.support.waiting import eventually

CLOCK_S = 5


@pytest.fixture(scope="module")
def urls(shared_postgres):
    with Redis() as redis:
        yield {"database_url": shared_postgres.create_database(), "redis_url": redis.url}


@pytest.fixture(scope="module")
def survivor(urls):
    with Node(**urls, workers=1) as node:
        yield node


@pytest.fixture(scope="module")
async def idle_match(shared_postgres):
    """A game across two nodes that nothing happens to while this file's other tests run."""
    database_url = shared_postgres.create_database()
    # The second node never polls for moves, so only Redis can carry one to it.
    deaf = NodeLimits(games=GameLimits(head_check_s=3_600))
    with Redis() as redis:
        async with (
            running_site(database_url, redis_url=redis.url) as first,
            running_site(database_url, deaf, redis_url=redis.url) as second,
            Clients() as clients,
        ):
            yield await Match.of_guests(clients, first.url, second.url), redis, second


@pytest.fixture
def start(start_node, urls, survivor, idle_match):
    async def start_beside_survivor(step=None, **options):
        if step:
            options["program"] = (sys.executable, Path(__file__).with_name("faulty_node.py"), step)
        return await asyncio.to_thread(start_node, **urls, **options)

    return start_beside_survivor


@pytest.mark.parametrize("step", ["before the commit", "after the commit", "after the publish"])
async def test_a_move_is_played_once_whenever_its_node_is_killed(start, survivor, clients, step):
    doomed = await start(step)
    match = await Match.of_guests(clients, doomed.url, survivor.url, clock=(600, 0))
    seq = (await match.play("d6", "d5"))["seq"]
    await match.white.send("move", game=match.id, seq=seq, move="a1")
    await match.white.closed()
    acknowledged = "a1" in [message.get("move") for message in match.white.history]
    assert acknowledged == (step == "after the publish")

    game = await match.reconnect("white", survivor.url)
    assert ("a1" in game["moves"]) == (step != "before the commit")
    await match.white.send("move", game=match.id, seq=seq, move="a1")
    match.last = await match.black.expect("moved", move="a1")
    await match.play("a4")
    assert (await match.clients["black"].game(match.id))["moves"] == ["d6", "d5", "a1", "a4"]
    assert [m["move"] for m in match.black.history if "move" in m] == ["d6", "d5", "a1", "a4"]


async def wake(node, socket, missed_move):
    """Waits until the node has refused the socket's stale move, and told it of the true one.

    If it froze in the middle of a heartbeat, it may take itself for cut off and close it instead.
    """

    def is_answered():
        told = {message.get("code") or message.get("move") for message in socket.history}
        return missed_move in told and told & {"stale", "unavailable"}

    node.thaw()
    await eventually(lambda: is_answered() or socket.connection.close_code == 1012)
    await asyncio.to_thread(node.wait_ready)


async def assert_game_stands(match, moves):
    """On both nodes. A node reads a game only after the commands that it already has for it."""
    for client in match.clients.values():
        game = await client.game(match.id)
        assert (game["status"], game["moves"]) == ("playing", moves)


async def test_a_frozen_nodes_stale_timer_and_move_change_nothing(start, survivor, clients):
    frozen = await start()
    match = await Match.of_guests(clients, frozen.url, survivor.url, clock=(CLOCK_S, 60))
    stale = match.white
    # Before the clocks start, so that White's few seconds need only do for one move.
    await match.reconnect("white", survivor.url)
    seq = (await match.play("d6", "d5"))["seq"]
    await stale.expect("moved", move="d5")
    stale_deadline = time.monotonic() + CLOCK_S + (LAG_ALLOWANCE_MS + MARGIN_MS) / 1000
    frozen.freeze()
    await stale.send("move", game=match.id, seq=seq, move="g1")
    await match.play("a1", "a4")

    await eventually(lambda: time.monotonic() > stale_deadline)
    await wake(frozen, stale, "a4")
    await assert_game_stands(match, ["d6", "d5", "a1", "a4"])


async def test_a_node_frozen_inside_a_transaction_holds_up_no_game(start, survivor, clients):
    frozen = await start("freeze")
    match = await Match.of_guests(clients, frozen.url, survivor.url)
    other = await Match.of_guests(clients, survivor.url)
    seq = (await match.play("d6", "d5"))["seq"]
    await match.white.send("move", game=match.id, seq=seq, move="a1")
    await eventually(lambda: psutil.Process(frozen.pid).status() == psutil.STATUS_STOPPED)
    stale = match.white
    await match.reconnect("white", survivor.url)
    await asyncio.gather(match.play("g1"), other.play("d6", "d5"))

    await wake(frozen, stale, "g1")
    await assert_game_stands(match, ["d6", "d5", "g1"])
    assert "a1" not in [message.get("move") for message in stale.history]


async def test_a_rolling_restart_costs_no_game(start, survivor, clients):
    node = await start()
    matches = [
        await Match.of_guests(clients, node.url, survivor.url, clock=(60, 0)) for _ in range(5)
    ]
    for match in matches:
        await match.play("d6", "d5")
        await match.white.send("move", game=match.id, seq=match.last["seq"], move="a1")
        await match.white.ping()
    assert await asyncio.to_thread(node.terminate) == 0
    for match in matches:
        await match.white.expect("moved", move="a1")
        assert await match.white.closed() == 1012
        await match.reconnect("white", survivor.url)
        await match.play("a4", "g1")
    assert "error" not in node.log()


async def test_a_dead_nodes_seek_goes_and_its_computer_turn_is_played(start, survivor, clients):
    doomed = await start()
    player = await clients.guest(doomed.url)
    socket, lobby = await player.socket(), await clients.anonymous(survivor.url).socket()
    await socket.send("seek", variants=["morris6"], time_control={"initial": 77, "increment": 0})
    await lobby.send("watch_lobby")
    await lobby_where(lobby, lambda state: state["seeking"] == 1)
    # The doomed node has no worker, so it cannot answer before it dies.
    player = clients.same_player(player, survivor.url)
    game_id = (await player.create_game("morris9", "computer", side="white"))["id"]
    await socket.watch(game_id)
    await socket.move(game_id, 0, "d6")
    doomed.kill()
    await lobby_where(lobby, lambda state: state["seeking"] == 0)

    async def answered():
        return len((await player.game(game_id))["moves"]) == 2

    await eventually(answered, timeout_s=150)


async def test_four_nodes_start_at_once_on_an_empty_database(start_nodes, postgres_url, clients):
    nodes = await asyncio.to_thread(start_nodes, 4, database_url=postgres_url)
    match = await Match.of_guests(clients, nodes[0].url, nodes[3].url)
    await match.play("d6")
    for node in nodes:
        assert (await clients.anonymous(node.url).game(match.id))["moves"] == ["d6"]
        assert "error" not in node.log()


async def test_news_still_flows_after_thirty_idle_seconds(idle_match):
    match, redis, second = idle_match

    def both_have_listened_for_long():
        ages = [int(c["age"]) for c in redis.command("CLIENT LIST") if int(c["sub"])]
        # The nodes share this loop. If a fixture has just held it up, they may yet reconnect.
        return second.heartbeat.fresh and len(ages) == 2 and min(ages) > 30

    await eventually(both_have_listened_for_long, timeout_s=60)
    await match.play("d6")
    await match.black.expect("moved", move="d6")
