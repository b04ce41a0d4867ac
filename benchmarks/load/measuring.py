"""Ways of driving tables, and of reading what that cost."""

import asyncio
import os
import platform
import time
from collections.abc import Iterable, Sequence
from contextlib import suppress
from typing import NamedTuple

import psutil

from tests.support.service import Service

from .table import Table

GIVE_UP_S = 120


def machine() -> str:
    return (
        f"{os.cpu_count()} cores, {psutil.virtual_memory().total / 2**30:.0f} GiB,"
        f" {platform.system()} {platform.machine()}, Python {platform.python_version()}"
    )


def cpu_s(services: Iterable[Service]) -> float:
    """User and system time so far, with that of their child processes, living or ended."""
    total = 0.0
    for service in services:
        main = psutil.Process(service.pid)
        for process in (main, *main.children(recursive=True)):
            with suppress(psutil.NoSuchProcess):
                total += sum(process.cpu_times()[:4])
    return total


def memory_bytes(services: Iterable[Service]) -> int:
    return sum(psutil.Process(service.pid).memory_info().rss for service in services)


def percentile_ms(seconds: Sequence[float], percent: float) -> float:
    return 1000 * sorted(seconds)[min(len(seconds) - 1, int(len(seconds) * percent / 100))]


async def settle(tables: Sequence[Table]) -> None:
    """Waits for every move that is due. A refused move spoils the run, so it is an error."""
    deadline = time.monotonic() + GIVE_UP_S
    while not all(table.idle for table in tables):
        if refusals := [refusal for table in tables for refusal in table.refusals]:
            raise RuntimeError(f"{len(refusals)} moves were refused: {refusals[0]!r}")
        if time.monotonic() > deadline:
            raise TimeoutError("moves were left unanswered")
        await asyncio.sleep(0.01)


async def saturate(tables: Sequence[Table]) -> int:
    """Plays every game out, each move as soon as the last is seen. Gives the number of moves."""

    def next_move(table: Table) -> None:
        if table.moves_left:
            table.move(time.perf_counter())

    moves = sum(table.moves_left for table in tables)
    for table in tables:
        table.on_moved = next_move
        next_move(table)
    await settle(tables)
    return moves


class Paced(NamedTuple):
    """`lateness_s` is how long after each move was due the generator got round to it."""

    latencies_s: list[float]
    lateness_s: list[float]
    generator_share: float


async def pace(tables: Sequence[Table], per_second: float, moves: int) -> Paced:
    """Moves at a fixed rate, going round the tables, whatever the server does."""
    for table in tables:
        table.latencies_s.clear()
    lateness_s, began, cpu = [], time.perf_counter(), time.process_time()
    for number in range(moves):
        due = began + number / per_second
        # The loop's timers count whole milliseconds, so a shorter sleep would spin.
        if (early_s := due - time.perf_counter()) > 0:
            await asyncio.sleep(max(0.001, early_s))
        due = min(due, time.perf_counter())
        lateness_s.append(time.perf_counter() - due)
        tables[number % len(tables)].move(due)
    await settle(tables)
    share = (time.process_time() - cpu) / (time.perf_counter() - began)
    return Paced([s for table in tables for s in table.latencies_s], lateness_s, share)
