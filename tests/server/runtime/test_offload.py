"""Work whose size a caller chooses is charged by that size, and done in another process."""

import asyncio
import os
import random
import signal
import sys
from contextlib import suppress
from pathlib import Path

import psutil
import pytest

from jare_engine import Position
from jare_engine.records import read_records
from jare_server.errors import Refused
from jare_server.games.game import CHECKPOINT_MOVES, before_last
from jare_server.games.history import replay
from jare_server.runtime.offload import QUICK_NICENESS
from tests.support.games import Table
from tests.support.long_games import long_line, long_record, shuffles
from tests.support.waiting import eventually

LONG = 300
NODE_THAT_DIES_DURING_A_CALL = """
import asyncio, os
from jare_server.runtime.child_process import ChildProcess

async def main():
    child = ChildProcess(niceness=1)
    print(await child.call(os.getpid), flush=True)
    await child.call(exec, f"import os, time; os.kill({os.getpid()}, 9); time.sleep(600)")

asyncio.run(main())
"""

on_linux = pytest.mark.skipif(sys.platform != "linux", reason="only Linux has these settings")


def long_shax():
    """The first moves of a game that is still going on a little past its first checkpoint."""
    dice = random.Random(1)
    while True:
        position, moves = Position.start("shax"), []
        while legal := position.legal_texts():
            if len(moves) == CHECKPOINT_MOVES + 3:
                return moves
            moves.append(dice.choice(legal))
            position = position.play(moves[-1])


async def test_large_work_is_done_by_a_child_that_is_replaced_if_it_dies(site):
    offload = site.runtime.offload
    assert await offload.run(offload.inline_moves, os.getpid) == os.getpid()
    child = await offload.run(LONG, os.getpid)
    assert child != os.getpid()
    with pytest.raises(Refused, match="could not be done"):
        await offload.run(LONG, os._exit, 1)
    assert await offload.run(LONG, os.getpid) not in (child, os.getpid())


def autogroup_of(pid):
    """Its name and its niceness. A kernel without them does not share the CPU by sessions."""
    path = Path(f"/proc/{pid}/autogroup")
    return path.read_text().split()[::2] if path.exists() else None


@on_linux
async def test_a_child_leaves_a_core_free_and_gives_way_to_other_sessions_too(site):
    child = await site.runtime.offload.run(LONG, os.getpid)
    assert os.getpriority(os.PRIO_PROCESS, child) > os.getpriority(os.PRIO_PROCESS, 0)
    cores = os.sched_getaffinity(0)
    assert os.sched_getaffinity(child) == (cores - {min(cores)} or cores)
    if own := autogroup_of(os.getpid()):
        name, niceness = autogroup_of(child)
        assert name != own[0]
        assert int(niceness) == QUICK_NICENESS


def has_ended(pid):
    try:
        return psutil.Process(pid).status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


@on_linux
async def test_a_busy_child_ends_with_a_node_that_is_killed():
    node = await asyncio.create_subprocess_exec(
        sys.executable, "-c", NODE_THAT_DIES_DURING_A_CALL, stdout=asyncio.subprocess.PIPE
    )
    child = int(await node.stdout.readline())
    try:
        assert await node.wait() == -signal.SIGKILL
        await eventually(lambda: has_ended(child))
    finally:
        with suppress(ProcessLookupError):
            if not has_ended(child):
                os.kill(child, signal.SIGKILL)


async def test_a_long_game_reads_back_whole_in_every_form(each_site, clients):
    client, moves = await clients.guest(each_site.url), shuffles(LONG)
    [game] = (await client.call("POST", "/api/imports", content=long_record(LONG)))["games"]
    path = f"/api/games/{game['id']}"
    line = await client.post("/api/positions", **long_line(LONG))
    plies = (await client.get(f"{path}/replay"))["plies"]
    assert [ply["position"] for ply in plies] == line["positions"][1:]
    assert (await client.get(path))["moves"] == moves
    assert (await (await client.socket()).watch(game["id"]))["moves"] == moves
    assert (await client.get("/api/me/export"))["games"][0]["moves"] == moves
    for address in (f"{path}/pgn", "/api/me/pgn"):
        [record] = read_records((await client.http.get(address)).text)
        assert list(record.moves) == moves

    illegal = long_line(LONG) | {"moves": [*moves, "g1-g4"]}
    problem = (await client.http.post("/api/positions", json=illegal)).json()
    assert (problem["code"], problem["point"]) == ("illegal_move", "g1")


async def test_long_work_is_charged_by_its_length_but_never_a_game_under_way(
    sqlite_url, start_site, clients, limits
):
    site = await start_site(sqlite_url, no_rate_limits=False)
    limits.runtime.inline_moves = 2
    client, neighbour = await clients.guest(site.url), await clients.guest(site.url)
    [game] = (await client.call("POST", "/api/imports", content=long_record(LONG)))["games"]
    rate = limits.runtime.moves_per_caller._replace(burst=LONG + 100, per_second=0.001)
    limits.runtime.moves_per_caller = rate
    await client.post("/api/positions", **long_line(LONG))
    await client.post("/api/positions", **long_line(60))

    refused = [await client.http.post("/api/positions", json=long_line(60))]
    for form in ("", "/replay", "/pgn", "/board.png"):
        refused.append(await client.http.get(f"/api/games/{game['id']}{form}"))
    for response in refused:
        assert response.status_code == 429, response.url
        assert f"Too many {rate.what}." in response.json()["message"]
    await neighbour.post("/api/positions", **long_line(LONG))

    socket = await client.socket()
    await socket.send("watch", game=game["id"])
    await socket.expect("error", code="rate_limited")
    table = Table("shax", at=site.heartbeat.now()).play(*long_shax()[:60])
    assert len((await socket.watch(await table.store(site.database)))["moves"]) == 60


def test_a_takeback_in_a_long_game_finds_its_position_from_a_checkpoint():
    table, positions = Table("shax"), [Position.start("shax")]
    for move in long_shax():
        table.play(move)
        positions.append(positions[-1].play(move))
        assert before_last(table.game, 1)[0] == positions[-2]
    assert replay(table.game.id, table.log).game == table.game
    assert before_last(table.game, 2) == (positions[-3], table.game.first_jare)
    assert len(table.game.checkpoints) == 1
