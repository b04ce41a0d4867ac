"""Two checks of the tables: every value against its successors, and samples against the rules."""

from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from functools import partial
from math import comb
from pathlib import Path
from random import Random

import numpy as np
from numpy.typing import NDArray

from jare_engine._tables import TABLES, indexes
from jare_engine.ai.solver.files import TableFile
from jare_engine.ai.solver.headers import TableError, read_header
from jare_engine.ai.solver.kernel.successors import (
    DRAWN,
    NEAR_POINTS,
    Rules,
    Work,
    find_wrong_value,
)
from jare_engine.ai.solver.solution import Exact, Solution
from jare_engine.ai.solver.symmetries import all_images, images_of
from jare_engine.ai.solver.values import FEWEST, sliding_layers, sliding_name, sliding_value
from jare_engine.errors import NotationError
from jare_engine.position import Position
from jare_engine.variants import Variant

_SHARE = 1 << 22
"""About how many positions a thread checks at a time."""
_BEATEN = sliding_value(False, 0)


class WrongValue(Exception):
    """A position whose value is unknown, or is not that of its best move."""


def check_layers(
    folder: Path, variant: Variant, pieces: int | None, thread_count: int
) -> Iterator[int]:
    """Check every sliding value, yielding each sound layer. Raises TableError at a fault."""
    rules = _rules(variant)
    below = np.full(1 << 2 * FEWEST, _BEATEN, np.uint8)
    with ThreadPoolExecutor(thread_count) as threads:
        for count in sliding_layers(variant, pieces):
            table = TableFile(folder, variant, sliding_name(count))
            _place_rows(variant, table, count, rules.places)
            values = table.read_all()
            job = partial(_check_rows, variant, rules, table, values, below)
            rows, share = len(table.keys), max(_SHARE >> count, 1)
            shares = (range(row, min(row + share, rows)) for row in range(0, rows, share))
            list(threads.map(job, shares))
            _mark_beaten(values, count)
            below = values
            yield count


def check_samples(
    folder: Path, variant: Variant, pieces: int | None, samples: int, random: Random
) -> Iterator[int]:
    """Check random positions of each layer, yielding it, and with no `pieces` the opening too."""

    def stop(error: TableError) -> None:
        raise error

    solution = Solution(folder, on_error=stop)
    for count in sliding_layers(variant, pieces):
        read_header(folder, variant, sliding_name(count))
        for _ in range(samples):
            check_position(solution, sample_sliding(solution, variant, count, random))
        yield count
    for _ in range(samples if pieces is None else 0):
        check_position(solution, sample_opening(variant, random))


def check_position(solution: Solution, position: Position) -> None:
    """Hold a position's value against those of its moves under the plain Python rules."""
    value, moves = solution.value(position), solution.moves(position)
    if value is None or moves is None:
        raise WrongValue(f"the tables do not cover {position}")
    best = max(moves.values(), key=Exact.preference, default=value)
    if best != value:
        raise WrongValue(f"{position} has {value}, but its best move has {best}")


def sample_sliding(solution: Solution, variant: Variant, pieces: int, random: Random) -> Position:
    """A random position. In half, the quiet count leaves just enough moves, or one too few."""
    points = random.sample(range(len(variant.board.points)), pieces)
    fewest = max(FEWEST, pieces - variant.pieces)
    whites = random.randint(fewest, pieces - fewest)
    white, black = (sum(1 << p for p in some) for some in (points[:whites], points[whites:]))
    position = sliding_position(variant, white, black)
    value = solution.value(position)
    if value and value.distance and random.random() < 0.5:
        return replace(position, quiet=variant.quiet_limit - value.distance + random.randint(0, 1))
    return position


def sample_opening(variant: Variant, random: Random) -> Position:
    """A placing or removal position from a random game."""
    position = Position.start(variant)
    for _ in range(random.randrange(len(variant.board.points) + 2)):
        if moves := position.legal_texts():
            position = position.play(random.choice(moves))
    return position


def sliding_position(variant: Variant, white: int, black: int) -> Position:
    """White is due to slide, so it is Black's freeing move if White is blocked."""
    cells = TABLES[variant.board].cells(white, black)
    try:
        return Position.parse(variant, f"{cells} w 0 0 - - 0")
    except NotationError:
        return Position.parse(variant, f"{cells} b 0 0 f - 0")


def _rules(variant: Variant) -> Rules:
    # A byte that stands for no value has a score that no position has.
    stored, after_slide, after_capture, after_freeing = np.full((4, 256), DRAWN, np.uint8)
    stored[1:] = DRAWN + 1
    for distance in range(variant.quiet_limit + 1):
        win, loss = sliding_value(True, distance), sliding_value(False, distance)
        stored[win], stored[loss] = 255 - distance, 1 + distance
        after_capture[loss], after_capture[win] = 255 - 1, 1 + 1
        if distance < variant.quiet_limit:
            after_slide[loss] = after_freeing[win] = 255 - (distance + 1)
            after_slide[win] = after_freeing[loss] = 1 + (distance + 1)
    board = variant.board
    return Rules(
        np.array(board.neighbours, np.int64),
        np.array(board.mills, np.int64),
        images_of(board),
        np.zeros(1 << len(board.points), np.int32),
        variant.pieces,
        DRAWN if variant.blockade_draws else 1,
        stored,
        after_slide,
        after_capture,
        after_freeing,
    )


def _place_rows(variant: Variant, table: TableFile, pieces: int, places: NDArray[np.int32]) -> None:
    board = variant.board
    images = all_images(board, table.keys)
    if (
        table.row_size != 1 << pieces
        or (np.bitwise_count(table.keys) != pieces).any()
        or (images.min(0) != table.keys).any()
        or len(np.unique(images)) != comb(len(board.points), pieces)
    ):
        raise TableError(table.path, "does not have the rows that it should")
    for symmetry, moved in zip(board.symmetries, images, strict=True):
        inverse = board.symmetries.index(tuple(np.argsort(symmetry).tolist()))
        places[moved] = np.arange(len(moved)) << 4 | inverse


def _mark_beaten(values: NDArray[np.uint8], pieces: int) -> None:
    """The tables leave out a side with too few pieces, which a capture can lead to."""
    beaten = np.flatnonzero(np.bitwise_count(np.arange(1 << pieces)) < FEWEST)
    values.reshape(-1, 1 << pieces)[:, beaten] = _BEATEN


def _check_rows(
    variant: Variant,
    rules: Rules,
    table: TableFile,
    values: NDArray[np.uint8],
    below: NDArray[np.uint8],
    rows: range,
) -> None:
    flips, near = np.zeros((2, 1 << NEAR_POINTS), np.int64)
    work = Work(np.empty(table.row_size, np.uint8), flips, near)
    wrong = find_wrong_value(rules, table.keys, values, below, work, rows.start, rows.stop)
    if wrong >= 0:
        row, column = divmod(wrong, table.row_size)
        points = int(table.keys[row])
        white = sum(1 << point for i, point in enumerate(indexes(points)) if column >> i & 1)
        cells = TABLES[variant.board].cells(white, points ^ white)
        raise TableError(table.path, f"disagrees with the moves from {cells}, with White to slide")
