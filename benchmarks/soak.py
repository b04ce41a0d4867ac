"""Two nodes' memory over 20 minutes of new guests, sockets and games, each played to its end."""

import argparse
import asyncio
import itertools
import statistics
import time

import uvloop

from tests.support.client import Client

from .load.measuring import machine, memory_bytes, pace
from .load.seeding import Guest
from .load.table import MOVES, Table
from .load.targets import Jare, jare

GAMES_AT_ONCE = 25
MOVES_A_SECOND = 200


async def new_table(site: Jare, client: Client, number: int) -> Table:
    """Through the HTTP API, as people come."""
    guests = []
    for _ in range(2):
        await client.become_guest()
        guests.append(Guest(client.id, client.token or ""))
        if len(guests) == 1:
            clock = {"initial": 600, "increment": 2}
            game = await client.create_game(side="white", time_control=clock)
    await client.join(game["id"])
    return await site.sit(game["id"], guests, number)


async def measure(site: Jare, minutes: int) -> None:
    numbers, began = itertools.count(), time.monotonic()
    samples: list[tuple[float, float]] = []
    async with Client(f"http://127.0.0.1:{site.servers[0].port}") as client:
        while (minute := (time.monotonic() - began) / 60) < minutes:
            tables = [await new_table(site, client, next(numbers)) for _ in range(GAMES_AT_ONCE)]
            await pace(tables, MOVES_A_SECOND, GAMES_AT_ONCE * MOVES)
            for table in tables:
                table.close()
            await asyncio.sleep(0.2)
            samples.append((minute, memory_bytes(site.servers) / 2**20))

    games = next(numbers)
    print(f"{games:,} games, {2 * games:,} guests and sockets, {games * MOVES:,} moves")
    for minute in range(0, minutes, 2):
        mib = max(mib for at, mib in samples if minute <= at < minute + 2)
        print(f"minutes {minute:2}-{minute + 2:2}: at most {mib:.1f} MiB")
    later = [sample for sample in samples if sample[0] >= minutes / 4]
    slope, _ = statistics.linear_regression(*zip(*later, strict=True))
    print(f"After the first quarter: {slope * 1024:+.0f} KiB a minute")


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.soak", description=__doc__)
    parser.add_argument("--minutes", type=int, default=20)
    print(machine())
    with jare("cluster") as site:
        uvloop.run(measure(site, parser.parse_args().minutes))


if __name__ == "__main__":
    main()
