"""Jare beside a bare relay and boardgame.io: real servers, real sockets, one table from one run."""

import argparse
import gc
import time
from collections.abc import Callable
from contextlib import AbstractContextManager, ExitStack
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import NamedTuple

import uvloop

from .load.measuring import Paced, cpu_s, machine, memory_bytes, pace, percentile_ms, saturate
from .load.table import MOVES, Table
from .load.targets import Peer, Relay, Target, jare, python_of

GAMES = 300
ROUNDS = 5
MOVES_A_SECOND = 1_500
GAMES_FOR_MEMORY = 1_500

STORES = {
    "sqlite": "SQLite",
    "postgres": "PostgreSQL",
    "cluster": "PostgreSQL and Redis, two nodes",
}


class Contender(NamedTuple):
    title: str
    start: Callable[[], AbstractContextManager[Target]]


def contenders(beside: Path | None) -> dict[str, Contender]:
    """Another checkout's nodes come next to ours on the same store, so they meet the same drift."""
    found = {}
    for store, title in STORES.items():
        found[store] = Contender(f"Jare, {title}", partial(jare, store))
        if beside:
            start = partial(jare, store, checkout=beside)
            found[f"{store}-beside"] = Contender(f"Jare in {beside}, {title}", start)
    return found | {
        "relay": Contender("Bare relay", Relay),
        "wire": Contender("Bare relay on Jare's socket class", partial(Relay, "--wire")),
        "peer": Contender("boardgame.io 0.50", Peer),
    }


class Alone(NamedTuple):
    socket_kib: float
    paced: Paced

    def cells(self) -> list[str]:
        return [
            *(f"{percentile_ms(self.paced.latencies_s, percent):.1f}" for percent in (50, 99)),
            f"{self.socket_kib:.1f}",
            f"{self.paced.generator_share:.0%}",
            f"{percentile_ms(self.paced.lateness_s, 99):.1f}",
        ]


@dataclass(slots=True)
class Row:
    title: str
    alone: Alone | None = None
    # Totals at saturation.
    moves: int = 0
    wall_s: float = 0
    server_s: float = 0
    store_s: float = 0

    @property
    def server_us(self) -> float:
        return self.server_s / self.moves * 1e6


def close(tables: list[Table]) -> None:
    for table in tables:
        table.close()


async def measure_alone(target: Target) -> Alone:
    """Memory and latency, with no other server running."""
    # Memory comes first, before games that have ended leave room for others to reuse.
    warming = await target.seat(50)
    await saturate(warming)
    before = memory_bytes(target.servers)
    held = await target.seat(GAMES_FOR_MEMORY)
    await pace(held, MOVES_A_SECOND, 2 * len(held))
    socket_kib = (memory_bytes(target.servers) - before) / (2 * len(held)) / 1024
    close(warming + held)

    tables = await target.seat(GAMES)
    # The generator's own collections would be counted as the server's latency.
    gc.disable()
    paced = await pace(tables, MOVES_A_SECOND, GAMES * MOVES)
    gc.enable()
    close(tables)
    return Alone(socket_kib, paced)


async def saturate_in_turns(targets: dict[str, Target], rows: dict[str, Row], rounds: int) -> None:
    """A shared machine's speed drifts over minutes, and taking turns keeps that out of ratios."""
    for target in targets.values():
        await saturate(warming := await target.seat(GAMES))
        close(warming)
    for _ in range(rounds):
        for name, target in targets.items():
            row, tables = rows[name], await target.seat(GAMES)
            began = time.perf_counter(), cpu_s(target.servers), cpu_s(target.stores)
            row.moves += await saturate(tables)
            row.wall_s += time.perf_counter() - began[0]
            row.server_s += cpu_s(target.servers) - began[1]
            row.store_s += cpu_s(target.stores) - began[2]
            close(tables)


def report(rows: dict[str, Row]) -> None:
    print(f"{machine()}; {GAMES} games; latency at {MOVES_A_SECOND:,} moves a second\n")
    print(
        "| server | moves/s | CPU µs/move | over relay | over peer | stores' µs/move | p50 ms"
        " | p99 ms | KiB/socket | generator CPU | generator's p99 lateness ms |"
    )
    print("|---" + "|--:" * 10 + "|")
    for row in rows.values():
        cells = [
            row.title,
            f"{row.moves / row.wall_s:,.0f}",
            f"{row.server_us:.0f}",
            *(
                f"{row.server_us / rows[other].server_us:.2f}" if other in rows else ""
                for other in ("relay", "peer")
            ),
            f"{row.store_s / row.moves * 1e6:.0f}" if row.store_s else "",
            *(row.alone.cells() if row.alone else [""] * 5),
        ]
        print(f"| {' | '.join(cells)} |")


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks", description=__doc__)
    names = list(contenders(beside=Path()))
    parser.add_argument("--only", nargs="+", choices=names, help="the servers to run")
    parser.add_argument(
        "--latency-of", nargs="*", choices=names, help="those whose latency and memory to measure"
    )
    parser.add_argument(
        "--beside", type=Path, metavar="CHECKOUT", help="also run the Jare installed in this folder"
    )
    parser.add_argument("--rounds", type=int, default=ROUNDS, help="rounds at saturation")
    options = parser.parse_args()
    if options.beside and not python_of(options.beside).exists():
        parser.error(f"{options.beside} has no .venv: run `make client` there first")
    known = contenders(options.beside)
    if unknown := [name for name in options.only or () if name not in known]:
        parser.error(f"{unknown[0]} needs --beside")
    rows = {name: Row(known[name].title) for name in options.only or known}
    for name, row in rows.items():
        if options.latency_of is None or name in options.latency_of:
            print(f"Memory and latency: {row.title}", flush=True)
            with known[name].start() as target:
                row.alone = uvloop.run(measure_alone(target))
    print("Throughput and CPU: each in turn", flush=True)
    with ExitStack() as stack:
        targets = {name: stack.enter_context(known[name].start()) for name in rows}
        uvloop.run(saturate_in_turns(targets, rows, options.rounds))
    report(rows)


if __name__ == "__main__":
    main()
