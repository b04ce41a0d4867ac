"""The limits and timings of starting, watching and playing games."""

from collections.abc import Callable
from dataclasses import dataclass

from jare_server.runtime.limiter import Rate

from .events import Created
from .policy import Policy, policy_of


@dataclass(slots=True)
class GameLimits:
    new_games_per_player: Rate = Rate("new games", burst=60, per_second=0.2)
    new_games_per_address: Rate = Rate("new games from this address", burst=2_000, per_second=10)
    # Open slow games are too many and too lasting to count for each address, so this bounds them.
    slow_games_per_address: Rate = Rate(
        "slow games from this address", burst=2_000, per_second=1 / 60
    )

    open_per_player: int = 200
    open_per_address: int = 10_000
    # Neighbours' abandoned games may fill an address for weeks, so anyone may have this many.
    open_always_allowed: int = 3
    open_recount_s: float = 30.0

    max_watched: int = 500

    presence_check_s: float = 1.0

    # A lost message from the bus leaves no gap if it was the last, so each watched game's last
    # seq is checked against the database this often.
    head_check_s: float = 2.0

    # A game is packed this long after its end. That is far longer than any statement may run, so
    # no append that began before the ending is still under way when the log's rows go.
    pack_after_ms: int = 30_000
    # Nothing is packed until every node of an older release has been silent for this long.
    pack_after_upgrade_ms: int = 60_000
    pack_every_s: float = 5.0
    # A log of more events than this has a transaction to itself.
    pack_alone_events: int = 1_000
    # The walk through all unpacked logs: its rest between rounds, the games in a page, its rest
    # after a page with nothing to pack, and its rest after each batch that it packs.
    walk_every_s: float = 20.0
    walk_page: int = 500
    walk_rest_s: float = 6.0
    pack_rest_s: float = 0.25

    # Gives each game its timings, such as how long a player has for the first move.
    policy_of: Callable[[Created], Policy] = policy_of
