"""The limits and timings of imports, exports and pictures."""

from dataclasses import dataclass

from jare_engine.records import MAX_GAMES
from jare_server.runtime.limiter import Rate


@dataclass(slots=True)
class ArchiveLimits:
    exports: Rate = Rate("exports from this address", burst=30, per_second=0.1)
    pictures: Rate = Rate("pictures from this address", burst=200, per_second=3)

    # Waiting, on one node. One visitor may have half of the places.
    max_small_imports: int = 200
    max_large_imports: int = 16
    imports: Rate = Rate("imports", burst=60, per_second=0.5)
    kib_per_player: Rate = Rate("imported files", burst=16_384, per_second=2)
    kib_per_address: Rate = Rate("imported files from this address", burst=65_536, per_second=10)
    games_per_player: Rate = Rate("imported games", burst=4 * MAX_GAMES, per_second=0.5)
    games_per_address: Rate = Rate(
        "imported games from this address", burst=20 * MAX_GAMES, per_second=3
    )
