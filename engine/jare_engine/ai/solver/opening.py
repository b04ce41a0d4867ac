"""Working out the opening tables, which the package ships, from the first sliding positions."""

from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

import numpy as np

from jare_engine.ai.solver.build import read_results
from jare_engine.ai.solver.files import write_table
from jare_engine.ai.solver.kernel.layers import (
    Bytes,
    Layer,
    Words,
    geometry_of,
    layer_of,
    new_plane,
    owned_counts,
    pack,
    unpack,
)
from jare_engine.ai.solver.kernel.sweeps import find_mills, sweep_pieces
from jare_engine.ai.solver.threads import Threads
from jare_engine.ai.solver.values import (
    DRAW,
    FIRST_SLIDE,
    FULL_BOARD,
    WIN,
    placing_name,
    stored_placements,
)
from jare_engine.variants import Variant

_LEVEL = 19
_GOALS = (DRAW, WIN)
"""Results are worked out as a plane for each of these: the positions that reach it."""


def write_opening(
    folder: Path,
    into: Path,
    variant: Variant,
    thread_count: int,
    on_layer: Callable[[int], None] = lambda pieces: None,
) -> None:
    """Write into one folder the opening tables that follow from the sliding tables in another."""
    board, points = variant.board, len(variant.board.points)
    write = partial(write_table, into, variant, level=_LEVEL)
    layer, won, lost = read_results(folder, variant, points - 2)
    planes = [~lost, won]
    write(FIRST_SLIDE, layer.rows, _two_bits(_results(layer, planes, variant.pieces - 1)))
    with Threads(thread_count) as threads:
        # The maker of the first jare has the bits 1. It loses a piece last, and takes one first.
        for owner in (1, 0):
            before = layer_of(board, layer.pieces + 1)
            _step_back(variant, threads, before, layer, planes, owner, ours=not owner)
            layer = before
        full_boards = (unpack(planes[0]) + unpack(planes[1])).ravel()
        classes = layer_of(board, variant.pieces).rows
        write(FULL_BOARD, classes, full_boards[classes])
        for layer, planes in _solve_placing(variant, threads, full_boards):
            on_layer(layer.pieces)
            if layer.pieces <= stored_placements(variant):
                whites = (layer.pieces + 1) // 2
                first, second = (_results(layer, two, whites) for two in (planes[:2], planes[2:]))
                # The two seldom differ, so the second is stored as its difference.
                rows = _two_bits(np.hstack([first, first ^ second]))
                write(placing_name(layer.pieces), layer.rows, rows)


def _solve_placing(
    variant: Variant, threads: Threads, full_boards: Bytes
) -> Iterator[tuple[Layer, list[Words]]]:
    """Each layer from the fullest down, with the planes of White's results. White has the bits 1.

    The board shows who made the first jare unless both sides have one. For that case the first two
    planes take it to be White, and the other two Black.
    """
    layer = layer_of(variant.board, len(variant.board.points))
    # Exchanging the sides reverses a row.
    by_maker = {"white": full_boards, "black": WIN - full_boards[::-1], None: np.full(64, DRAW)}
    planes = [pack(by_maker[side] >= goal)[None] for side in ("white", "black") for goal in _GOALS]
    whites, blacks = _mills(variant, threads, layer)
    neither = ~(whites | blacks)
    for plane, goal in zip(planes, _GOALS * 2, strict=True):
        plane ^= (plane ^ pack(by_maker[variant.no_jare_remover] >= goal)) & neither
    while True:
        for if_white, if_black in zip(planes[:2], planes[2:], strict=True):
            differing = (if_white ^ if_black) & (whites ^ blacks)
            if_white ^= differing & blacks
            if_black ^= differing & whites
        yield layer, planes
        if not layer.pieces:
            return
        after, layer = layer, layer_of(variant.board, layer.pieces - 1)
        white_places = layer.pieces % 2 == 0
        _step_back(variant, threads, layer, after, planes, int(white_places), ours=white_places)
        whites, blacks = _mills(variant, threads, layer)


def _step_back(
    variant: Variant,
    threads: Threads,
    layer: Layer,
    after: Layer,
    planes: list[Words],
    owner: int,
    *,
    ours: bool,
) -> None:
    """Replace the planes of `after` by those before a piece of `owner`'s is placed or removed.

    If the move is `ours`, one choice must reach the goal, and otherwise every choice must.
    """
    flip = 0 if ours else -1
    sweep = partial(sweep_pieces, geometry_of(variant.board), layer, after)
    for i, plane in enumerate(planes):
        planes[i] = threads.sweep(partial(sweep, plane, flip, owner), new_plane(layer))
        planes[i] ^= flip


def _mills(variant: Variant, threads: Threads, layer: Layer) -> tuple[Words, Words]:
    """The positions in which White has a mill, and those in which Black has."""
    whites, blacks = new_plane(layer), new_plane(layer)
    for owner, found in ((1, whites), (0, blacks)):
        job = partial(find_mills, geometry_of(variant.board), layer, owner, found)
        threads.ranges(job, len(layer.rows), 4096)
    return whites, blacks


def _results(layer: Layer, planes: list[Words], owned: int) -> Bytes:
    """In each row, the results of the columns that have so many bits set."""
    columns = np.flatnonzero(owned_counts(layer.pieces) == owned)
    results: Bytes = unpack(planes[0])[:, columns] + unpack(planes[1])[:, columns]
    return results


def _two_bits(rows: Bytes) -> Bytes:
    """Pack four results into each byte, the first lowest."""
    rows = np.pad(rows, ((0, 0), (0, -rows.shape[1] % 4)))
    return np.asarray(sum(rows[:, i::4] << 2 * i for i in range(4)), np.uint8)
