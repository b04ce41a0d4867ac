"""The limits and timings of the computer's seat."""

from dataclasses import dataclass

from jare_server.runtime.limiter import Rate


@dataclass(slots=True)
class ComputerLimits:
    # Long enough for the eye to follow the player's own move first.
    least_delay_ms: int = 450
    # How long a node without the full tables leaves a turn of level 9 to the others.
    tables_wait_ms: int = 15_000
    hints: Rate = Rate("hints", burst=20, per_second=0.5)
