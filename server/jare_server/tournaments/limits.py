"""The limits and timings of tournaments."""

from dataclasses import dataclass

from jare_server.runtime.limiter import Rate
from jare_server.vocabulary import MINUTE_MS, SECOND_MS


@dataclass(slots=True)
class TournamentLimits:
    changes_per_organiser: Rate = Rate("changes to tournaments", burst=60, per_second=1 / 60)
    entries_per_player: Rate = Rate("joins and withdrawals", burst=60, per_second=0.2)
    downloads_per_address: Rate = Rate("downloads of tournaments", burst=200, per_second=0.5)
    watches_per_address: Rate = Rate("visits to tournaments", burst=5_000, per_second=50)
    open_per_organiser: int = 20

    reminder_ms: int = 10 * MINUTE_MS
    # How often a running arena scores and pairs.
    arena_step_ms: int = SECOND_MS
    # A league is looked at when one of its games ends, and this often in case that node died.
    league_step_ms: int = MINUTE_MS
    # How often a node looks for tournaments that the bus has not told it of.
    poll_s: float = 5.0
    # How long a player may look at a result before the next pairing.
    rest_ms: int = 2 * SECOND_MS
    # How long two who have just met wait for another opponent, if one may come.
    repeat_wait_ms: int = 10 * SECOND_MS
    # The most players that one transaction pairs, and the most games that it scores.
    at_once: int = 250
    league_games_at_once: int = 3
    # The rest between two updates to a tournament's viewers.
    feed_s: float = 2.0
