"""The limits and timings of seeks and challenges."""

from dataclasses import dataclass

from jare_server.runtime.limiter import Rate
from jare_server.vocabulary import DAY_MS, MINUTE_MS


@dataclass(slots=True)
class MatchmakingLimits:
    seeks_per_player: Rate = Rate("seeks", burst=30, per_second=0.5)
    seeks_per_address: Rate = Rate("seeks from this address", burst=2_000, per_second=20)

    # A round of more, as when everyone seeks again after a restart, would hold up moves.
    seeks_on_the_loop: int = 200
    # How many seeks one transaction posts, withdraws or pairs.
    seeks_at_once: int = 250

    slow_seek_open_ms: int = 14 * DAY_MS
    slow_seeks_of_a_player: int = 10
    # How often, and for how many at a time, waiting slow seeks look for an opponent again.
    slow_pairing_s: float = 30.0
    slow_seeks_at_once: int = 20
    # Such a look does not pair two players who began a slow game together more recently than this.
    slow_repeat_after_ms: int = 3 * DAY_MS
    slow_seeks_per_address: Rate = Rate(
        "slow seeks from this address", burst=2_000, per_second=1 / 60
    )

    challenge_open_ms: int = 20 * MINUTE_MS
    slow_challenge_open_ms: int = 7 * DAY_MS
    challenges_from_a_player: int = 10
    challenges_to_a_player: int = 50
    challenges_per_player: Rate = Rate("challenges", burst=20, per_second=0.1)
    challenges_per_address: Rate = Rate("challenges from this address", burst=1_000, per_second=5)
    setting_changes: Rate = Rate("changes of who may challenge you", burst=20, per_second=0.1)
