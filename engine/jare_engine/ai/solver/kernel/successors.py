"""Holding stored values against their successors, by playing each move forwards.

The solver goes backwards, and shares none of this code for moves or for finding a position's row.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from jare_engine.ai.kernel.intrinsics import count_bits, lowest_bit
from jare_engine.ai.kernel.jit import inner
from jare_engine.ai.solver.kernel.jit import compiled, deposit_bits, extract_bits
from jare_engine.ai.solver.values import FEWEST

DRAWN = 128
"""A *score* is 255 less the distance for a win, this for a draw, and 1 more than it for a loss."""
_NO_MOVE = 0


class Rules(NamedTuple):
    neighbours: NDArray[np.int64]
    mills: NDArray[np.int64]
    images: NDArray[np.int32]
    places: NDArray[np.int32]
    """For each set of occupied points, 16 times its row, plus a symmetry that takes it there."""
    most: int
    """Pieces that a side can have."""
    stuck: int
    """The score of a blocked side that cannot be freed."""
    stored: NDArray[np.uint8]
    """The score of each stored byte."""
    after_slide: NDArray[np.uint8]
    """The score of a quiet slide that leads to each stored byte."""
    after_capture: NDArray[np.uint8]
    after_freeing: NDArray[np.uint8]
    """For the side that is freed."""


@inner
def _image(images: NDArray[np.int32], points: int) -> int:
    low, middle, high = points & 255, points >> 8 & 255, points >> 16 & 255
    moved: int = images[0, low] | images[1, middle] | images[2, high]
    return moved


@inner
def _row(
    rules: Rules, values: NDArray[np.uint8], occupied: int
) -> tuple[NDArray[np.uint8], NDArray[np.int32], int]:
    """The values from the start of a row on, the symmetry that leads there, and its points."""
    place = rules.places[occupied]
    images = rules.images[place & 15]
    return values[place >> 4 << count_bits(occupied) :], images, _image(images, occupied)


@inner
def _play(
    rules: Rules,
    values: NDArray[np.uint8],
    best: NDArray[np.uint8],
    occupied: int,
    after: int,
    ours: int,
    victim: int,
    pair: int,
) -> None:
    """Make a move in each position where we hold `ours`, but not `victim`, nor all of `pair`."""
    row, images, points = _row(rules, values, after)
    scores = rules.after_capture if victim else rules.after_slide
    free = enemy = occupied & ~ours & ~victim
    while True:
        if enemy & pair or not pair:
            score = scores[row[np.uint64(extract_bits(_image(images, enemy), points))]]
            if count_bits(enemy) < FEWEST:
                score = 254
            column = np.uint64(extract_bits(~(enemy | victim), occupied))
            best[column] = max(best[column], score)
        if not enemy:
            return
        enemy = enemy - 1 & free


@inner
def _blocked_score(rules: Rules, values: NDArray[np.uint8], occupied: int, own: int) -> int:
    worst = 256
    for source in range(len(rules.neighbours)):
        if (occupied ^ own) >> source & 1 and rules.neighbours[source] & own:
            targets = rules.neighbours[source] & ~occupied
            while targets:
                after = occupied ^ 1 << source ^ 1 << lowest_bit(targets)
                targets &= targets - 1
                row, images, points = _row(rules, values, after)
                value = row[extract_bits(_image(images, own), points)]
                worst = min(worst, rules.after_freeing[value])
    return rules.stuck if worst == 256 else worst


@compiled
def find_wrong_value(
    rules: Rules,
    rows: NDArray[np.int32],
    values: NDArray[np.uint8],
    below: NDArray[np.uint8],
    best: NDArray[np.uint8],
    first: int,
    last: int,
) -> int:
    """The number of the first position in these rows that its successors contradict, or -1."""
    nothing = first & 0  # For a literal 0, Numba would compile `_play` once more.
    for row in range(first, last):
        occupied = rows[row] + 0  # As 64 bits.
        pieces = count_bits(occupied)
        best[:] = _NO_MOVE
        for source in range(len(rules.neighbours)):
            targets = rules.neighbours[source] & ~occupied if occupied >> source & 1 else 0
            while targets:
                target, piece = targets & -targets, 1 << source
                targets ^= target
                after, pair = occupied ^ piece ^ target, nothing
                for mill in rules.mills:
                    if mill & target and mill & after == mill:
                        pair = mill ^ target
                _play(rules, values, best, occupied, after, piece, nothing, pair)
                victims = occupied ^ piece ^ pair if pair else 0
                while victims:
                    victim = victims & -victims
                    victims ^= victim
                    left = after ^ victim
                    _play(rules, below, best, occupied, left, piece | pair, victim, nothing)
        for column in range(1 << pieces):
            own = count_bits(column)
            score = best[column] + 0
            if min(own, pieces - own) < FEWEST or max(own, pieces - own) > rules.most:
                score = DRAWN
            elif score == _NO_MOVE:
                score = _blocked_score(rules, values, occupied, deposit_bits(column, occupied))
            if score != rules.stored[values[row << pieces | column]]:
                return row << pieces | column
    return -1
