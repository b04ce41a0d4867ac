"""How often puzzles may be fetched, and results sent."""

from dataclasses import dataclass

from jare_server.runtime.limiter import Rate


@dataclass(slots=True)
class PuzzleLimits:
    packs: Rate = Rate("packs of puzzles", burst=300, per_second=2)
    pictures: Rate = Rate("pictures of puzzles", burst=60, per_second=1)
    uploads: Rate = Rate("uploads of puzzle results", burst=60, per_second=1)
