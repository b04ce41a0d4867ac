"""The limits and timings of players' states."""

from dataclasses import dataclass

from jare_server.runtime.limiter import Rate


@dataclass(slots=True)
class StateLimits:
    repeated_watches: Rate = Rate("repeated requests for your state", burst=10, per_second=0.2)
    players_at_once: int = 250
    # How often players' games are checked for what other nodes have done, and how many of them.
    games_check_s: float = 1.0
    games_per_check: int = 2_000
