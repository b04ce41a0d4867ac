"""Moves made in all the positions of a row at once.

A row of a plane is the truth table of a function with a variable for each occupied point. After a
given move, all its positions lie in one other row, whose table has the same variables in another
order. So looking one move ahead is reordering a table's variables, which takes whole words.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from jare_engine.ai.kernel.intrinsics import count_bits, lowest_bit
from jare_engine.ai.kernel.jit import inner
from jare_engine.ai.solver.kernel.jit import (
    called,
    compiled,
    deposit_bits,
    extract_bits,
    prefetch_item,
    reverse_bits,
)
from jare_engine.ai.solver.kernel.layers import (
    WORD_POINTS,
    Geometry,
    Layer,
    Words,
    locate,
    read_slide,
)

# For each variable that lies within a word, the bits in which it is 1.
_ONES = np.array(
    [sum(1 << bit for bit in range(64) if bit >> slot & 1) for slot in range(WORD_POINTS)],
    np.uint64,
).view(np.int64)
_MOST_WORDS = 1 << 24 - WORD_POINTS


class Scratch(NamedTuple):
    """One thread's working memory."""

    table: Words
    total: Words
    places: NDArray[np.uint32]
    slots: Words
    """Which point each variable of `table` stands for."""
    strides: Words
    """For each point, how many words apart its two values are in the row being read."""


def new_scratch() -> Scratch:
    table, total = np.empty((2, _MOST_WORDS), np.int64)
    slots, strides = np.zeros((2, 32), np.int64)
    return Scratch(table, total, np.empty(_MOST_WORDS, np.uint32), slots, strides)


@inner
def _padded(points: int) -> int:
    """With points beyond the board added, if these are too few to fill a word."""
    return points | (1 << max(WORD_POINTS - count_bits(points), 0)) - 1 << 24


@inner
def _stride(points: int, point: int) -> int:
    return extract_bits(1 << point, points) >> WORD_POINTS


@inner
def _double(places: NDArray[np.uint32], count: int, stride: int) -> None:
    upper = places[count:]
    for i in range(count):
        upper[i] = places[i] + stride


@inner
def _bring_into_words(table: Words, slots: Words, first: int, count: int, wanted: int) -> None:
    """Swap the variables from `first` on with the unwanted ones that lie within words."""
    for outer in range(first, count):
        slot = count_bits(wanted & (1 << slots[outer]) - 1)  # Its own place, if that is free.
        if wanted >> slots[slot] & 1:
            slot = 0
            while wanted >> slots[slot] & 1:
                slot += 1
        slots[slot], slots[outer] = slots[outer], slots[slot]
        half, shift, zeros = 1 << outer - WORD_POINTS, 1 << slot, ~_ONES[slot]
        for start in range(0, len(table), 2 * half):
            lower, upper = table[start:], table[start + half :]
            for i in range(half):
                low, high = lower[i], upper[i]
                change = (low >> shift ^ high) & zeros
                lower[i], upper[i] = low ^ change << shift, high ^ change


@inner
def _sort_within_words(table: Words, slots: Words) -> None:
    for slot in range(WORD_POINTS - 1):
        least = slot
        for other in range(slot + 1, WORD_POINTS):
            if slots[other] < slots[least]:
                least = other
        if least != slot:
            slots[slot], slots[least] = slots[least], slots[slot]
            shift, mask = (1 << least) - (1 << slot), _ONES[slot] & ~_ONES[least]
            for i in range(len(table)):
                change = (table[i] >> shift ^ table[i]) & mask
                table[i] ^= change | change << shift


