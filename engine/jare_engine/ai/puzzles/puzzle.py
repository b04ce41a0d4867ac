"""A puzzle: a position, a goal that the side to move can force, and the line that reaches it."""

import base64
import hashlib
from dataclasses import dataclass
from typing import Literal

from jare_engine import Position

Goal = Literal["first_jare", "capture", "swing", "blockade", "win"]
Theme = Literal[
    "first_jare",
    "opening_removal",
    "swinging_jare",
    "blockade",
    "freeing_move",
    "placing_trap",
    "sliding_trap",
]
Difficulty = Literal["easy", "medium", "hard"]

_SHAX_THEMES: tuple[Theme, ...] = (
    "first_jare",
    "opening_removal",
    "swinging_jare",
    "blockade",
    "freeing_move",
    "sliding_trap",
)
# The variants that have puzzles, with the themes that their rules allow.
THEMES: dict[str, tuple[Theme, ...]] = {
    "shax": _SHAX_THEMES,
    "shax-traditional": _SHAX_THEMES,
    "morris9": ("swinging_jare", "blockade", "placing_trap", "sliding_trap"),
}
MEDIUM_FROM, HARD_FROM = 1200, 1600


@dataclass(frozen=True, slots=True)
class Puzzle:
    """The *solver* is the side to move. Only at its last move may more than one move be right."""

    position: Position
    goal: Goal
    theme: Theme
    rating: int
    solution: tuple[str, ...]
    """Both sides' moves. They need not alternate, because of Shax's freeing move."""
    accepted: tuple[str, ...]
    """Every last move that reaches the goal, the solution's own among them."""
    refutations: tuple[dict[str, str], ...]
    """For each of the solver's turns, from a wrong move to a reply that defeats it.

    A wrong move has none if it fails by itself, or if the solver would have to move again.
    """

    @property
    def id(self) -> str:
        """It depends only on the task, so a link outlives the order of a file."""
        task = f"{self.position.variant.id} {self.position} {self.goal}"
        digest = hashlib.blake2b(task.encode(), digest_size=5).digest()
        return base64.b32encode(digest).decode().lower()

    @property
    def moves(self) -> int:
        """How many moves the solver has."""
        return len(self.refutations)

    @property
    def difficulty(self) -> Difficulty:
        if self.rating < MEDIUM_FROM:
            return "easy"
        return "medium" if self.rating < HARD_FROM else "hard"
