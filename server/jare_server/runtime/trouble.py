"""Tells the operator why something is failing, without flooding the log."""

import math
import time
from collections import deque
from collections.abc import Callable

import structlog

log = structlog.get_logger()

# A cause that lasts is logged again this often, and no more than MAX_LINES are logged in that time.
REPEAT_S = 60.0
MAX_LINES = 5


class Trouble:
    """One thing that can fail and that an operator must act on, such as the link to Redis.

    Call `report` at every failure, however often that is, and `clear` at every success. The log
    gets a warning named `event` for each new cause, and `recovered` when the trouble is over.
    `active` is for a gauge. Where one success proves nothing, give `lasts_s` in place of calling
    `clear`: the trouble is then active for that long after each failure.
    """

    def __init__(
        self,
        event: str,
        recovered: str | None = None,
        *,
        lasts_s: float = math.inf,
        clock: Callable[[], float] = time.monotonic,
    ) -> None:
        self._event = event
        self._recovered = recovered
        self._lasts_s = lasts_s
        self._clock = clock
        self._active_until = -math.inf
        self._unlogged = 0
        self._line_times: deque[float] = deque(maxlen=MAX_LINES)
        # The latest lines' causes, and when each was logged. Emptied when the trouble clears.
        self._causes: deque[tuple[str, float]] = deque(maxlen=MAX_LINES)

    @property
    def active(self) -> bool:
        return self._clock() < self._active_until

    def report(self, cause: str, **details: object) -> None:
        """Notes a failure. `cause` and `details` may be logged, so they must hold no secret.

        A line's `times` counts the failures since the line before, this one included.
        """
        now = self._clock()
        self._active_until = now + self._lasts_s
        self._unlogged += 1
        recently = now - REPEAT_S
        repeated = any(known == cause and at > recently for known, at in self._causes)
        flooding = len(self._line_times) == MAX_LINES and self._line_times[0] > recently
        if repeated or flooding:
            return
        log.warning(self._event, cause=cause, times=self._unlogged, **details)
        self._unlogged = 0
        self._line_times.append(now)
        self._causes.append((cause, now))

    def clear(self) -> None:
        """Notes a success. The recovery is logged only if the failure was."""
        self._active_until = -math.inf
        if self._causes and self._recovered:
            log.info(self._recovered)
        self._causes.clear()


def cause_of(error: BaseException) -> str:
    """An error's own words on one line. Its `repr` would not do: some libraries leave them out."""
    while isinstance(error, BaseExceptionGroup):
        error = error.exceptions[0]
    if words := str(error).partition("\n")[0]:
        return words
    return "no answer in time" if isinstance(error, TimeoutError) else type(error).__name__
