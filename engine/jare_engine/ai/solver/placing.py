"""An alpha-beta search from a placing position to the full board, whose results are stored.

Within a search, the points are only those that are empty at its root, numbered from 0.
"""

from typing import Any

import numba
import numpy as np
from numpy.typing import NDArray

from jare_engine._tables import TABLES, indexes
from jare_engine.ai.kernel.intrinsics import count_bits, lowest_bit
from jare_engine.ai.kernel.jit import cached
from jare_engine.ai.solver.symmetries import all_images
from jare_engine.ai.solver.values import BLACK, DRAW, LOSS, NOBODY, WHITE, WIN
from jare_engine.position import Position

_MAKERS = {None: NOBODY, "white": WHITE, "black": BLACK}
_NEVER = 1 << 30
_POWERS = 3 ** np.arange(16, dtype=np.int64)
_BYTES, _NUMBER = numba.uint8[::1], numba.int64


class PlacingSearch:
    """The results of a position and of those just after it, which share what is found.

    With `n` empty points it takes 3ⁿ bytes: one for each way to fill some of them.
    """

    def __init__(
        self, root: Position, classes: NDArray[np.int32], results: NDArray[np.uint8]
    ) -> None:
        """`results` has the maker's result for each of the `classes` of its full board."""
        board = root.variant.board
        everywhere = TABLES[board].everywhere
        empty = indexes(everywhere ^ root.white ^ root.black)
        whites = _fillings(root.white, empty)
        whites = whites[np.bitwise_count(whites) == root.variant.pieces]
        ends = np.empty((3, len(whites)), np.uint8)
        ends[WHITE] = results[classes.searchsorted(all_images(board, whites).min(0))]
        blacks = all_images(board, everywhere ^ whites).min(0)
        ends[BLACK] = WIN - results[classes.searchsorted(blacks)]
        remover = root.variant.no_jare_remover
        ends[NOBODY] = ends[_MAKERS[remover]] if remover else DRAW

        # Both sides try first the points that are worth most over all the full boards.
        worth = ends[[_MAKERS[root.first_jare]] if root.first_jare else [WHITE, BLACK]].sum(0)
        self._points = sorted(empty, key=lambda point: -int(worth[whites >> point & 1 == 1].sum()))
        self._ends = np.zeros((1 << len(empty), 4), np.uint8)
        self._ends[self._renumber(whites), :3] = ends.T
        self._pairs = np.full((len(empty), 2, 2), _NEVER, np.int64)
        for i, point in enumerate(self._points):
            for j, mill in enumerate(mill for mill in board.mills if mill >> point & 1):
                for side, enemy in enumerate((root.black, root.white)):
                    if not mill & enemy:
                        self._pairs[i, side, j] = self._renumber(mill ^ 1 << point)
        self._bounds = np.zeros(3 ** len(empty), np.uint8)

    def result(self, position: Position) -> int:
        """For the side to move, in the root or in a placing position that comes from it."""
        white, black = self._renumber(position.white), self._renumber(position.black)
        empty = (1 << len(self._points)) - 1 ^ white ^ black
        index = sum(3**i for i in indexes(white)) + sum(2 * 3**i for i in indexes(black))
        own, enemy = (white, black) if position.turn == "white" else (black, white)
        tables = self._ends.ravel(), self._pairs.ravel(), self._bounds
        return _search(*tables, own, enemy, empty, index, _MAKERS[position.first_jare], LOSS, WIN)

    def _renumber(self, points: Any) -> Any:
        """A bitboard, or an array of them, in the search's own numbering."""
        return sum((points >> point & 1) << i for i, point in enumerate(self._points))


def _fillings(pieces: int, empty: tuple[int, ...]) -> NDArray[np.int64]:
    """The pieces, together with each set of the empty points."""
    boards = np.array([pieces], np.int64)
    for point in empty:
        boards = np.concatenate([boards, boards | 1 << point])
    return boards


@cached(_BYTES, numba.int64[::1], _BYTES, *[_NUMBER] * 7)
def _search(
    ends: NDArray[np.uint8],
    pairs: NDArray[np.int64],
    bounds: NDArray[np.uint8],
    own: int,
    enemy: int,
    empty: int,
    index: int,
    maker: int,
    alpha: int,
    beta: int,
) -> int:
    """The result for the side to move, or a bound on it if it is not between alpha and beta."""
    if not empty:
        return int(ends[4 * own + maker])
    # The board tells whether there has been a jare, so half a byte for each maker is enough.
    shift = 4 * (maker == BLACK)
    known = int(bounds[index]) >> shift
    least, most = known & 3, WIN - (known >> 2 & 3)
    if least >= beta or least == most:
        return least
    if most <= alpha:
        return most
    alpha, beta = max(alpha, least), min(beta, most)
    side = count_bits(empty) & 1  # White places when the empty points are even.
    making = urgent = 0
    choices = empty if maker == NOBODY else 0
    while choices:
        point = lowest_bit(choices)
        choices &= choices - 1
        for line in range(4 * point, 4 * point + 2):
            ours, theirs = pairs[line + 2 * side], pairs[line + 2 - 2 * side]
            making |= (own & ours == ours) << point
            urgent |= (enemy & theirs == theirs) << point
    best, choices = LOSS, empty
    while choices and best < beta:
        point = lowest_bit(choices & making or choices & urgent or choices)
        bit = 1 << point
        choices ^= bit
        after = index + (1 + side) * _POWERS[point]
        made = WHITE + side if making & bit else maker
        low, high = WIN - beta, WIN - max(alpha, best)
        reply = _search(ends, pairs, bounds, enemy, own | bit, empty ^ bit, after, made, low, high)
        best = max(best, WIN - reply)
    if best > alpha:
        least = best
    if best < beta:
        most = best
    bounds[index] = bounds[index] & 0xF0 >> shift | (least | WIN - most << 2) << shift
    return best
