"""Holding stored values against their successors, by playing each move forwards.

The solver goes backwards, and shares none of this code for moves or for finding a position's row.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from jare_engine.ai.kernel.intrinsics import count_bits, lowest_bit
from jare_engine.ai.kernel.jit import inner
from jare_engine.ai.solver.kernel.jit import called, compiled, deposit_bits, extract_bits
from jare_engine.ai.solver.values import FEWEST

DRAWN = 128
"""A *score* is 255 less the distance for a win, this for a draw, and 1 more than it for a loss."""
_NO_MOVE = 0
NEAR_POINTS = 7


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


class Work(NamedTuple):
    """One thread's working memory."""

    best: NDArray[np.uint8]
    """For each column of a row, the score of its best move so far."""
    flips: NDArray[np.int64]
    """One for each point."""
    near: NDArray[np.int64]
    """One for each set of the first `NEAR_POINTS` flips. The first stays 0."""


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


@called
def _play(
    rules: Rules,
    values: NDArray[np.uint8],
    work: Work,
    occupied: int,
    after: int,
    ours: int,
    theirs: int,
    victim: int,
) -> None:
    """Make a move in each position where we hold `ours`, and the enemy `theirs` and `victim`.

    A *link* is a successor's column, times 2³², plus that of the position. Giving one more point
    to the enemy flips one bit of each. Successors are read in order, which memory serves fastest.
    """
    row, images, points = _row(rules, values, after)
    scores = rules.after_capture if victim else rules.after_slide
    best, flips, near = work
    free = occupied & ~(ours | theirs | victim)
    count, free_image = count_bits(free), _image(images, free)
    while free:
        point = free & -free
        free ^= point
        image = _image(images, point)
        flip = extract_bits(image, points) << 32 | extract_bits(point, occupied)
        flips[count_bits(free_image & image - 1)] = flip
    low = min(count, NEAR_POINTS)
    for bit in range(low):
        for i in range(1 << bit):
            near[1 << bit | i] = near[i] ^ flips[bit]
    far = extract_bits(_image(images, theirs), points) << 32
    far |= extract_bits(~(theirs | victim), occupied)
    for step in range(1 << count - low):
        for bit in range(lowest_bit(step) + 1 if step else 0):
            far ^= flips[low + bit]
        for flip in near[: 1 << low]:
            link = far ^ flip
            column, score = np.uint32(link), scores[row[np.uint32(link >> 32)]]
            best[column] = max(best[column], score)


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
    work: Work,
    first: int,
    last: int,
) -> int:
    """The number of the first position in these rows that its successors contradict, or -1."""
    best = work.best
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
                # The slide is quiet if the enemy has one of the pair, or else the other.
                one = pair & -pair
                _play(rules, values, work, occupied, after, piece, one, nothing)
                if pair:
                    _play(rules, values, work, occupied, after, piece | one, pair ^ one, nothing)
                victims = occupied ^ piece ^ pair if pair else 0
                while victims:
                    victim = victims & -victims
                    victims ^= victim
                    left = after ^ victim
                    _play(rules, below, work, occupied, left, piece | pair, nothing, victim)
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
