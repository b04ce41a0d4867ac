"""A board's symmetries, applied to bitboards."""

from functools import cache

import numpy as np
from numpy.typing import NDArray

from jare_engine.boards import Board


@cache
def images_of(board: Board) -> NDArray[np.int32]:
    """By symmetry, byte of a bitboard and that byte's value, where its points go."""
    moved = np.array([[*to, *range(len(to), 24)] for to in board.symmetries])
    bits = np.arange(256)[:, None] >> np.arange(8) & 1
    return np.array((1 << moved).reshape(-1, 3, 8) @ bits.T, np.int32, order="C")


def all_images(board: Board, points: int | NDArray[np.integer]) -> NDArray[np.int32]:
    """By symmetry, the image of a bitboard, or of each of an array of them."""
    images = images_of(board)
    return images[:, 0, points & 255] | images[:, 1, points >> 8 & 255] | images[:, 2, points >> 16]
