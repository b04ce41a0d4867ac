"""How strongly each level plays, and how long a move may take under a clock."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import partial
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
    """Without the network it judges by material and mobility alone: a baseline for matches."""
    oversight_percent: int = 0
    """The share of moves that it never thinks of: squared for the reply, cubed for its own move."""
    misjudgement: int = 0
    """The most by which it is wrong about a position; 100 is a piece."""
    minds_first_jare: bool = False
    """Whether it always makes or blocks a first jare that is one move away, despite its faults."""
    resigns: bool = False
    """Whether it gives up a hopeless game. The lowest levels let a learner finish."""
    places_perfectly: bool = False
    """Whether its placements and removals in Shax keep the result that the opening tables give."""


_medium_or_above = partial(Level, minds_first_jare=True, resigns=True)

LEVELS: Mapping[int, Level] = MappingProxyType(
    {
        1: Level(nodes=1, oversight_percent=88, misjudgement=400),
        2: Level(nodes=32, oversight_percent=78, misjudgement=330),
        3: Level(nodes=100, oversight_percent=66, misjudgement=228),
        4: _medium_or_above(nodes=340, oversight_percent=51, misjudgement=155),
        5: _medium_or_above(nodes=1_200, oversight_percent=33, misjudgement=100),
        6: _medium_or_above(nodes=8_000, oversight_percent=15, misjudgement=60),
        7: _medium_or_above(nodes=60_000, oversight_percent=3, misjudgement=32),
        8: _medium_or_above(nodes=None, places_perfectly=True),
    }
)
# Level 9 needs the full tables. Its search only chooses among the moves that they leave.
PERFECT = 9
PERFECT_SEARCH = Level(nodes=20_000)


def is_placing(position: Position) -> bool:
    """Whether pieces are still to be placed, or Shax's opening removals to be made."""
    return position.black_hand > 0 or position.step in ("r1", "r2")


def think_time_ms(remaining_ms: int | None, increment_ms: int, position: Position) -> int:
    """How long to think, given the mover's clock (None in an untimed game). Always at least 1."""
    if remaining_ms is None:
        return UNTIMED_THINK_MS
    # Placing decides most games, so it gets the larger shares. Sliding can go on for long.
    shares = 20 if is_placing(position) else 40
    spare_ms = remaining_ms - OVERHEAD_MS
    wanted_ms = spare_ms // shares + increment_ms * 3 // 4
    return max(1, min(wanted_ms, spare_ms // 3, MAX_THINK_MS))
