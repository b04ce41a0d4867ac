"""Starts work in the event loop's lulls, so that a burst of it does not hold up moves.

A move needs several passes of the loop, and each pass takes a step of every request that has
begun. So requests begin one at a time, each when the node has had a moment with little to do.
"""

import asyncio
import time

from .turns import Turns

# A lull is this long a time in which the loop used less than this much CPU.
LULL_S, LULL_CPU_S = 0.001, 0.000_3
# A node with no lulls still goes on: after this long, or sooner so that every waiting address
# has a turn within `ROUND_S`.
LONGEST_WAIT_S = 0.02
ROUND_S = 0.4


class Lulls(Turns):
    """Turns with a lull between each and the next."""

    def _rest_after(self, turn_s: float) -> None:
        wait_s = min(LONGEST_WAIT_S, ROUND_S / (self._waiting.addresses + 1))
        if wait_s < LULL_S:
            asyncio.get_running_loop().call_soon(self._call_next)
        else:
            self._wait_for_lull(time.monotonic() + wait_s)

    def _wait_for_lull(self, until: float) -> None:
        cpu_s = time.thread_time()

        def look() -> None:
            if time.thread_time() - cpu_s < LULL_CPU_S or time.monotonic() > until:
                self._call_next()
            else:
                self._wait_for_lull(until)

        asyncio.get_running_loop().call_later(LULL_S, look)
