"""200 games against the computer at once: how soon it answers, and what that costs other games."""

import argparse
import asyncio
import json
import random
import time
from typing import Any

import psutil
import uvloop

from jare_server.runtime.settings import Settings
from tests.support.client import Client
from tests.support.waiting import eventually

from .load.measuring import machine, pace, percentile_ms
from .load.targets import Jare, jare, watch

MOVE_EVERY_S = 5
SECONDS = 30
PEOPLES_GAMES, PEOPLES_MOVES_A_SECOND = 100, 100
# So that half the games are past placing, where the search has more to think about.
MIDDLE_GAMES = {
    "shax": "BWW/BWW/BW./WBBW.B/WWW/BBW/BBB w 0 0 - - 0",
    "morris9": ".../.BB/WB./.WBBWB/BWW/WBW/WW. w 0 0 - - 0",
}


async def play(site: Jare, client: Client, game: Any, answers_s: list[float]) -> None:
    link, state = await watch(site.servers[0].port, game["id"], client.token)
    dice = random.Random(game["id"])
    await asyncio.sleep(dice.uniform(0, MOVE_EVERY_S))
    for _ in range(SECONDS // MOVE_EVERY_S):
        move = {"game": game["id"], "seq": state["seq"], "move": dice.choice(state["legal"])}
        link.send(json.dumps({"type": "move", **move}).encode())
        sent = asked = time.perf_counter()
        state = json.loads(await link.expect(b'{"type":"moved"'))
        while state["legal"] and state["turn"] == "black":
            state = json.loads(await link.expect(b'{"type":"moved"'))
            answers_s.append(time.perf_counter() - asked)
            asked = time.perf_counter()
        if not state["legal"]:
            return
        await asyncio.sleep(sent + MOVE_EVERY_S - time.perf_counter())


async def measure(site: Jare, games: int, level: int) -> None:
    def spread(seconds: list[float]) -> str:
        return ", ".join(f"p{p} {percentile_ms(seconds, p):.1f} ms" for p in (50, 99))

    async def computer_is_ready() -> bool:
        return "jare_computer_workers 0.0" not in (await client.http.get("/metrics")).text

    async with Client(f"http://127.0.0.1:{site.servers[0].port}") as client:
        await client.become_guest()
        await eventually(computer_is_ready, timeout_s=300)
        people = await site.seat(PEOPLES_GAMES)
        alone = await pace(people, PEOPLES_MOVES_A_SECOND, 10 * PEOPLES_MOVES_A_SECOND)
        created = []
        for number in range(games):
            variant = ("shax", "morris9")[number % 2]
            position = MIDDLE_GAMES[variant] if number % 4 >= 2 else None
            terms = {"side": "white", "level": level, "position": position}
            created.append(await client.create_game(variant, "computer", **terms))
        answers_s: list[float] = []
        playing = asyncio.gather(*(play(site, client, game, answers_s) for game in created))
        beside = await pace(people, PEOPLES_MOVES_A_SECOND, SECONDS * PEOPLES_MOVES_A_SECOND)
        await playing

    workers = psutil.Process(site.servers[0].pid).children()
    print(
        f"{games} games at level {level}, a move every {MOVE_EVERY_S} s, {len(workers)} worker(s)"
    )
    print(
        f"{len(answers_s):,} answers: {spread(answers_s)}, slowest {max(answers_s) * 1000:.0f} ms"
    )
    print(f"Games between people, alone: {spread(alone.latencies_s)}")
    print(f"Games between people, meanwhile: {spread(beside.latencies_s)}")
    print(f"Largest worker: {max(w.memory_info().rss for w in workers) / 1e6:.0f} MB")


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.computer_load", description=__doc__)
    parser.add_argument("--games", type=int, default=200)
    parser.add_argument("--level", type=int, default=4)
    options = parser.parse_args()
    print(machine())
    with jare("postgres", workers=Settings().workers) as site:
        uvloop.run(measure(site, options.games, options.level))


if __name__ == "__main__":
    main()
