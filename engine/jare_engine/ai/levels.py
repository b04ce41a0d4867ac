"""How strongly each level plays, and how long a move may take under a clock."""

from collections.abc import Mapping
from dataclasses import dataclass
from types import MappingProxyType

from jare_engine import Position

MAX_THINK_MS = 3_000
UNTIMED_THINK_MS = 1_500
# Kept back on every move, for the answer to reach the referee.
OVERHEAD_MS = 100


@dataclass(frozen=True, slots=True, kw_only=True)
class Level:
    """A level's faults are steady ones: it looks less far, misses moves and misjudges."""

    nodes: int | None
    """With None, only time limits the search."""
    learned: bool = True
    """Whether it judges with the network, or by material and mobility alone."""
    oversight_percent: int = 0
    """The share of moves that it never thinks of; half as many of its own next moves."""
    misjudgement: int = 0
    """The most by which it is wrong about a position; 100 is a piece."""


LEVELS: Mapping[int, Level] = MappingProxyType(
    {
        1: Level(nodes=1, learned=False, oversight_percent=90, misjudgement=300),
        2: Level(nodes=40, learned=False, oversight_percent=50, misjudgement=100),
        3: Level(nodes=200, learned=False, oversight_percent=25, misjudgement=50),
        4: Level(nodes=1_000, learned=False, oversight_percent=10, misjudgement=25),
        5: Level(nodes=2_000, oversight_percent=5, misjudgement=50),
        6: Level(nodes=5_000, misjudgement=25),
        7: Level(nodes=30_000, misjudgement=5),
        8: Level(nodes=None),
    }
)


def think_time_ms(remaining_ms: int | None, increment_ms: int, position: Position) -> int:
    """How long to think, given the mover's clock (None in an untimed game). Always at least 1."""
    if remaining_ms is None:
        return UNTIMED_THINK_MS
    # Placing decides most games, so it gets the larger shares. Sliding can go on for long.
    placing = position.black_hand > 0 or position.step in ("r1", "r2")
    shares = 20 if placing else 40
    spare_ms = remaining_ms - OVERHEAD_MS
    wanted_ms = spare_ms // shares + increment_ms * 3 // 4
    return max(1, min(wanted_ms, spare_ms // 3, MAX_THINK_MS))
