"""How long exact answers take, and a worker's peak memory with the tables in use. Run it alone."""

import argparse
import re
import time
from pathlib import Path
from random import Random

from jare_engine import VARIANTS, Position
from jare_engine.ai.player import Player
from jare_engine.ai.solver.check import sample_sliding
from jare_engine.ai.solver.headers import has_full_tables
from jare_engine.ai.solver.solution import SHIPPED, Exact, Solution
from jare_engine.ai.solver.values import SOLVABLE, sliding_layers


def time_moves(solution: Solution, position: Position, times: list[float]) -> dict[str, Exact]:
    began = time.perf_counter()
    moves = solution.moves(position)
    times.append(time.perf_counter() - began)
    if moves is None:
        raise SystemExit(f"No exact answer for {position!r}")
    return moves


def time_openings(solution: Solution, variant: str, games: int, random: Random) -> list[float]:
    """Half of the games are random. In the others, each side keeps the best result that it has."""
    times: list[float] = []
    for game in range(games):
        position = Position.start(variant)
        while position.black_hand or position.step in ("r1", "r2"):
            moves = time_moves(solution, position, times)
            best = max(moves.values(), key=Exact.preference)
            choices = [move for move in moves if game % 2 or moves[move] == best]
            position = position.play(random.choice(choices))
    return times


def report(label: str, times: list[float]) -> None:
    times.sort()
    p50, p99, most = (times[int(share * (len(times) - 1))] * 1000 for share in (0.5, 0.99, 1))
    print(f"{label}: {len(times)} positions, p50 {p50:.1f}, p99 {p99:.1f}, at most {most:.1f} ms")


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.engine.exact", description=__doc__)
    parser.add_argument("--games", type=int, default=100, help="openings of each form")
    parser.add_argument("--variants", nargs="+", choices=SOLVABLE, default=SOLVABLE)
    parser.add_argument("--tables", type=Path, help="the full tables, to time sliding too")
    parser.add_argument("--shipped", type=Path, default=SHIPPED, help="other opening tables")
    options = parser.parse_args()
    # As in a worker, the search and its filled table are in memory too.
    player, random = Player(), Random(1)
    player.analyse(Position.start("morris9"), time_ms=2000, lines=1)
    solution = Solution(options.tables, shipped=options.shipped)
    for name in options.variants:
        report(f"{name}, opening", time_openings(solution, name, options.games, random))
        variant = VARIANTS[name]
        if options.tables and has_full_tables(options.tables, variant):
            times: list[float] = []
            for pieces in [*sliding_layers(variant)] * options.games:
                time_moves(solution, sample_sliding(solution, variant, pieces, random), times)
            report(f"{name}, sliding", times)
    status = Path("/proc/self/status").read_text()
    (peak_kb,) = re.findall(r"VmHWM:\s*(\d+)", status)
    print(f"Peak memory: {int(peak_kb) / 1024:.0f} MB")


if __name__ == "__main__":
    main()
