"""Exact results of positions and moves, read from the tables."""

import logging
from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache
from math import comb
from pathlib import Path
from typing import TYPE_CHECKING, Literal

from jare_engine._tables import TABLES, indexes
from jare_engine.ai.material import own_and_enemy
from jare_engine.ai.solver.files import TableFile
from jare_engine.ai.solver.headers import MissingTable, TableError
from jare_engine.ai.solver.symmetries import all_images
from jare_engine.ai.solver.values import (
    FIRST_SLIDE,
    FULL_BOARD,
    is_solvable,
    placing_name,
    sliding_name,
    stored_placements,
)
from jare_engine.position import Position
from jare_engine.variants import Variant

if TYPE_CHECKING:
    from jare_engine.ai.solver.placing import PlacingSearch

SHIPPED = Path(__file__).parent / "shipped"
_CACHED_BLOCKS = 32
_log = logging.getLogger(__name__)

Result = Literal["win", "draw", "loss"]
_RESULTS: tuple[Result, ...] = ("loss", "draw", "win")


@dataclass(frozen=True, slots=True)
class Exact:
    """What perfect play leads to."""

    result: Result
    distance: int | None = None
    """Moves by both sides up to and with the next capture, or to the end if that comes first.

    The winner hurries and the loser delays. It is None for a draw, for a placement or a removal,
    and where only the shipped tables know the result.
    """

    def opposite(self) -> "Exact":
        """The same, for the other side."""
        return Exact(_RESULTS[2 - _RESULTS.index(self.result)], self.distance)

    def preference(self) -> tuple[int, int]:
        """A key for sorting: the greater, the better for the side whose result this is."""
        sign = _RESULTS.index(self.result) - 1
        return sign, -sign * (self.distance or 0)


