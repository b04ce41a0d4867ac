"""Nodes a second, the cost of a move at each level, start-up time and memory. Run it alone."""

import os
import subprocess
import sys
import tempfile
import time

from benchmarks.engine.players import Computer, play
from jare_engine import Position
from jare_engine.ai.levels import LEVELS
from jare_engine.ai.player import Player
from jare_engine.ai.searcher import Request, Searcher, deepest

SEARCH_MS = 1_000
POSITIONS = 8
# A worker's life in small: start, fill the table, and report the start's seconds and peak memory.
WORKER = """
import re, time
began = time.perf_counter()
from jare_engine import Position
from jare_engine.ai.player import Player
player = Player()
started = time.perf_counter() - began
player.choose(Position.start("shax"), 8, seed=1, time_ms=2000)
peak_kb = re.search(r"VmHWM:\\s*(\\d+)", open("/proc/self/status").read())[1]
print(f"{started:.1f} s to start, {int(peak_kb) / 1024:.0f} MB at most")
"""


def sample_positions(variant: str) -> list[Position]:
    """Positions spread evenly over two games between strong players."""
    positions = []
    for game in play(Computer(LEVELS[7], 1), Computer(LEVELS[7], 2), variant, 2, opening_moves=4):
        position = Position.start(variant)
        for move in game.moves:
            positions.append(position)
            position = position.play(move)
    return positions[:: len(positions) // POSITIONS][:POSITIONS]


def main() -> None:
    searcher, player = Searcher(), Player()
    for variant in ("shax", "morris9"):
        positions, nodes = sample_positions(variant), 0
        began_s = time.perf_counter()
        for position in positions:
            deepest(searcher.deepen(Request(position=position, time_ms=SEARCH_MS)))
            nodes += searcher.nodes
        speed = nodes / (time.perf_counter() - began_s)
        print(f"{variant}: {speed / 1e6:.1f} million nodes a second")
        costs = []
        for level in range(1, 8):
            began_s = time.perf_counter()
            for seed, position in enumerate(positions * 10):
                player.choose(position, level, seed=seed, time_ms=SEARCH_MS)
            costs.append((time.perf_counter() - began_s) * 1000 / (10 * len(positions)))
        print(f"{variant}: ms a move at levels 1 to 7:", *(f"{cost:.2f}" for cost in costs))
    with tempfile.TemporaryDirectory() as cache:
        for label in ("compiling", "from the cache"):
            print(f"a worker, {label}: ", end="", flush=True)
            environment = {**os.environ, "NUMBA_CACHE_DIR": cache}
            subprocess.run([sys.executable, "-c", WORKER], env=environment, check=True)


if __name__ == "__main__":
    main()
