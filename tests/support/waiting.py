"""Wait for a condition instead of sleeping."""

import asyncio
import inspect
import time
from collections.abc import Callable
from typing import Any

# Generous, because it is only ever reached by a failing test or on a crowded machine.
TIMEOUT_S = 15.0


async def eventually(condition: Callable[[], Any], *, timeout_s: float = TIMEOUT_S) -> Any:
    """Call `condition`, plain or async, until it gives something true, and return that."""
    deadline = time.monotonic() + timeout_s
    while True:
        result = condition()
        if inspect.isawaitable(result):
            result = await result
        if result:
            return result
        if time.monotonic() > deadline:
            raise AssertionError(f"Still {result!r} after {timeout_s} s: {condition}")
        await asyncio.sleep(0.02)
