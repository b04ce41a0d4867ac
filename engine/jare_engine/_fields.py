"""Reading a position's seven fields, and refusing those that contradict each other."""

from typing import Literal, NamedTuple

from jare_engine.boards import Board
from jare_engine.errors import NotationError, quote
from jare_engine.sides import Side
from jare_engine.variants import VARIANTS, Variant

Step = Literal["r1", "r2", "f"]

MAX_POSITION_CHARS = 200

_SIDES: dict[str, Side] = {"w": "white", "b": "black"}
_STEPS: dict[str, Step] = {"r1": "r1", "r2": "r2", "f": "f"}


class Fields(NamedTuple):
    white: int
    black: int
    turn: Side
    white_hand: int
    black_hand: int
    step: Step | None
    first_jare: Side | None
    quiet: int


def find_variant(variant: str | Variant) -> Variant:
    if isinstance(variant, Variant):
        return variant
    if variant not in VARIANTS:
        message = f"{quote(variant)} is not a variant: choose from {', '.join(VARIANTS)}"
        raise NotationError(message, "unknown_variant")
    return VARIANTS[variant]


def read_fields(variant: Variant, text: str) -> Fields:
    if len(text) > MAX_POSITION_CHARS:
        raise _malformed(f"a position has at most {MAX_POSITION_CHARS} characters")
    words = text.split()
    if len(words) != 7:
        raise _malformed(f"a position has 7 fields, not {len(words)}")
    cells, turn, white_hand, black_hand, step, first_jare, quiet = words
    if turn not in _SIDES:
        raise _malformed(f"the side to move is w or b, not {quote(turn)}")
    if step != "-" and step not in _STEPS:
        raise _malformed(f"the step is -, r1, r2 or f, not {quote(step)}")
    if first_jare != "-" and first_jare not in _SIDES:
        raise _malformed(f"the first jare is -, w or b, not {quote(first_jare)}")
    fields = Fields(
        *_read_cells(variant.board, cells),
        _SIDES[turn],
        _read_count("White's hand", white_hand),
        _read_count("Black's hand", black_hand),
        _STEPS.get(step),
        _SIDES.get(first_jare),
        _read_count("the quiet count", quiet),
    )
    _check_pieces(variant, fields)
    _check_phase(variant, fields)
    return fields


def _malformed(message: str) -> NotationError:
    return NotationError(message, "malformed_position")


def _read_cells(board: Board, text: str) -> tuple[int, int]:
    if tuple(map(len, text.split("/"))) != board.rows:
        raise _malformed(f"this board's rows have {', '.join(map(str, board.rows))} cells")
    pieces = {"W": 0, "B": 0, ".": 0}
    for index, cell in enumerate(text.replace("/", "")):
        if cell not in pieces:
            point = board.points[index]
            message = f"a cell is W, B or a dot, but {point} is {quote(cell)}"
            raise NotationError(message, "malformed_position", point)
        pieces[cell] |= 1 << index
    return pieces["W"], pieces["B"]


def _read_count(what: str, text: str) -> int:
    if not (text.isascii() and text.isdigit()):
        raise _malformed(f"{what} is a whole number, not {quote(text)}")
    return int(text)


def _check_pieces(variant: Variant, fields: Fields) -> None:
    totals = {
        "White": fields.white.bit_count() + fields.white_hand,
        "Black": fields.black.bit_count() + fields.black_hand,
    }
    for side, total in totals.items():
        if total > variant.pieces:
            message = f"{side} has more than the {variant.pieces} pieces of {variant.name}"
            raise NotationError(message, "too_many_pieces")
    if max(totals.values()) < 3:
        raise NotationError("both sides have fewer than three pieces", "too_few_pieces")
    if fields.turn == "white" and fields.white_hand != fields.black_hand:
        raise NotationError("with White to move, the hands must be equal", "hands_mismatch")
    placing = fields.white_hand or fields.black_hand
    if fields.turn == "black" and placing and fields.black_hand != fields.white_hand + 1:
        message = "with Black to place, Black's hand must hold one more than White's"
        raise NotationError(message, "hands_mismatch")


def _check_phase(variant: Variant, fields: Fields) -> None:
    placing = fields.black_hand > 0
    if fields.step:
        if not (variant.freeing if fields.step == "f" else variant.opening_removals):
            raise NotationError(f"{variant.name} has no step {fields.step}", "impossible_step")
        if placing:
            message = f"step {fields.step} comes only after the last placement"
            raise NotationError(message, "impossible_step")
    if fields.first_jare:
        if not variant.opening_removals:
            raise NotationError(f"{variant.name} has no first jare", "impossible_first_jare")
        if not placing:
            message = "the first jare is set only while pieces are in hand"
            raise NotationError(message, "impossible_first_jare")
