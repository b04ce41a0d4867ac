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

    # Gives each game its timings, such as how long a player has for the first move.
    policy_of: Callable[[Created], Policy] = policy_of
