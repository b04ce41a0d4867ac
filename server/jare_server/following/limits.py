"""The limits and timings of following."""

from dataclasses import dataclass

from jare_server.runtime.limiter import Rate


@dataclass(slots=True)
class FollowingLimits:
    max_followed: int = 200
    changes: Rate = Rate("changes to whom you follow", burst=60, per_second=1)
    # Comings and goings within this time share one message, and a reload mostly causes none.
    online_check_s: float = 5.0
