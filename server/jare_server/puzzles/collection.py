"""The puzzles that the package ships, and which of them to offer."""

from collections.abc import Container
from functools import cache
from random import Random
from typing import cast

from jare_engine.ai.puzzles.files import read_puzzles
from jare_engine.ai.puzzles.puzzle import THEMES, Puzzle, Theme
from jare_server.vocabulary import DAY_MS

from .messages import PuzzleVariant, PuzzleView

# Puzzles whose ratings are within about this much of a solver's are all likely to be chosen.
RATING_SPREAD = 300


class Collection:
    def __init__(self) -> None:
        self._of = {v: {p.id: p for p in read_puzzles(v)} for v in THEMES}
        self._dailies = {
            variant: [puzzle for puzzle in puzzles.values() if puzzle.difficulty == "medium"]
            for variant, puzzles in self._of.items()
        }

    def find(self, puzzle_id: str) -> Puzzle | None:
        return next((of[puzzle_id] for of in self._of.values() if puzzle_id in of), None)

    def daily(self, variant: PuzzleVariant, now: int) -> Puzzle:
        """The same for everyone, from midnight UTC."""
        puzzles = self._dailies[variant]
        return puzzles[now // DAY_MS % len(puzzles)]

    def suited_to(
        self, variant: PuzzleVariant, theme: Theme | None, rating: float, tried: Container[str]
    ) -> list[Puzzle]:
        """The best for a solver first: those not yet tried, and of those the nearest in rating."""
        dice = Random()
        ranked = sorted(
            (id in tried, abs(puzzle.rating - rating) + dice.uniform(0, RATING_SPREAD), id)
            for id, puzzle in self._of[variant].items()
            if theme in (None, puzzle.theme)
        )
        return [self._of[variant][id] for *_, id in ranked]


@cache
def shipped_collection() -> Collection:
    """The first call reads the files, so make it off the event loop."""
    return Collection()


def view_of(puzzle: Puzzle) -> PuzzleView:
    return PuzzleView(
        id=puzzle.id,
        variant=cast(PuzzleVariant, puzzle.position.variant.id),
        position=str(puzzle.position),
        goal=puzzle.goal,
        moves=puzzle.moves,
        solution=list(puzzle.solution),
        accepted=list(puzzle.accepted),
        refutations=list(puzzle.refutations),
        theme=puzzle.theme,
        difficulty=puzzle.difficulty,
        rating=puzzle.rating,
    )
