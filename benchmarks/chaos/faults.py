"""What goes wrong. Nodes and stores fail in two lanes at once, so that faults overlap.

Each fault is a function that blocks until the site is well again.
"""

import random
import time
from collections.abc import Callable
from contextlib import suppress
from typing import NamedTuple

from tests.support.service import Service

from .stage import Stage

HOUR_S = 3600
# After a failover, a frozen node may still tell a client of what was lost, until the client leaves.
LATE_NEWS_S = 5

Inflict = Callable[[Stage, random.Random], None]


class Fault(NamedTuple):
    name: str
    began: float
    ended: float


def _interrupt(how: str, victim: Service, dice: random.Random) -> None:
    getattr(victim, how)()
    time.sleep(dice.uniform(1, 5) if how == "freeze" else dice.uniform(0, 2.5))
    victim.thaw()
    # A node that starts while the database is down exits, and its supervisor starts it again.
    while not victim.running:
        with suppress(RuntimeError):
            victim.start()


def _fill_the_disk(stage: Stage, dice: random.Random) -> None:
    with stage.postgres.full_disk():
        time.sleep(dice.uniform(2, 5))


def _fail_over(stage: Stage, dice: random.Random) -> None:
    stage.failing_over = True
    stage.postgres.copy_to_standby()
    time.sleep(dice.uniform(0.3, 2))
    stage.postgres.fail_over()
    time.sleep(LATE_NEWS_S)
    stage.failing_over = False


def _step_the_clock(stage: Stage, dice: random.Random) -> None:
    for ahead_s in dice.sample([365 * 24 * HOUR_S, -HOUR_S], 2):
        stage.postgres.set_clock(ahead_s)
        time.sleep(dice.uniform(1, 2))
    stage.postgres.set_clock(0)


NODE_FAULTS: dict[str, Inflict] = {
    "kill Node": lambda stage, dice: _interrupt("kill", dice.choice(stage.nodes), dice),
    "freeze Node": lambda stage, dice: _interrupt("freeze", dice.choice(stage.nodes), dice),
    "stop Node": lambda stage, dice: _interrupt("stop", dice.choice(stage.nodes), dice),
}
STORE_FAULTS: dict[str, Inflict] = {
    "kill Postgres": lambda stage, dice: _interrupt("kill", stage.postgres, dice),
    "stop Postgres": lambda stage, dice: _interrupt("stop", stage.postgres, dice),
    "fill Postgres": _fill_the_disk,
    "fail over Postgres": _fail_over,
    "step the clock": _step_the_clock,
    "restart PgBouncer": lambda stage, dice: _interrupt("stop", stage.pooler, dice),
    "stop Redis": lambda stage, dice: _interrupt("stop", stage.redis, dice),
    "freeze Redis": lambda stage, dice: _interrupt("freeze", stage.redis, dice),
}
LANES = {"nodes": NODE_FAULTS, "stores": STORE_FAULTS}
