"""Variants, positions and moves in the kernel's form."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from jare_engine import Position, Variant
from jare_engine.ai.kernel import layout
from jare_engine.ai.kernel.layout import NOWHERE, Game, Node
from jare_engine.ai.material import hands, own_and_enemy

WEIGHTS = Path(__file__).parent / "weights"
NETWORK_FIELDS = layout.NETWORK.names or ()

# No forced win in a solved game takes this long, as a test shows for every position.
SOLVED_DEPTH = 16

_STEPS = {
    None: layout.ORDINARY,
    "r1": layout.FIRST_REMOVAL,
    "r2": layout.SECOND_REMOVAL,
    "f": layout.FREEING,
}


def is_solved(variant: Variant) -> bool:
    """Whether the game is small enough to search to its end, so that it needs no network."""
    return len(variant.board.points) <= 9


def union_table(images: Sequence[int], rows: int = 3) -> NDArray[np.int64]:
    """For each byte of a set and each value of that byte, the union of its members' images."""
    table = np.zeros((rows, 256), np.int64)
    for member, image in enumerate(images):
        table[member // 8, np.arange(256) >> member % 8 & 1 == 1] |= image
    return table


def encode_variant(variant: Variant) -> Game:
    """The variant's board and rules, with networks of zeros."""
    board, game = variant.board, layout.allocate(layout.GAME)
    slots_of_point, entrances = [0] * len(board.points), [0] * len(board.points)
    point_of_slot = [0] * 3 * len(board.lines)  # A line of two points leaves a slot unused.
    for number, line in enumerate(board.lines):
        points = [board.points.index(name) for name in line]
        for slot, point in enumerate(points, start=3 * number):
            slots_of_point[point] |= 1 << slot
            point_of_slot[slot] = 1 << point
            for other, neighbours in enumerate(board.neighbours):
                if neighbours >> point & 1 and other not in points:
                    entrances[other] |= 1 << slot
    game["to_slots"] = union_table(slots_of_point)
    game["to_points"] = union_table(point_of_slot, rows=8)
    game["around"] = union_table(board.neighbours)
    game["entrances"] = union_table(entrances)
    game["slots_of_point"][: len(board.points)] = slots_of_point
    game["neighbours"][: len(board.points)] = board.neighbours
    game["points"] = (1 << len(board.points)) - 1
    game["slots"] = sum(slots_of_point)
    game["line_count"] = len(board.lines)
    game["banned_openings"] = sum(1 << board.points.index(p) for p in variant.banned_first_points)
    game["three_piece_limit"] = variant.three_piece_limit or variant.quiet_limit
    game["no_jare_draws"] = variant.no_jare_remover is None
    for rule in (
        "pieces",
        "quiet_limit",
        "flying",
        "mill_wins",
        "mills_protect",
        "opening_removals",
        "freeing",
        "blockade_draws",
    ):
        game[rule] = getattr(variant, rule)
    return game


def load_networks(game: Game, path: Path) -> None:
    with np.load(path) as stored:
        for field in NETWORK_FIELDS:
            game["networks"][field] = stored[field]


def save_networks(game: Game, path: Path) -> None:
    """Replace the file in one step, since a running engine may be about to read it."""
    draft = path.with_suffix(".draft.npz")
    np.savez_compressed(draft, **{field: game["networks"][field] for field in NETWORK_FIELDS})
    draft.replace(path)


def encode_position(position: Position) -> Node:
    first_jare = 0
    if position.first_jare:
        first_jare = 1 if position.first_jare == position.turn else -1
    # Past the limit, a larger count changes nothing.
    quiet = min(position.quiet, position.variant.quiet_limit)
    side = 0 if position.turn == "white" else 1
    step = _STEPS[position.step]
    return Node(*own_and_enemy(position), *hands(position), step, first_jare, quiet, side)


def move_text(variant: Variant, move: int) -> str:
    names = variant.board.points
    origin, target, victim = move & 31, move >> 5 & 31, move >> 10 & 31
    route = "-".join(names[point] for point in (origin, target) if point != NOWHERE)
    return route if victim == NOWHERE else f"{route}x{names[victim]}"
