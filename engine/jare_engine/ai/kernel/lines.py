"""Questions about the board's lines, answered for whole sets of points at once."""

from jare_engine.ai.kernel.intrinsics import count_bits, lowest_bit
from jare_engine.ai.kernel.jit import inner
from jare_engine.ai.kernel.layout import MAX_LINES, Game

FIRST_SLOTS = int("001" * MAX_LINES, 2)
WHOLE_LINE = 0b111


@inner
def to_slots(game: Game, points: int) -> int:
    table = game.slots_of_byte
    slots: int = table[0, points & 255] | table[1, points >> 8 & 255] | table[2, points >> 16 & 255]
    return slots


@inner
def to_points(game: Game, slots: int) -> int:
    points = 0
    while slots:
        points |= 1 << game.point_of_slot[lowest_bit(slots)]
        slots &= slots - 1
    return points


@inner
def around(game: Game, points: int) -> int:
    """The points next to any of these."""
    table = game.neighbours_of_byte
    near: int = table[0, points & 255] | table[1, points >> 8 & 255] | table[2, points >> 16 & 255]
    return near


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
