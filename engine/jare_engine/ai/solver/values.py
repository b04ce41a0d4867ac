"""What the tables hold, under which rules, and what their files are called."""

from math import comb

from jare_engine.variants import VARIANTS, Variant

FEWEST = 3
"""A side with fewer pieces has lost."""
FULL_BOARD = "full-board"
FIRST_SLIDE = "first-slide"
LOSS, DRAW, WIN = range(3)
"""A result in the opening tables. The other side's is `WIN` less it."""
NOBODY, WHITE, BLACK = range(3)
"""Who made the first jare."""


def is_solvable(variant: Variant) -> bool:
    """Whether its rules are of the kind that the solver knows."""
    fills_board = 2 * variant.pieces == len(variant.board.points)
    shax_like = variant.opening_removals and variant.freeing and fills_board
    return shax_like and not (variant.flying or variant.mills_protect or variant.mill_wins)


SOLVABLE = tuple(variant.id for variant in VARIANTS.values() if is_solvable(variant))


def sliding_value(winning: bool, distance: int) -> int:
    """The byte of a sliding position that is won or lost. That of a draw is 0."""
    return 2 * distance + 2 + winning


def sliding_layers(variant: Variant, most: int | None = None) -> range:
    """The numbers of pieces, up to `most`, with which there can be a slide."""
    points = len(variant.board.points)
    return range(2 * FEWEST, points if most is None else min(most + 1, points))


def layer_size(variant: Variant, pieces: int) -> int:
    """Roughly how many positions a layer holds."""
    board = variant.board
    return (comb(len(board.points), pieces) << pieces) // len(board.symmetries)


def sliding_name(pieces: int) -> str:
    return f"sliding-{pieces:02}"


def placing_name(pieces: int) -> str:
    return f"placing-{pieces:02}"


def stored_placements(variant: Variant) -> int:
    """Placing positions are stored up to this many pieces, 9 in Shax. Later ones are searched."""
    return len(variant.board.points) * 3 // 8
