"""Questions about the board's lines, answered for whole sets of points at once."""

from typing import Any

from jare_engine.ai.kernel.intrinsics import count_bits
from jare_engine.ai.kernel.jit import inner
from jare_engine.ai.kernel.layout import MAX_LINES, Game

FIRST_SLOTS = int("001" * MAX_LINES, 2)
WHOLE_LINE = 0b111


@inner
def look_up(table: Any, members: int) -> int:
    """The union of the members' images, from a table made by `encoding.union_table`."""
    union = 0
    for byte in range(len(table)):
        union |= table[byte, members >> 8 * byte & 255]
    return union


@inner
def to_slots(game: Game, points: int) -> int:
    return look_up(game.to_slots, points)


@inner
def to_points(game: Game, slots: int) -> int:
    points = look_up(game.to_points[:6], slots)
    # Six bytes hold 16 lines, and only the board with diagonals has more.
    return points | look_up(game.to_points[6:], slots >> 48) if slots >> 48 else points


@inner
def around(game: Game, points: int) -> int:
    """The points next to any of these."""
    return look_up(game.around, points)


@inner
def entrances(game: Game, points: int) -> int:
    """The slots that a piece on one of these points can slide into from outside their line."""
    return look_up(game.entrances, points)


@inner
def mills(own: int) -> int:
    """The slots of the lines that `own` fills."""
    return (own & own >> 1 & own >> 2 & FIRST_SLOTS) * WHOLE_LINE


@inner
def gaps(own: int, empty: int) -> int:
    """The empty slots whose line `own` otherwise fills."""
    two_held = (own & own >> 1 | own & own >> 2 | own >> 1 & own >> 2) & FIRST_SLOTS
    return two_held * WHOLE_LINE & empty


@inner
def lines_through(slots: int) -> int:
    return ((slots | slots >> 1 | slots >> 2) & FIRST_SLOTS) * WHOLE_LINE


@inner
def count_slides(own: int, empty: int) -> int:
    not_last = FIRST_SLOTS * 0b011
    return count_bits((own & empty >> 1 | empty & own >> 1) & not_last)
