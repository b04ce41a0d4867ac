"""Building a variant's sliding tables, one layer after another, from wherever it last stopped."""

import shutil
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

import numpy as np
from filelock import FileLock, Timeout

from jare_engine.ai.solver.files import TableFile, write_table
from jare_engine.ai.solver.headers import MissingTable, TableError
from jare_engine.ai.solver.kernel.layers import layer_of, new_plane, pack
from jare_engine.ai.solver.sliding import Results, solve_layer
from jare_engine.ai.solver.threads import Threads
from jare_engine.ai.solver.values import layer_size, sliding_layers, sliding_name
from jare_engine.variants import Variant

_DISK_PER_POSITION = 0.4
"""Bytes to allow for each compressed value."""


class BuildError(Exception):
    """A build that cannot start. The message says why."""


def missing_layers(
    folder: Path, variant: Variant, pieces: int | None, on_damage: Callable[[TableError], None]
) -> list[int]:
    """The layers of up to `pieces` that have no sound file. Every file is read to its end."""
    missing = []
    for count in sliding_layers(variant, pieces):
        try:
            table = TableFile(folder, variant, sliding_name(count))
            for number in range(table.blocks):
                table.block(number)
        except TableError as error:
            missing.append(count)
            if not isinstance(error, MissingTable):
                on_damage(error)
    return missing


def build_layers(
    folder: Path,
    variant: Variant,
    layers: list[int],
    thread_count: int,
    on_distance: Callable[[int, int], None] = lambda pieces, distance: None,
) -> Iterator[int]:
    """Solve and store these layers, yielding each when its file is whole."""
    home = folder / variant.id
    home.mkdir(parents=True, exist_ok=True)
    try:
        lock = FileLock(home / "build.lock").acquire(blocking=False)
    except Timeout:
        raise BuildError(f"another build is writing to {home}") from None
    with lock, Threads(thread_count) as threads:
        for left_over in home.glob("*.part"):
            left_over.unlink()
        _check_disk(home, sum(layer_size(variant, pieces) for pieces in layers))
        below = None
        for pieces in layers:
            if pieces - 1 in sliding_layers(variant) and pieces - 1 not in layers:
                below = read_results(folder, variant, pieces - 1)
            layer = layer_of(variant.board, pieces)
            below, values = solve_layer(
                variant, layer, below, threads, partial(on_distance, pieces)
            )
            write_table(folder, variant, sliding_name(pieces), layer.rows, values, map_=threads.map)
            del values
            yield pieces


def read_results(folder: Path, variant: Variant, pieces: int) -> Results:
    """A stored layer's results, without its distances."""
    table = TableFile(folder, variant, sliding_name(pieces))
    layer = layer_of(variant.board, pieces)
    won, lost = new_plane(layer), new_plane(layer)
    for number in range(table.blocks):
        values = np.frombuffer(table.block(number), np.uint8)
        start = number * table.block_size // 64
        words = slice(start, start + len(values) // 64)
        won.ravel()[words] = pack(values & np.uint8(1))
        lost.ravel()[words] = pack(values) & ~won.ravel()[words]
    return Results(layer, won, lost)


def _check_disk(home: Path, positions: int) -> None:
    needed, free = positions * _DISK_PER_POSITION, shutil.disk_usage(home).free
    if needed > free:
        raise BuildError(
            f"the tables need up to {needed / 1e9:.2f} GB, and {home} has {free / 1e9:.2f} GB free"
        )
