"""One game at a move a second: its players' latency with no spectators, and with 2,000."""

import asyncio

import uvloop

from .load.measuring import machine, pace, percentile_ms
from .load.targets import Jare, a_few_at_once, jare, watch

SPECTATORS = 2_000
MOVES = 40


async def measure(site: Jare, spectators: int, moves: int) -> None:
    (table,) = await site.seat(1)
    seen = 0

    def count(message: bytes) -> None:
        nonlocal seen
        seen += message.startswith(table.prefix)

    port = site.servers[0].port
    for link, _ in await a_few_at_once(watch(port, table.id) for _ in range(spectators)):
        link.on_message = count
    paced = await pace([table], 1, moves)
    await asyncio.sleep(1)
    p50, p99 = (percentile_ms(paced.latencies_s, percent) for percent in (50, 99))
    print(
        f"{spectators:,} spectators, {moves} moves: p50 {p50:.1f} ms, p99 {p99:.1f} ms;"
        f" they were sent {seen:,} of {spectators * moves:,}"
    )


def main() -> None:
    print(machine())
    with jare("postgres") as site:
        uvloop.run(measure(site, 0, MOVES // 4))
        uvloop.run(measure(site, SPECTATORS, MOVES))


if __name__ == "__main__":
    main()
