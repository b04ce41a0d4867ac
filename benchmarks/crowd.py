"""15,000 signed-in sockets on one node: their memory, and how soon they play after `kill -9`."""

import argparse
import asyncio
import random
import time
from collections.abc import Sequence

import uvloop

from .load.measuring import machine, memory_bytes, pace, saturate, settle
from .load.seeding import Guest
from .load.table import Table
from .load.targets import Jare, a_few_at_once, jare

OPENING_MOVES = 10


async def come_back(site: Jare, number: int, game_id: str, guests: Sequence[Guest]) -> Table:
    """Like a browser: tries again after a short, random and growing wait, then makes a move."""
    wait_s = 0.5
    while True:
        await asyncio.sleep(random.uniform(0, wait_s))
        try:
            table = await site.sit(game_id, guests, number)
        except OSError:
            wait_s = min(2 * wait_s, 4)
        else:
            assert table.ply == OPENING_MOVES, "an acknowledged move was lost"
            table.move(time.perf_counter())
            return table


async def measure(site: Jare, sockets: int) -> None:
    (node,) = site.servers
    warming = await site.seat(50)
    await saturate(warming)
    dealt = await site.deal(sockets // 2)
    before = memory_bytes([node])
    tables = await a_few_at_once(site.sit(*game, n) for n, game in enumerate(dealt))
    await pace(tables, 2_500, OPENING_MOVES * len(tables))
    each_kib = (memory_bytes([node]) - before) / sockets / 1024
    print(f"{sockets:,} sockets, {OPENING_MOVES} moves into their games: {each_kib:.1f} KiB each")

    node.kill()
    killed = time.perf_counter()
    node.start(wait=False)
    back = await asyncio.gather(*(come_back(site, n, *game) for n, game in enumerate(dealt)))
    await settle(back)
    print(f"Every game had moved again {time.perf_counter() - killed:.1f} s after kill -9")


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.crowd", description=__doc__)
    parser.add_argument("--sockets", type=int, default=15_000)
    print(machine())
    with jare("postgres") as site:
        uvloop.run(measure(site, parser.parse_args().sockets))


if __name__ == "__main__":
    main()
