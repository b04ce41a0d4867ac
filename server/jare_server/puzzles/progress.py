"""How a result at a puzzle changes its solver's rating."""

from typing import NamedTuple

from jare_server.ratings.glicko import Rating, rate

from .messages import PuzzleProgress

# Low enough that a newcomer is given easy puzzles.
FIRST_RATING = Rating(1000.0)
# A puzzle's rating is an estimate, so a result says less than one against a known player.
PUZZLE_DEVIATION = 100.0


class Progress(NamedTuple):
    rating: Rating = FIRST_RATING
    tried: int = 0
    solved: int = 0

    def after(self, puzzle_rating: int, *, solved: bool) -> "Progress":
        """A puzzle counts as a game against an opponent of its rating."""
        rating = rate(self.rating, [(Rating(puzzle_rating, PUZZLE_DEVIATION), solved)])
        return Progress(rating, self.tried + 1, self.solved + solved)

    def view(self) -> PuzzleProgress:
        rating = self.rating
        return PuzzleProgress(round(rating.rating), rating.provisional, self.tried, self.solved)
