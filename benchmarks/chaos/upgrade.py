"""A rolling upgrade: an older release's nodes are replaced one at a time, with faults between."""

import asyncio
import itertools
import time
from pathlib import Path
from typing import NamedTuple

from .evidence import Violation
from .faults import NODE_FAULTS, STORE_FAULTS, Fault
from .stage import Stage

# The release that is replaced need not survive the others, which came later.
FAULTS = NODE_FAULTS | {name: STORE_FAULTS[name] for name in ("stop Postgres", "stop Redis")}


class Upgrade(NamedTuple):
    """`checkout` has the release, and `make client` has run in it. Each step lasts `step_s`."""

    checkout: Path
    step_s: float

    @property
    def program(self) -> list[Path]:
        return [self.checkout.resolve() / ".venv/bin/jare"]


async def roll(stage: Stage, upgrade: Upgrade, faults: list[Fault]) -> list[Violation]:
    """Returns once every node is of this release. It adds what it inflicts to `faults`."""
    dice, found = stage.dice("upgrade"), []
    names = itertools.cycle(dice.sample(list(FAULTS), len(FAULTS)))
    await asyncio.to_thread(stage.replace_node, 0)
    for index in range(1, len(stage.nodes)):
        until = time.monotonic() + upgrade.step_s
        while time.monotonic() < until:
            await asyncio.sleep(dice.uniform(1, 4))
            name, began = next(names), time.monotonic()
            await asyncio.to_thread(FAULTS[name], stage, dice)
            faults.append(Fault(name, began, time.monotonic()))
        if packed := await asyncio.to_thread(stage.postgres.sql, "SELECT game_id FROM packed_logs"):
            found.append(Violation("upgrade", packed.split()[0], "packed beside an older node"))
        await asyncio.to_thread(stage.replace_node, index)
    stage.upgraded_at_ms = time.time() * 1000
    return found
