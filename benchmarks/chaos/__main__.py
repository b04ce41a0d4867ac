"""Plays through faults, then checks what each client was told against the database."""

import argparse
import sys
import time
from collections import Counter
from pathlib import Path

import uvloop

from benchmarks.load.measuring import machine

from .run import chaos
from .upgrade import Upgrade
from .workloads import WORKLOADS


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.chaos", description=__doc__)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--faults", type=int, default=50, help="at least this many")
    parser.add_argument("--rest", type=float, default=6, help="most seconds before each fault")
    parser.add_argument("--workloads", nargs="+", choices=WORKLOADS, default=list(WORKLOADS))
    parser.add_argument(
        "--upgrade-from", type=Path, help="a checkout of a release, where `make client` has run"
    )
    parser.add_argument("--upgrade-step", type=float, default=45, help="seconds between nodes")
    parser.add_argument("--logs", type=Path, help="a file to keep the nodes' logs in")
    for kind in WORKLOADS.values():
        kind.add_options(parser)
    options, began = parser.parse_args(), time.monotonic()
    workloads = [WORKLOADS[name].from_options(options) for name in options.workloads]
    upgrade = options.upgrade_from and Upgrade(options.upgrade_from, options.upgrade_step)

    def tell(line: str) -> None:
        print(f"{time.monotonic() - began:5.0f} s: {line}", file=sys.stderr, flush=True)

    how = {"faults": options.faults, "rest_s": options.rest, "logs": options.logs}
    run = uvloop.run(chaos(options.seed, workloads, **how, upgrade=upgrade, tell=tell))

    print(f"{machine()}; seed {options.seed}; {time.monotonic() - began:.0f} s")
    print(f"{len(run.faults)} faults: {dict(Counter(fault.name for fault in run.faults))}")
    for workload in workloads:
        print(*workload.summary(run.faults), sep="\n")
    print(f"{run.node_logs.count('Traceback')} tracebacks in the nodes' logs")
    print(f"{len(run.violations)} violations", *run.violations, sep="\n")
    return 1 if run.violations else 0


if __name__ == "__main__":
    sys.exit(main())
