"""Runs workloads through faults, until there have been enough of each."""

import asyncio
import time
from collections.abc import Callable, Sequence
from contextlib import AsyncExitStack
from dataclasses import dataclass, field
from pathlib import Path

from jare_server.listener import allow_many_sockets
from jare_server.runtime.heartbeat import LIVE_MS
from tests.support.waiting import eventually

from .evidence import Violation
from .faults import LANES, Fault
from .stage import Stage, running_stage
from .upgrade import Upgrade, roll
from .workloads.workload import Workload


@dataclass
class Run:
    faults: list[Fault] = field(default_factory=list)
    violations: list[Violation] = field(default_factory=list)
    node_logs: str = ""


async def chaos(
    seed: int,
    workloads: Sequence[Workload],
    *,
    faults: int,
    rest_s: float,
    upgrade: Upgrade | None = None,
    tell: Callable[[str], None] = lambda line: None,
    logs: Path | None = None,
) -> Run:
    """Inflicts every kind of fault, and `faults` or more in all, with up to `rest_s` before each.

    The seed fixes the faults and the workloads' dice, though not how they interleave.
    An `upgrade` comes first, under the workloads that the older release can play.
    `tell` is given a line at each fault and stage, to show progress. The nodes' logs are written
    to `logs`, even if the run breaks off.
    """
    allow_many_sockets()
    run = Run()

    def is_enough() -> bool:
        kinds = {fault.name for fault in run.faults}
        return (
            len(run.faults) >= faults
            and all(kinds.issuperset(lane) for lane in LANES.values())
            and all(workload.has_done_enough() for workload in workloads)
        )

    async def inflict(stage: Stage, lane: str) -> None:
        dice, kinds = stage.dice(lane), LANES[lane]
        while True:
            for name in dice.sample(list(kinds), len(kinds)):
                await asyncio.sleep(dice.uniform(0.5, rest_s))
                if is_enough():
                    return
                began = time.monotonic()
                await asyncio.to_thread(kinds[name], stage, dice)
                run.faults.append(Fault(name, began, time.monotonic()))
                waiting = [type(w).__name__ for w in workloads if not w.has_done_enough()]
                tell(f"fault {len(run.faults)}, {name}; yet to do enough: {waiting}")

    async def begin(group: asyncio.TaskGroup, stage: Stage, some: Sequence[Workload]) -> None:
        for workload in some:
            group.create_task(workload.play(stage))
        await eventually(lambda: all(w.is_under_way() for w in some), timeout_s=120)

    def keep_logs(stage: Stage) -> None:
        run.node_logs = stage.replaced_logs + "".join(node.log() for node in stage.nodes)
        if logs:
            logs.write_text(run.node_logs)

    async with AsyncExitStack() as stack:
        release = upgrade.program if upgrade else ()
        stage = await stack.enter_async_context(running_stage(seed, release))
        stack.callback(keep_logs, stage)
        async with asyncio.TaskGroup() as group:
            early = [workload for workload in workloads if upgrade and workload.plays_on_release]
            await begin(group, stage, early)
            if upgrade:
                tell("upgrading")
                run.violations += await roll(stage, upgrade, run.faults)
                # Until the last older node counts as gone, new kinds of game are refused.
                await asyncio.sleep(LIVE_MS / 1000 + 1)
            await begin(group, stage, [workload for workload in workloads if workload not in early])
            await asyncio.gather(*(inflict(stage, lane) for lane in LANES))
            stage.calm = True
            tell("finishing the games")
        for workload in workloads:
            tell(f"checking {type(workload).__name__}")
            run.violations += await workload.check(stage)
    return run
