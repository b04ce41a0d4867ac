"""Plays through faults, then checks what each client was told against the database."""

import argparse
import sys
import time
from collections import Counter

import uvloop

from benchmarks.load.measuring import machine, percentile_ms

from .checker import check
from .run import Run, chaos


def returns_after_a_death_s(run: Run) -> list[float]:
    """From a node's death to each of its players' next snapshot, while the database was up."""
    outages = [fault for fault in run.faults if fault.name.endswith("Postgres")]
    return [
        back - fault.began
        for fault in run.faults
        if fault.name == "kill Node"
        for lost, back in run.returns
        if 0 <= lost - fault.began < 1
        and not any(outage.began < back and fault.began < outage.ended + 1 for outage in outages)
    ]


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.chaos", description=__doc__)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--tables", type=int, default=200, help="games at once")
    parser.add_argument("--moves", type=int, default=100_000, help="at least this many")
    parser.add_argument("--faults", type=int, default=50, help="at least this many")
    options, began = parser.parse_args(), time.monotonic()
    run, stored = uvloop.run(chaos(**vars(options)))

    moves = sum(stored.games[game_id]["move_count"] for game_id in run.transcripts)
    endings = Counter(stored.games[game_id]["reason"] for game_id in run.transcripts)
    print(f"{machine()}; seed {options.seed}; {time.monotonic() - began:.0f} s")
    print(f"{moves:,} moves in {len(run.transcripts):,} games: {dict(endings)}")
    print(f"{len(run.faults)} faults: {dict(Counter(fault.name for fault in run.faults))}")
    print(f"{len(run.returns):,} reconnections; {run.tracebacks} tracebacks in the nodes' logs")
    if returns_s := returns_after_a_death_s(run):
        print(
            f"Back after a node's death ({len(returns_s):,} times):"
            f" p50 {percentile_ms(returns_s, 50):.0f} ms, slowest {max(returns_s) * 1000:.0f} ms"
        )
    violations = check(run.transcripts, stored)
    print(f"{len(violations)} violations", *violations[:20], sep="\n")
    return 1 if violations else 0


if __name__ == "__main__":
    sys.exit(main())
