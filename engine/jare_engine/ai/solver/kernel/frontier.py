"""Moves made one position at a time, for when few are left to settle. Planes here are flat."""

import numpy as np

from jare_engine.ai.kernel.intrinsics import count_bits, lowest_bit
from jare_engine.ai.kernel.jit import inner
from jare_engine.ai.solver.kernel.jit import (
    compiled,
    deposit_bits,
    extract_bits,
    paint,
    prefetch_item,
)
from jare_engine.ai.solver.kernel.layers import Bytes, Geometry, Layer, Words, image, read_slide

OPEN, WON, LOST, STUCK = range(4)
"""What is known of a blocked position. It is stuck if no slide can free it."""
_AHEAD = 24
"""How many positions ahead memory is asked for."""


@inner
def _has(plane: Words, position: int) -> int:
    return plane[np.uint64(position >> 6)] >> (position & 63) & 1  # type: ignore[no-any-return]


@inner
def _sides(layer: Layer, position: int) -> tuple[int, int, int]:
    """A position's row, the pieces of the side to move, and those of the other."""
    row = position >> layer.pieces
    own = deposit_bits(position, layer.rows[row])
    return row, own, layer.rows[row] ^ own


@compiled
def list_predecessors(
    geometry: Geometry,
    layer: Layer,
    slides: Words,
    positions: Words,
    plane: Words,
    bit: int,
    found: Words,
) -> int:
    """List the positions that have `bit` in `plane`, and a quiet slide to one of `positions`."""
    count = 0
    for position in positions:
        row, _, mover = _sides(layer, position)
        for slide in slides[row]:
            if not slide:
                break
            target, source, symmetry, before, points = read_slide(slide)  # It is taken back.
            pair = geometry.partners[source, target]
            possible = mover >> target & (mover & pair != pair)
            own = image(geometry, symmetry, mover ^ 1 << source ^ 1 << target)
            found[count] = before << layer.pieces | extract_bits(own, points)
            count += possible
            # A symmetric row holds a position more than once.
            others = layer.symmetries[before]
            while others:
                twin = image(geometry, lowest_bit(others), own)
                others &= others - 1
                found[count] = before << layer.pieces | extract_bits(twin, points)
                count += possible
    kept = 0
    for i in range(count):
        prefetch_item(plane, found[min(i + _AHEAD, count - 1)] >> 6)
        position = found[kept] = found[i]
        kept += _has(plane, position) == bit
    return kept


@compiled
def list_losses(
    geometry: Geometry, layer: Layer, slides: Words, positions: Words, won: Words, found: Words
) -> int:
    """List those of the sorted `positions` whose every quiet slide leads into `won`."""
    # First list each position, negated, after its successors, so that memory can be asked ahead.
    count, previous = 0, -1
    for position in positions:
        if position == previous:
            continue
        previous = position
        row, own, enemy = _sides(layer, position)
        for slide in slides[row]:
            if not slide:
                break
            source, target, symmetry, after, points = read_slide(slide)
            pair = geometry.partners[source, target]
            column = extract_bits(image(geometry, symmetry, enemy), points)
            found[count] = after << layer.pieces | column
            count += own >> source & (own & pair != pair)
        found[count] = ~position
        count += 1
    kept, lost = 0, 1
    for i in range(count):
        prefetch_item(won, max(found[min(i + 2 * _AHEAD, count - 1)], 0) >> 6)
        entry = found[i]
        ends = entry >> 63 & 1
        found[kept] = ~entry
        kept += ends & lost
        lost = ends | lost & _has(won, max(entry, 0))
    return kept


@compiled
def list_blocked(geometry: Geometry, layer: Layer, fewest: int, most: int, found: Words) -> int:
    """Count the positions in which the side to move has no slide, and list as many as fit."""
    count = 0
    for row in range(len(layer.rows)):
        occupied = enclosed = layer.rows[row]
        for point in range(len(geometry.neighbours)):
            if geometry.neighbours[point] & ~occupied:
                enclosed &= ~(1 << point)
        column = choices = extract_bits(enclosed, occupied)
        while column:
            if fewest <= count_bits(column) <= most:
                if count < len(found):
                    found[count] = row << layer.pieces | column
                count += 1
            column = column - 1 & choices
    return count


@compiled
def judge_blocked(
    geometry: Geometry,
    layer: Layer,
    slides: Words,
    positions: Words,
    won: Words,
    lost: Words,
    verdicts: Bytes,
    first: int,
    last: int,
) -> None:
    """Judge blocked positions, in which the other side chooses among the freeing slides."""
    for i in range(first, last):
        row, own, _ = _sides(layer, positions[i])
        choices = wins = losses = 0
        for slide in slides[row]:
            if not slide:
                break
            source, _, symmetry, after, points = read_slide(slide)
            if geometry.neighbours[source] & own:
                freed = after << layer.pieces | extract_bits(image(geometry, symmetry, own), points)
                choices += 1
                wins += _has(won, freed)
                losses += _has(lost, freed)
        verdicts[i] = STUCK if not choices else LOST if losses else WON if wins == choices else OPEN


@compiled
def settle_list(positions: Words, plane: Words, exposed: Words, values: Bytes, value: int) -> int:
    """Give a value to those positions that `plane` lacks, and move them to the list's front."""
    count = 0
    for i in range(len(positions)):
        ahead = positions[min(i + _AHEAD, len(positions) - 1)]
        prefetch_item(plane, ahead >> 6)
        prefetch_item(exposed, ahead >> 6)
        prefetch_item(values, ahead)
        position = positions[i]
        if not _has(plane, position):
            plane[position >> 6] |= 1 << (position & 63)
            exposed[position >> 6] &= ~(1 << (position & 63))
            values[position] = value
            positions[count] = position
            count += 1
    return count


@compiled
def settle_plane(
    found: Words,
    winning: bool,
    plane: Words,
    exposed: Words,
    values: Bytes,
    value: int,
    first: int,
    last: int,
) -> int:
    """Give a value to the positions that a sweep settled, count them, and leave them in `found`.

    The sweep found those with a winning slide, or else those with a slide that does not lose.
    """
    count = 0
    found, plane, exposed = found[first:last], plane[first:last], exposed[first:last]
    for i in range(len(found)):
        fresh = found[i] = found[i] & ~plane[i] if winning else ~found[i] & exposed[i]
        plane[i] |= fresh
        exposed[i] &= ~fresh
        count += count_bits(fresh)
    for i in range(len(found)):
        if found[i]:
            paint(values, first + i << 6, found[i], value)
    return count


@compiled
def list_plane(plane: Words, found: Words) -> None:
    count = 0
    for i in range(len(plane)):
        word = plane[i]
        while word:
            found[count] = i << 6 | lowest_bit(word)
            word &= word - 1
            count += 1
