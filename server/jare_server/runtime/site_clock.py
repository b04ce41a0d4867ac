"""The site's time, which follows the database's wall clock but never steps along with it.

Games' clocks are differences of site times, so a step would add to them, or stop them. A running
node sees a step by comparing the wall clock with its own monotonic one, and carries on as if there
had been none. The difference that this leaves is the *skew*. Each heartbeat stores it, which is
how all nodes agree on it. It is then worked off, in ways that cost no player any time.
"""

import time

from .heartbeat_queries import Beat
from .limits import RuntimeLimits
from .trouble import Trouble

# A smaller change of the wall clock is simply followed.
STEP_MS = 1_000
# While there is a skew, the site's time gains or loses one millisecond in this many.
SLEW = 100


class SiteClock:
    def __init__(self, limits: RuntimeLimits) -> None:
        self.skew_ms = 0
        """How far the site's time is ahead of the wall clock, as of the latest beat."""
        self._limits = limits
        self._offset_ms: float | None = None
        self._behind_since: float | None = None
        self._trouble = Trouble("the clock has stepped", "the site's time is the clock's again")

    def now(self) -> int:
        """Milliseconds since 1970 in the site's time, which all nodes share."""
        return int(time.monotonic() * 1000 + (self._offset_ms or 0))

    def read(self, wall_ms: int, asked: float, answered: float, last: Beat | None) -> int:
        """The site's time when the wall clock, read between two monotonic times, showed `wall_ms`.

        It is never before `last`, the latest beat of any node. It may be far after, and the
        caller must then record the gap as an outage.
        """
        if last is None:
            return wall_ms
        now = wall_ms + _slewed(last, wall_ms)
        if self._offset_ms is None:
            if last.at <= now <= last.at + self._limits.outage_ms:
                return now
            # Nobody has been playing, so the time since then can pay off a lead over the clock.
            return max(min(now, wall_ms), last.at + self._limits.outage_ms + 1)
        earliest, latest = asked * 1000 + self._offset_ms, answered * 1000 + self._offset_ms
        # Then another node has leapt, or this machine slept while the others went on.
        overtaken = last.at > latest + STEP_MS
        if not overtaken and not earliest - STEP_MS <= now <= latest + STEP_MS:
            now = round((earliest + latest) / 2)
        elif self._behind_since and asked - self._behind_since > self._limits.clock_settle_s:
            now = max(now, wall_ms)
        return max(now, last.at)

    def set(self, now: int, wall_ms: int, asked: float, answered: float) -> None:
        """Takes a reading whose beat has been committed."""
        # The offset moves only as far as this reading proves it wrong, so time stays smooth.
        least, most = now - answered * 1000 - 1, now - asked * 1000 + 1
        self._offset_ms = min(most, max(least, self._offset_ms or 0))
        before, self.skew_ms = self.skew_ms, now - wall_ms
        if self.skew_ms >= -STEP_MS:
            self._behind_since = None
        elif self._behind_since is None or abs(self.skew_ms - before) > STEP_MS:
            self._behind_since = asked
        if abs(self.skew_ms) <= STEP_MS:
            self._trouble.clear()
        else:
            way = "behind" if self.skew_ms > 0 else "ahead of"
            cause = f"the database's clock is {way} the site's time"
            self._trouble.report(cause, seconds=abs(self.skew_ms) // 1000)


def _slewed(last: Beat, wall_ms: int) -> int:
    """The last beat's skew, less what has been worked off since."""
    # Counted in whole ticks of the wall clock, so that frequent beats lose nothing to rounding.
    ticks = wall_ms // SLEW - (last.at - last.skew) // SLEW
    worked_off = min(abs(last.skew), max(0, min(ticks, STEP_MS // SLEW)))
    return last.skew - worked_off if last.skew > 0 else last.skew + worked_off
