"""Counts what players and addresses do against their limits. Each node counts for itself."""

import math
import time
from collections import OrderedDict
from typing import NamedTuple

from jare_server.errors import ErrorCode, Refused

# Past this, the least recently used allowance is forgotten, which only ever forgives.
MAX_BUCKETS = 200_000


class Rate(NamedTuple):
    """`burst` at once, refilled at `per_second`. `what` is a plural noun for the refusal."""

    what: str
    burst: int
    per_second: float

    def refusal(self, wait_ms: int) -> Refused:
        message = f"Too many {self.what}. Try again in {math.ceil(wait_ms / 1000)} s."
        return Refused("rate_limited", message, retry_after_ms=wait_ms)


class Bucket:
    __slots__ = ("_at", "_left", "_rate")

    def __init__(self, rate: Rate) -> None:
        self._rate, self._left, self._at = rate, float(rate.burst), time.monotonic()

    def spend(self, cost: float = 1) -> None:
        """Raises `Refused` when the allowance is used up."""
        rate, now = self._rate, time.monotonic()
        self._left = min(rate.burst, self._left + (now - self._at) * rate.per_second)
        self._at = now
        if self._left < cost:
            raise rate.refusal(math.ceil(1000 * (cost - self._left) / rate.per_second))
        self._left -= cost


class Limiter:
    def __init__(self, *, enabled: bool) -> None:
        self.enabled = enabled
        self._buckets: OrderedDict[tuple[Rate, str], Bucket] = OrderedDict()

    def spend(self, rate: Rate, who: str, cost: float = 1) -> None:
        """Counts against the allowance of a player or an address. Raises `Refused` past it."""
        if not self.enabled:
            return
        key = (rate, who)
        bucket = self._buckets.setdefault(key, Bucket(rate))
        self._buckets.move_to_end(key)
        if len(self._buckets) > MAX_BUCKETS:
            self._buckets.popitem(last=False)
        bucket.spend(cost)

    def cap(
        self, count: int, most: int, code: ErrorCode, what: str, *, cause: str | None = None
    ) -> None:
        """Refuses one more of something when there are `most` already."""
        if self.enabled and count >= most:
            raise Refused(code, f"The limit is {most} {what}.", cause=cause)
