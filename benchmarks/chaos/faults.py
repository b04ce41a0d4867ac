"""What goes wrong. Nodes and stores fail in two lanes at once, so that faults overlap."""

import random
import time
from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import NamedTuple

from tests.support.node import Node
from tests.support.postgres import Postgres
from tests.support.redis import Redis
from tests.support.service import Service


class Fault(NamedTuple):
    name: str
    began: float
    ended: float


def node_faults(nodes: Sequence[Node], dice: random.Random) -> Iterator[Fault]:
    for how in _shuffled_for_ever(["kill", "freeze", "stop"], dice):
        yield _inflict(how, dice.choice(nodes), dice)


def store_faults(postgres: Postgres, redis: Redis, dice: random.Random) -> Iterator[Fault]:
    kinds = ["kill Postgres", "stop Postgres", "stop Redis", "freeze Redis"]
    for kind in _shuffled_for_ever(kinds, dice):
        how, _, store = kind.partition(" ")
        yield _inflict(how, postgres if store == "Postgres" else redis, dice)


def _shuffled_for_ever(kinds: list[str], dice: random.Random) -> Iterator[str]:
    while True:
        yield from dice.sample(kinds, len(kinds))


def _inflict(how: str, victim: Service, dice: random.Random) -> Fault:
    """Blocks until the victim is well again."""
    time.sleep(dice.uniform(0.5, 4 if isinstance(victim, Node) else 8))
    began = time.monotonic()
    getattr(victim, how)()
    time.sleep(dice.uniform(1, 5) if how == "freeze" else dice.uniform(0, 2.5))
    victim.thaw()
    # A node that starts while the database is down exits, and its supervisor starts it again.
    while not victim.running:
        with suppress(RuntimeError):
            victim.start()
    return Fault(f"{how} {type(victim).__name__}", began, time.monotonic())
