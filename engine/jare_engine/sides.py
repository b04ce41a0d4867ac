"""The two sides, and how a game ends for them."""

from dataclasses import dataclass
from typing import Literal

Side = Literal["white", "black"]

Reason = Literal[
    "mill", "two_pieces", "no_jare", "full_board", "blocked", "three_piece_limit", "move_limit"
]


def opponent(side: Side) -> Side:
    return "black" if side == "white" else "white"


@dataclass(frozen=True, slots=True)
class Outcome:
    """How a game ended on the board. A draw has no winner."""

    winner: Side | None
    reason: Reason
