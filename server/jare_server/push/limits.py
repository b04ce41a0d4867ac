"""The limits and timings of Web Push."""

from dataclasses import dataclass

from jare_server.runtime.limiter import Rate
from jare_server.vocabulary import MINUTE_MS, SECOND_MS


@dataclass(slots=True)
class PushLimits:
    changes_per_player: Rate = Rate("changes to notifications", burst=60, per_second=0.5)
    devices_per_player: int = 10

    # A notification that is read or withdrawn within this time is never pushed.
    delay_ms: int = 2 * SECOND_MS
    # Long enough for the socket of a phone that has lost its link to be closed.
    look_again_ms: int = 2 * MINUTE_MS
    requests_at_once: int = 64
    # Four of the five default services can stall, and leave the fifth its full share.
    requests_to_a_service: int = 12
    request_s: float = 10.0
    most_tries: int = 6
    # Each further wait is four times the one before.
    first_retry_ms: int = 15 * SECOND_MS
