"""What a chaos run needs of each workload."""

from abc import ABC, abstractmethod
from argparse import ArgumentParser, Namespace
from collections.abc import Sequence
from typing import Self

from ..evidence import Violation
from ..faults import Fault
from ..stage import Stage


class Workload(ABC):
    """Some players, and the checks of what they were told. It ignores other workloads' games."""

    plays_on_release = False
    """Whether it can be played through an upgrade from the last release."""

    @staticmethod
    @abstractmethod
    def add_options(parser: ArgumentParser) -> None:
        """Adds the flags that set its size."""

    @classmethod
    @abstractmethod
    def from_options(cls, options: Namespace) -> Self: ...

    @abstractmethod
    async def play(self, stage: Stage) -> None:
        """Plays until `stage.calm`, and then finishes what it has begun."""

    @abstractmethod
    def is_under_way(self) -> bool:
        """Whether it has made its accounts and begun. Faults wait for this."""

    @abstractmethod
    def has_done_enough(self) -> bool:
        """Faults go on until this is true."""

    @abstractmethod
    async def check(self, stage: Stage) -> list[Violation]:
        """Called when every workload has finished, with the site still up."""

    @abstractmethod
    def summary(self, faults: Sequence[Fault]) -> list[str]:
        """Lines for the report, after `check`."""
