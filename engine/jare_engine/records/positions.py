"""Reading a position that Jare or Sanmill wrote."""

import re

from jare_engine.errors import NotationError
from jare_engine.position import Position
from jare_engine.records._spelling import plain
from jare_engine.variants import Variant

# Sanmill lists the inner, middle and outer squares, each clockwise from the top midpoint.
_SANMILL_POINTS = "d5e5e4e3d3c3c4c5/d6f6f4f2d2b2b4b6/d7g7g4g1d1a1a4a7".replace("/", "")
_SANMILL_BOARD = re.compile(r"[o@*x]{8}/[o@*x]{8}/[o@*x]{8}")
_SANMILL_CELLS = {"o": "W", "@": "B", "*": "."}


def read_position(variant: str | Variant, text: str) -> Position:
    """A position in Jare's notation or Sanmill's, as it was pasted. Raises NotationError."""
    fields = plain(text.replace("…", "...")).split() or [""]
    if _SANMILL_BOARD.fullmatch(fields[0]):
        fields = _from_sanmill(Position.start(variant).variant, fields)
    return Position.parse(variant, " ".join([fields[0].upper(), *fields[1:]]))


def _from_sanmill(variant: Variant, fields: list[str]) -> list[str]:
    board = variant.board
    if len(fields) < 10 or len(board.points) != 24:
        raise NotationError(f"it is not a whole position of {variant.name}", "malformed_position")
    squares, turn, _, action, _, white_hand, _, black_hand = fields[:8]
    if action == "r" or "x" in squares:
        message = "it stops in the middle of a capture, or has marked points"
        raise NotationError(message, "malformed_position")
    squares = squares.replace("/", "")
    cells = (_SANMILL_CELLS[squares[_SANMILL_POINTS.index(point) // 2]] for point in board.points)
    rows = "/".join("".join(next(cells) for _ in range(length)) for length in board.rows)
    quiet = fields[15] if len(fields) > 16 and black_hand == "0" else "0"
    return [rows, turn, white_hand, black_hand, "-", "-", quiet]
