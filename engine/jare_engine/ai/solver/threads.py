"""Sharing a job among threads, each with working memory of its own."""

import threading
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from typing import TypeVar

import numpy as np

from jare_engine.ai.solver.kernel.layers import MOST_SLIDES, Words
from jare_engine.ai.solver.kernel.sweeps import Scratch, new_scratch

_T = TypeVar("_T")
_LIST_SHARE = 4096
_SWEEP_WORDS = 1 << 18


class _Memory(threading.local):
    def __init__(self) -> None:
        self.scratch = new_scratch()
        # Each slide of each position may be listed once for each of the 16 symmetries.
        self.found = np.empty(_LIST_SHARE * MOST_SLIDES * 16 + 1, np.int64)


class Threads(ThreadPoolExecutor):
    def __init__(self, count: int) -> None:
        super().__init__(count)
        self._memory = _Memory()

    def ranges(self, job: Callable[[int, int], _T], count: int, share: int) -> list[_T]:
        """The results of `job(first, last)` over `range(count)`, cut into shares."""
        firsts = range(0, count, share)
        return list(self.map(lambda first: job(first, min(first + share, count)), firsts))

    def sweep(self, job: Callable[[Words, Scratch, int, int], None], found: Words) -> Words:
        """Fill the plane `found` by `job(found, scratch, first_row, last_row)`."""
        rows, words = found.shape
        self.ranges(
            lambda first, last: job(found, self._memory.scratch, first, last),
            rows,
            max(_SWEEP_WORDS // (words + 64), 1),
        )
        return found

    def collect(self, job: Callable[[Words, Words], int], positions: Words) -> Words:
        """All that `job(some_positions, found)` lists in `found`, sorted."""
        shares = self.ranges(partial(self._collect, job, positions), len(positions), _LIST_SHARE)
        found = np.concatenate([positions[:0], *shares])
        found.sort()
        return found

    def _collect(
        self, job: Callable[[Words, Words], int], positions: Words, first: int, last: int
    ) -> Words:
        found = self._memory.found
        return found[: job(positions[first:last], found)].copy()