class Solution:
    """Answers from the shipped tables, and from the full ones in `folder` as far as they exist.

    Where it does not know, it says None. A file that is damaged, or missing from a folder that has
    others, is reported once to `on_error`. Files are read in place, so one object serves a process.
    """

    def __init__(
        self,
        folder: Path | None = None,
        *,
        shipped: Path = SHIPPED,
        on_error: Callable[[TableError], None] = _log.warning,
    ) -> None:
        self._folder, self._shipped, self._on_error = folder, shipped, on_error
        self._reported: set[Path] = set()
        self._open = lru_cache(None)(TableFile)
        self._block = lru_cache(_CACHED_BLOCKS)(TableFile.block)

    def value(self, position: Position) -> Exact | None:
        """The result for the side to move, at the position's own quiet count."""
        if not is_solvable(position.variant):
            return None
        if outcome := position.outcome():
            if outcome.winner is None:
                return Exact("draw")
            return Exact("win" if outcome.winner == position.turn else "loss", 0)
        if position.black_hand:
            return self._placing_value(position)
        if position.step in ("r1", "r2"):
            moves = self.moves(position)
            return max(moves.values(), key=Exact.preference) if moves else None
        own, enemy = own_and_enemy(position)
        # A freeing move is stored as the blocked side's position.
        if position.step == "f":
            own, enemy = enemy, own
        exact = self._sliding_value(position, own, enemy) or self._first_slide(position, own, enemy)
        return exact.opposite() if exact and position.step == "f" else exact

    def moves(self, position: Position) -> dict[str, Exact] | None:
        """The result of each legal move for the side that makes it, or None unless all are known.

        A distance counts the move itself, so that of a capture is 1.
        """
        if not is_solvable(position.variant):
            return None
        search = None
        if position.black_hand and _pieces(position) >= stored_placements(position.variant):
            search = self._search(position)
        found = {}
        for move in position.legal_texts():
            after = position.play(move)
            if search and after.black_hand:
                exact: Exact | None = Exact(_RESULTS[search.result(after)])
            else:
                exact = self.value(after)
            if exact is None:
                return None
            distance = None
            if "-" in move and exact.result != "draw":
                distance = 1 if "x" in move else 1 + (exact.distance or 0)
            exact = Exact(exact.result, distance)
            found[move] = exact if after.turn == position.turn else exact.opposite()
        return found

    def _sliding_value(self, position: Position, own: int, enemy: int) -> Exact | None:
        if self._folder is None:
            return None
        variant = position.variant
        key, column = _locate(variant, own, enemy)
        value = self._byte(self._folder, variant, sliding_name(_pieces(position)), key, column)
        if value is None:
            return None
        distance = value // 2 - 1
        if not value or position.quiet + distance > variant.quiet_limit:
            return Exact("draw")
        return Exact("win" if value & 1 else "loss", distance)

    def _first_slide(self, position: Position, own: int, enemy: int) -> Exact | None:
        variant = position.variant
        if position.quiet or not own.bit_count() == enemy.bit_count() == variant.pieces - 1:
            return None
        key, column = _locate(variant, own, enemy)
        result = self._two_bits(variant, FIRST_SLIDE, key, _rank(column))
        return None if result is None else Exact(_RESULTS[result])

    def _placing_value(self, position: Position) -> Exact | None:
        variant, pieces = position.variant, _pieces(position)
        if pieces > stored_placements(variant):
            search = self._search(position)
            return Exact(_RESULTS[search.result(position)]) if search else None
        sides = {"white": position.white, "black": position.black}
        makers = [side for side, own in sides.items() if TABLES[variant.board].in_mills(own)]
        # Only a position that was set up can disagree with its board about the first jare.
        agrees = position.first_jare in makers if makers else position.first_jare is None
        if not (agrees and _will_fill_board(position)):
            return None
        key, column = _locate(variant, position.white, position.black)
        name, rank = placing_name(pieces), _rank(column)
        result = self._two_bits(variant, name, key, rank)
        if result is not None and position.first_jare == "black":
            difference = self._two_bits(variant, name, key, comb(pieces, pieces // 2) + rank)
            result = None if difference is None else result ^ difference
        if result is None:
            return None
        white = Exact(_RESULTS[result])
        return white if position.turn == "white" else white.opposite()

    def _search(self, position: Position) -> "PlacingSearch | None":
        if not _will_fill_board(position):
            return None
        try:
            table = self._open(self._shipped, position.variant, FULL_BOARD)
            return load_search()(position, table.keys, table.read_all())
        except TableError as error:
            self._report(error)
            return None

    def _two_bits(self, variant: Variant, name: str, key: int, index: int) -> int | None:
        byte = self._byte(self._shipped, variant, name, key, index // 4)
        return None if byte is None else byte >> 2 * (index % 4) & 3

    def _byte(self, folder: Path, variant: Variant, name: str, key: int, index: int) -> int | None:
        try:
            table = self._open(folder, variant, name)
            block, offset = divmod(table.row_start(key) + index, table.block_size)
            return self._block(table, block)[offset]
        except TableError as error:
            self._report(error)
            return None

    def _report(self, error: TableError) -> None:
        if not isinstance(error, MissingTable):
            self._open.cache_clear()  # The file may be built anew, with its blocks elsewhere.
        elif not error.path.parent.exists():
            return
        if error.path not in self._reported:
            self._reported.add(error.path)
            self._on_error(error)


def load_search() -> "type[PlacingSearch]":
    """Compile the search of late placements, or load it from disk. Its first use would do so."""
    from jare_engine.ai.solver.placing import PlacingSearch

    return PlacingSearch


def _pieces(position: Position) -> int:
    return (position.white | position.black).bit_count()


def _will_fill_board(position: Position) -> bool:
    """A position that was set up may have too few pieces, and no table covers those."""
    hands = position.white_hand + position.black_hand
    return _pieces(position) + hands == len(position.variant.board.points)


def _locate(variant: Variant, own: int, enemy: int) -> tuple[int, int]:
    """The key of a position's row, and its column, in which `own` has the bits 1."""
    images = all_images(variant.board, own | enemy)
    symmetry = images.argmin()
    key, own = int(images[symmetry]), int(all_images(variant.board, own)[symmetry])
    return key, sum((own >> point & 1) << i for i, point in enumerate(indexes(key)))


def _rank(column: int) -> int:
    """How many smaller numbers have as many bits set."""
    return sum(comb(bit, i + 1) for i, bit in enumerate(indexes(column)))
