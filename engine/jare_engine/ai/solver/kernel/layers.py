"""How positions are numbered.

A *layer* holds every position with the same number of pieces on the board. It has a *row* for each
set of occupied points, up to symmetry. A position's *column* has a bit for each occupied point, in
reading order, which says whose piece is there. Its number is `row << pieces | column`.
A *plane* holds one bit for each position of a layer, as an array of rows of 64-bit words.
"""

from functools import cache
from math import comb
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from jare_engine.ai.kernel.intrinsics import count_bits, lowest_bit
from jare_engine.ai.kernel.jit import inner
from jare_engine.ai.solver.kernel.jit import called, compiled
from jare_engine.ai.solver.symmetries import images_of
from jare_engine.boards import Board

Words = NDArray[np.int64]
Bytes = NDArray[np.uint8]

WORD_POINTS = 6
"""A word's 64 bits tell apart the owners of this many points."""
MOST_SLIDES = 32
"""No row has more slides than the board has pairs of neighbours."""


class Geometry(NamedTuple):
    """A board, in arrays."""

    everywhere: int
    neighbours: Words
    mills: Words
    partners: Words
    """By a slide's source and target, the two points with which it would make a mill."""
    images: NDArray[np.int32]
    """By symmetry, byte of a bitboard and that byte's value, where its points go."""
    origins: Words
    """By symmetry and point, the point that goes there. Points beyond the board stay."""


class Layer(NamedTuple):
    pieces: int
    rows: Words
    """Each row's occupied points: the least of their images. They ascend."""
    symmetries: Words
    """For each row, a bit for each symmetry but the identity that leaves it as it is."""


@cache
def geometry_of(board: Board) -> Geometry:
    count = len(board.points)
    partners = np.full((32, 32), 1 << 30, np.int64)  # No piece is ever there.
    for source, target in np.ndindex(count, count):
        if board.neighbours[source] >> target & 1:
            for mill in board.mills:
                if mill >> target & 1 and not mill >> source & 1:
                    partners[source, target] = mill ^ 1 << target
    moved = np.array([[*symmetry, *range(count, 32)] for symmetry in board.symmetries], np.int64)
    return Geometry(
        (1 << count) - 1,
        np.array(board.neighbours, np.int64),
        np.array(board.mills, np.int64),
        partners,
        images_of(board),
        np.argsort(moved).astype(np.int64),
    )


def layer_of(board: Board, pieces: int) -> Layer:
    found = np.empty((2, comb(len(board.points), pieces)), np.int64)
    count = _list_rows(geometry_of(board), pieces, found[0], found[1])
    return Layer(pieces, found[0, :count].copy(), found[1, :count].copy())


def new_plane(layer: Layer) -> Words:
    return np.zeros((len(layer.rows), 1 << max(layer.pieces - WORD_POINTS, 0)), np.int64)


def pack(flags: NDArray[np.bool_] | Bytes) -> Words:
    """The words that have a bit for each flag."""
    return np.packbits(flags, bitorder="little").view(np.int64)


def unpack(words: Words) -> Bytes:
    """A 0 or a 1 for each bit, in rows if the words are."""
    return np.unpackbits(words.view(np.uint8), axis=-1, bitorder="little")


def owned_counts(pieces: int) -> Bytes:
    """For each column, how many pieces belong to the side whose bits are set."""
    return np.bitwise_count(np.arange(1 << pieces, dtype=np.uint32))


@inner
def image(geometry: Geometry, symmetry: int, points: int) -> int:
    images = geometry.images
    low, middle, high = points & 255, points >> 8 & 255, points >> 16 & 255
    symmetry &= 15  # This tells the compiler that it is not negative.
    moved: int = images[symmetry, 0, low] | images[symmetry, 1, middle] | images[symmetry, 2, high]
    return moved


@called
def locate(geometry: Geometry, rows: Words, occupied: int) -> tuple[int, int]:
    """The row of these occupied points, and a symmetry that takes them to it."""
    least = occupied << 4
    for symmetry in range(1, len(geometry.images)):
        least = min(least, image(geometry, symmetry, occupied) << 4 | symmetry)
    row, span = 0, len(rows)
    while span > 1:
        half = span >> 1
        row += half * (rows[row + half] <= least >> 4)
        span -= half
    return row, least & 15


@compiled
def _list_rows(geometry: Geometry, pieces: int, rows: Words, symmetries: Words) -> int:
    count, occupied = 0, (1 << pieces) - 1
    while occupied <= geometry.everywhere:
        kept = 0
        for symmetry in range(1, len(geometry.images)):
            moved = image(geometry, symmetry, occupied)
            if moved < occupied:
                break
            kept |= (moved == occupied) << symmetry
        else:
            rows[count], symmetries[count] = occupied, kept
            count += 1
        if not occupied:
            break
        # The next larger number with as many bits.
        carried = occupied + (occupied & -occupied)
        occupied = carried | (1 << pieces - count_bits(carried)) - 1
    return count


@compiled
def list_slides(geometry: Geometry, layer: Layer, slides: Words, first: int, last: int) -> None:
    """For each row, pack every way from an occupied point to an empty one. A 0 ends the list."""
    for row in range(first, last):
        occupied, count = layer.rows[row], 0
        sources = occupied
        while sources:
            source = lowest_bit(sources)
            sources &= sources - 1
            targets = geometry.neighbours[source] & ~occupied
            while targets:
                target = lowest_bit(targets)
                targets &= targets - 1
                after, symmetry = locate(geometry, layer.rows, occupied ^ 1 << source ^ 1 << target)
                place = layer.rows[after] << 20 | after
                slides[row, count] = place << 14 | symmetry << 10 | target << 5 | source
                count += 1


@inner
def read_slide(slide: int) -> tuple[int, int, int, int, int]:
    """Its source and target, the symmetry that leads to a row, that row, and the row's points."""
    return slide & 31, slide >> 5 & 31, slide >> 10 & 15, slide >> 14 & 0xFFFFF, slide >> 34
