"""Jare beside a bare relay and boardgame.io: real servers, real sockets, one table from one run."""

import argparse
import gc
import time
from collections.abc import Callable
from contextlib import AbstractContextManager
from typing import NamedTuple

import uvloop

from .load.measuring import Paced, cpu_s, machine, memory_bytes, pace, percentile_ms, saturate
from .load.table import MOVES, Table
from .load.targets import Peer, Relay, Target, jare

GAMES = 300
ROUNDS = 3
MOVES_A_SECOND = 1_500
GAMES_FOR_MEMORY = 1_500

TARGETS: dict[str, tuple[str, Callable[[], AbstractContextManager[Target]]]] = {
    "sqlite": ("Jare, SQLite", lambda: jare("sqlite")),
    "postgres": ("Jare, PostgreSQL", lambda: jare("postgres")),
    "cluster": ("Jare, PostgreSQL and Redis, two nodes", lambda: jare("cluster")),
    "relay": ("Bare relay", Relay),
    "wire": ("Bare relay on Jare's socket class", lambda: Relay("--wire")),
    "peer": ("boardgame.io 0.50", Peer),
}


class Row(NamedTuple):
    moves_a_second: float
    server_us: float
    store_us: float
    paced: Paced
    socket_kib: float


def close(tables: list[Table]) -> None:
    for table in tables:
        table.close()


async def measure(target: Target, rounds: int) -> Row:
    # Memory comes first, before games that have ended leave room for others to reuse.
    warming = await target.seat(50)
    await saturate(warming)
    before = memory_bytes(target.servers)
    held = await target.seat(GAMES_FOR_MEMORY)
    await pace(held, MOVES_A_SECOND, 2 * len(held))
    socket_kib = (memory_bytes(target.servers) - before) / (2 * len(held)) / 1024
    close(warming + held)

    moves, wall_s, server_s, store_s = 0, 0.0, 0.0, 0.0
    for _ in range(rounds):
        tables = await target.seat(GAMES)
        began = time.perf_counter(), cpu_s(target.servers), cpu_s(target.stores)
        moves += await saturate(tables)
        wall_s += time.perf_counter() - began[0]
        server_s += cpu_s(target.servers) - began[1]
        store_s += cpu_s(target.stores) - began[2]
        close(tables)

    tables = await target.seat(GAMES)
    # The generator's own collections would be counted as the server's latency.
    gc.disable()
    paced = await pace(tables, MOVES_A_SECOND, GAMES * MOVES)
    gc.enable()
    close(tables)
    return Row(moves / wall_s, server_s / moves * 1e6, store_s / moves * 1e6, paced, socket_kib)


def report(rows: dict[str, Row]) -> None:
    print(f"{machine()}; {GAMES} games; latency at {MOVES_A_SECOND:,} moves a second\n")
    print(
        "| server | moves/s | CPU µs/move | over relay | over peer | stores' µs/move | p50 ms"
        " | p99 ms | KiB/socket | generator CPU | generator's p99 lateness ms |"
    )
    print("|---" + "|--:" * 10 + "|")
    for name, row in rows.items():
        cells = [
            TARGETS[name][0],
            f"{row.moves_a_second:,.0f}",
            f"{row.server_us:.0f}",
            *(
                f"{row.server_us / rows[other].server_us:.2f}" if other in rows else ""
                for other in ("relay", "peer")
            ),
            f"{row.store_us:.0f}" if row.store_us else "",
            *(f"{percentile_ms(row.paced.latencies_s, percent):.1f}" for percent in (50, 99)),
            f"{row.socket_kib:.1f}",
            f"{row.paced.generator_share:.0%}",
            f"{percentile_ms(row.paced.lateness_s, 99):.1f}",
        ]
        print(f"| {' | '.join(cells)} |")


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks", description=__doc__)
    parser.add_argument("--only", nargs="+", choices=TARGETS, default=list(TARGETS))
    parser.add_argument("--rounds", type=int, default=ROUNDS, help="rounds at saturation")
    options = parser.parse_args()
    rows = {}
    for name in options.only:
        print(f"Measuring: {TARGETS[name][0]}", flush=True)
        with TARGETS[name][1]() as target:
            rows[name] = uvloop.run(measure(target, options.rounds))
    report(rows)


if __name__ == "__main__":
    main()
