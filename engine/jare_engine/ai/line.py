"""What an analysis finds."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Line:
    """A move and the play that the engine expects after it."""

    moves: tuple[str, ...]
    score: int
    """For the side to move; 100 is a piece. Beyond ±29,000 when the result is proved."""
    win_in: int | None
    """If proved, the most moves left, counting both sides'. Negative when the mover loses."""
    depth: int
