"""Whether visitors who send the worst legal load slow other players. Exits with 1 if they do."""

import argparse
import asyncio
import gc
import multiprocessing
import sys
from concurrent.futures import ProcessPoolExecutor
from contextlib import suppress
from typing import NamedTuple

import psutil
import uvloop

from jare_server.runtime.database import Database
from jare_server.runtime.heartbeat_queries import outages_after
from tests.support.client import Client
from tests.support.long_games import long_record
from tests.support.node import Node
from tests.support.postgres import Postgres
from tests.support.waiting import eventually

from .load.heavy_visitors import WATCHED_GAMES, Outcomes, give_way, send_load
from .load.measuring import machine, pace, percentile_ms
from .load.table import MOVES
from .load.targets import Jare

MOVES_A_SECOND = 100
MOST_SLOWDOWN = 3.0
# Of the peak memory in the second half of a phase, over that in its first half.
MOST_GROWTH = 1.25


class Phase(NamedTuple):
    latencies_s: list[float]
    memory_mib: list[float]
    outcomes: Outcomes

    @property
    def growth(self) -> float:
        half = len(self.memory_mib) // 2
        return max(self.memory_mib[half:]) / max(self.memory_mib[:half])


async def sample_memory(node: Node, samples_mib: list[float]) -> None:
    """The resident size of the node and its child processes, twice a second."""
    main = psutil.Process(node.pid)
    while True:
        with suppress(psutil.NoSuchProcess):
            family = await asyncio.to_thread(main.children)
            samples_mib.append(sum(p.memory_info().rss for p in (main, *family)) / 2**20)
        await asyncio.sleep(0.5)


async def run_phase(site: Jare, visitors: range, long_games: list[str], seconds: int) -> Phase:
    (node,), moves = site.servers, seconds * MOVES_A_SECOND
    tables = await site.seat(max(100, moves // MOVES + 1))
    samples_mib: list[float] = []
    loop = asyncio.get_running_loop()
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn"), give_way) as pool:
        # An empty load first, so that the process has started before anything is measured.
        await loop.run_in_executor(pool, send_load, node.port, range(0), long_games, 0)
        load = loop.run_in_executor(pool, send_load, node.port, visitors, long_games, seconds)
        sampling = asyncio.create_task(sample_memory(node, samples_mib))
        # The generator's own collections would be counted as the server's latency.
        gc.disable()
        paced = await pace(tables, MOVES_A_SECOND, moves)
        gc.enable()
        sampling.cancel()
        outcomes = await load
    for table in tables:
        table.close()
    return Phase(paced.latencies_s, samples_mib, outcomes)


async def measure(site: Jare, crowds: list[int], seconds: int, idle_seconds: int) -> bool:
    async def computer_is_ready() -> bool:
        return "jare_computer_workers 0.0" not in (await client.http.get("/metrics")).text

    async with Client(site.servers[0].url) as client:
        await client.become_guest()
        file = long_record() * WATCHED_GAMES
        imported = await client.call("POST", "/api/imports", content=file, timeout=300)
        await eventually(computer_is_ready, timeout_s=300)
    long_games = [game["id"] for game in imported["games"]]

    phases, first = {0: await run_phase(site, range(0), long_games, idle_seconds)}, 0
    for crowd in crowds:
        phases[crowd] = await run_phase(site, range(first, first + crowd), long_games, seconds)
        first += crowd
    database = Database(site.database_url)
    async with database.read() as connection:
        outages = await outages_after(connection, 0)
    await database.close()
    return report(phases, len(outages))


def report(phases: dict[int, Phase], outages: int) -> bool:
    idle_ms, passed = percentile_ms(phases[0].latencies_s, 99), not outages
    print("| heavy visitors | p50 ms | p99 ms | over idle | slowest ms | peak MiB | growth |")
    print("|--:" * 7 + "|")
    for crowd, phase in phases.items():
        p50, p99, slowest = (percentile_ms(phase.latencies_s, p) for p in (50, 99, 100))
        print(
            f"| {crowd} | {p50:.1f} | {p99:.1f} | {p99 / idle_ms:.2f} | {slowest:.0f}"
            f" | {max(phase.memory_mib):.0f} | {phase.growth:.2f} |"
        )
        passed &= p99 <= MOST_SLOWDOWN * idle_ms and phase.growth <= MOST_GROWTH
    for crowd, phase in phases.items():
        if counts := sorted(phase.outcomes.items()):
            print(f"\n{crowd}:", ", ".join(f"{kind} {how} {n}" for (kind, how), n in counts))
    print(f"\nOutages: {outages}")
    print(f"Goals: no outage, p99 within {MOST_SLOWDOWN} times idle, growth within {MOST_GROWTH}")
    return passed


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.worst_load", description=__doc__)
    parser.add_argument("--visitors", type=int, nargs="+", default=[1, 20])
    parser.add_argument("--seconds", type=int, default=60, help="for each number of visitors")
    parser.add_argument("--idle-seconds", type=int, default=20)
    options = parser.parse_args()
    print(machine())
    with Postgres() as store, Node(database_url=store.url, rate_limits=True, workers=1) as node:
        site = Jare([node], [store], store.url)
        passed = uvloop.run(measure(site, options.visitors, options.seconds, options.idle_seconds))
    return int(not passed)


if __name__ == "__main__":
    sys.exit(main())