@called
def _merge(
    total: Words,
    points: int,
    row: Words,
    row_points: int,
    origins: Words,
    flip: int,
    move: tuple[int, int, int, int, int],
    scratch: Scratch,
) -> None:
    """OR `row ^ flip` into `total`, a table over `points`, wherever a move is possible.

    `origins` says which of our points each of `row_points` is. The move concerns the piece that is
    on `point` here and on `arrival` there, which must have the bit `owner`. If `quiet` is 0, the
    points `pair` must both have the bit 0; if it is -1, they must not.
    """
    point, arrival, owner, pair, quiet = move
    slots, strides, places = scratch.slots, scratch.strides, scratch.places
    points, row_points = _padded(points), _padded(row_points)

    # 1. Choose an order for the variables: those within words, those that stay outside, and those
    # that must come in. A variable that the row lacks has stride 0.
    strides[:] = 0
    inside = everyone = 0
    for slot in range(count_bits(row_points)):
        name = origins[lowest_bit(row_points)]
        row_points &= row_points - 1
        name = point if name == arrival else name
        everyone |= 1 << name
        if slot < WORD_POINTS:
            slots[slot] = name
            inside = everyone
        else:
            strides[name] = 1 << slot - WORD_POINTS
    wanted = deposit_bits((1 << WORD_POINTS) - 1, points)
    outside = (everyone | points) & ~inside & ~wanted
    # If the moved piece's variable stays outside, only half of the words matter.
    halved = outside >> point & 1
    outside &= ~(1 << point)
    skip = halved * strides[point] & ~7
    for i in range(0, len(row), 8):
        if i & skip == owner * skip:
            prefetch_item(row, i)
    count = WORD_POINTS
    places[0] = halved * owner * strides[point]
    for group in (outside, wanted & ~inside):
        while group:
            slots[count] = lowest_bit(group)
            group &= group - 1
            _double(places, 1 << count - WORD_POINTS, strides[slots[count]])
            count += 1

    # 2. Read the row in that order, and bring the variables within words into ours.
    table = scratch.table[: 1 << count - WORD_POINTS]
    for i in range(len(table)):
        table[i] = row[places[i]]
    _bring_into_words(table, slots, WORD_POINTS + count_bits(outside), count, wanted)
    _sort_within_words(table, slots)

    # 3. Keep the positions that allow the move, and put each word in its place.
    owned, owned_at, paired, paired_at = -1, 0, -1 if pair else 0, 0
    places[0] = halved * owner * _stride(points, point)
    for slot in range(WORD_POINTS):
        if slots[slot] == point:
            owned = _ONES[slot] ^ owner - 1
        if pair >> slots[slot] & 1:
            paired &= ~_ONES[slot]
    for slot in range(WORD_POINTS, count):
        bit = 1 << slot - WORD_POINTS
        owned_at |= bit * (slots[slot] == point)
        paired_at |= bit * (pair >> slots[slot] & 1)
        _double(places, bit, _stride(points, slots[slot]))
    for i in range(len(table)):
        allowed = owned if i & owned_at == owner * owned_at else 0
        table[i] = (table[i] ^ flip) & allowed & ((0 if i & paired_at else paired) ^ quiet)
    for i in range(len(table)):
        total[places[i]] |= table[i]


@compiled
def sweep_slides(
    geometry: Geometry,
    layer: Layer,
    slides: Words,
    plane: Words,
    flip: int,
    quiet: int,
    found: Words,
    scratch: Scratch,
    first: int,
    last: int,
) -> None:
    """Find the positions with a slide into `plane ^ flip`. The side to move has the bits 1.

    With `quiet` -1 only slides that make no mill count, and with 0 only those that make one.
    """
    total = scratch.total[: found.shape[1]]
    for row in range(first, last):
        occupied = layer.rows[row]
        total[:] = 0
        for slide in slides[row]:
            if not slide:
                break
            source, target, symmetry, after, points = read_slide(slide)
            pair = geometry.partners[source, target]
            pair = pair if pair & occupied == pair else 0
            if pair or quiet:
                move = source, target, np.int64(0), pair, quiet
                origins = geometry.origins[symmetry]
                _merge(total, occupied, plane[after], points, origins, flip, move, scratch)  # type: ignore[arg-type]
        # So far the mover had the bits 0. Exchanging the sides reverses a table.
        for i in range(len(total)):
            found[row, i] = reverse_bits(total[len(total) - 1 - i])


@compiled
def sweep_pieces(
    geometry: Geometry,
    layer: Layer,
    other: Layer,
    plane: Words,
    flip: int,
    owner: int,
    found: Words,
    scratch: Scratch,
    first: int,
    last: int,
) -> None:
    """Find the positions that are one piece of `owner`'s away from `plane ^ flip`.

    The plane belongs to `other`, the next layer up or down. The sides keep their bits.
    """
    for row in range(first, last):
        occupied = layer.rows[row]
        choices = occupied if other.pieces < layer.pieces else geometry.everywhere ^ occupied
        total = found[row]
        total[:] = 0
        while choices:
            point = lowest_bit(choices)
            choices &= choices - 1
            after, symmetry = locate(geometry, other.rows, occupied ^ 1 << point)
            move = point, point, owner, np.int64(0), np.int64(-1)
            points, origins = other.rows[after], geometry.origins[symmetry]
            _merge(total, occupied, plane[after], points, origins, flip, move, scratch)  # type: ignore[arg-type]


@compiled
def find_mills(
    geometry: Geometry, layer: Layer, owner: int, found: Words, first: int, last: int
) -> None:
    """Add to `found` the positions in which the side with the bits `owner` has a mill."""
    for row in range(first, last):
        words = found[row]
        for mill in geometry.mills:
            if layer.rows[row] & mill == mill:
                variables = extract_bits(mill, layer.rows[row])
                bits, outer = -1, variables >> WORD_POINTS
                for slot in range(WORD_POINTS):
                    if variables >> slot & 1:
                        bits &= _ONES[slot] ^ owner - 1
                for i in range(len(words)):
                    words[i] |= bits if i & outer == owner * outer else 0
