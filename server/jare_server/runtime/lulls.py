"""Starts work in the event loop's lulls, so that a burst of it does not hold up moves.

A move needs several passes of the loop, and each pass takes a step of every request that has
begun. So requests begin one at a time, each when the node has had a moment with little to do.
"""

import asyncio
import time
from typing import NamedTuple

from .turns import Turns

# In a lull, the loop is busy for less than this share of the time.
LULL_SHARE = 0.3


class Pace(NamedTuple):
    """How long a lull must last, and when to go on without one.

    That is after `longest_wait_s`, or sooner so that every waiting address has a turn within
    `round_s`.
    """

    lull_s: float
    longest_wait_s: float
    round_s: float


PROMPT = Pace(lull_s=0.001, longest_wait_s=0.02, round_s=0.4)
LEISURELY = Pace(lull_s=0.025, longest_wait_s=0.1, round_s=2)


class Lulls(Turns):
    """Turns with a lull between each and the next."""

    def __init__(self, what: str, pace: Pace = PROMPT) -> None:
        super().__init__(what)
        self._pace = pace

    def _rest_after(self, turn_s: float) -> None:
        pace = self._pace
        wait_s = min(pace.longest_wait_s, pace.round_s / (self._waiting.addresses + 1))
        if wait_s < PROMPT.lull_s:
            asyncio.get_running_loop().call_soon(self._call_next)
        else:
            self._wait_for_lull(min(pace.lull_s, wait_s), time.monotonic() + wait_s)

    def _wait_for_lull(self, lull_s: float, until: float) -> None:
        cpu_s = time.thread_time()

        def look() -> None:
            if time.thread_time() - cpu_s < LULL_SHARE * lull_s or time.monotonic() > until:
                self._call_next()
            else:
                self._wait_for_lull(lull_s, until)

        asyncio.get_running_loop().call_later(lull_s, look)
