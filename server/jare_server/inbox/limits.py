"""The limits and timings of the inbox."""

from dataclasses import dataclass

from jare_server.runtime.limiter import Rate
from jare_server.vocabulary import DAY_MS


@dataclass(slots=True)
class InboxLimits:
    readings_per_player: Rate = Rate("requests to mark as read", burst=300, per_second=2)
    # The most that a list or a player's state has. It leaves five for each of 200 open games.
    listed: int = 1_000
    # Longer than any turn, with all the time that can be given.
    kept_ms: int = 60 * DAY_MS
    clearing_batch: int = 500
