"""`jare bot` and the example bot, as processes against a real server."""

import asyncio
import os
import random
import shlex
import sys
from contextlib import asynccontextmanager
from pathlib import Path

import msgspec

from jare_engine.ai.client import GRACE_S
from jare_server.cli.bot_engines import Engines
from jare_server.games.messages import Snapshot
from tests.support.waiting import eventually

EXAMPLE = Path(__file__).parents[3] / "examples" / "bot.py"
# Plays the first legal move, and dies when it is asked for a second.
FRAIL_ENGINE = """
import sys
from jare_engine import Position
asked = False
for words in map(str.split, sys.stdin):
    if words[0] == "position":
        position = Position.start("morris9")
        for move in words[3:]:
            position = position.play(move)
    elif words[0] == "go":
        if asked:
            sys.exit(1)
        asked = True
        print("bestmove", position.legal_texts()[0], flush=True)
    else:
        print({"uci": "uciok", "isready": "readyok"}.get(words[0], ""), flush=True)
"""
# Notes each movetime in a file, and answers only the first.
HANGING_ENGINE = """
import sys
answer = "bestmove d6"
for words in map(str.split, sys.stdin):
    if words[0] == "go":
        with open(sys.argv[1], "a") as heard:
            print(words[2], file=heard)
        print(answer, flush=True)
        answer = ""
    else:
        print({"uci": "uciok", "isready": "readyok"}.get(words[0], ""), flush=True)
"""


@asynccontextmanager
async def running(token, *arguments):
    process = await asyncio.create_subprocess_exec(
        sys.executable,
        *arguments,
        env=os.environ | {"JARE_TOKEN": token, "no_proxy": "*"},
        stdout=asyncio.subprocess.PIPE,
        stderr=asyncio.subprocess.STDOUT,
    )
    try:
        yield process
    finally:
        if process.returncode is None:
            process.terminate()
        await process.communicate()


def jare_bot(url):
    engine = shlex.join([sys.executable, "-c", FRAIL_ENGINE])
    return "-m", "jare_server", "bot", "--server", url, "--engine", engine, "--variant", "morris9"


async def bot_and_person(clients, url):
    bot = clients.anonymous(url)
    bot.use_session(await bot.post("/api/accounts", name="Tiny", password="sand & stone", bot=True))
    return bot, await clients.guest(url)


async def challenge(person, socket, variant, status="accepted"):
    made = await person.post("/api/challenges", to="Tiny", variant=variant, side="white")
    while True:
        news = (await socket.expect("challenge"))["challenge"]
        if news["id"] == made["id"] and news["status"] != "open":
            assert news["status"] == status
            return news["game"]


async def test_the_example_bot_plays_a_game_to_its_end(site, clients):
    bot, person = await bot_and_person(clients, site.url)
    async with running(bot.token, EXAMPLE, site.url) as process:
        assert b"Waiting" in await process.stdout.readline()
        socket, dice = await person.socket(), random.Random(1)
        game = await challenge(person, socket, "morris3")
        last = await socket.watch(game)
        while last["legal"]:
            if last["turn"] == "white":
                await socket.send(
                    "move", game=game, seq=last["seq"], move=dice.choice(last["legal"])
                )
            last = await socket.expect("moved", seq=last["seq"] + 1)
        assert (await socket.expect("ended"))["reason"] in ("mill", "blocked", "move_limit")


async def test_jare_bot_outlives_its_engine_and_the_server_in_two_games(start_node, clients):
    node = await asyncio.to_thread(start_node)
    bot, person = await bot_and_person(clients, node.url)

    async def exchange(socket, game, move, reply):
        seq = (await socket.watch(game))["seq"]
        await socket.move(game, seq, move)
        assert (await socket.expect("moved", game=game, seq=seq + 2))["move"] == reply

    async with running(bot.token, *jare_bot(node.url)) as process:
        assert b"Signed in as Tiny" in await process.stdout.readline()
        socket = await person.socket()
        await challenge(person, socket, "shax", "declined")
        games = [await challenge(person, socket, "morris9") for _ in range(2)]
        for game in games:
            await exchange(socket, game, "a1", "a7")
        await asyncio.to_thread(node.restart)
        socket = await person.socket()
        for game in games:
            await exchange(socket, game, "g1", "d7")
    assert process.returncode == 0


async def test_a_bot_thinks_by_its_own_clock_and_moves_though_its_engine_hangs(
    site, clients, tmp_path
):
    client, heard = await clients.guest(site.url), tmp_path / "heard"
    snapshot = await client.create_game("morris9", "self")
    engines = Engines(shlex.join([sys.executable, "-c", HANGING_ENGINE, str(heard)]))
    try:
        for white_ms, black_ms in ((20_000, 600_000), (600, 600_000)):
            clock = {"white_ms": white_ms, "black_ms": black_ms, "running": "white"}
            game = msgspec.convert(snapshot | {"clock": clock}, Snapshot)
            # Were the bot to wait for the engine's own time limit, this would come first.
            assert await asyncio.wait_for(engines.choose(game), GRACE_S) in game.legal
        await eventually(lambda: len(heard.read_text().split()) == 2)
    finally:
        await asyncio.to_thread(engines.close)
    roomy_ms, hurried_ms = map(int, heard.read_text().split())
    assert 0 < hurried_ms < 100 < roomy_ms < 2_000


async def test_jare_bot_will_not_play_for_a_person(site, clients):
    person = await clients.guest(site.url)
    async with running(person.token, *jare_bot(site.url)) as process:
        assert (await process.stdout.read()).startswith(b"jare: the token is not a bot account's")
        assert await process.wait() == 1
