"""Puzzles, and a solver's results, on the wire."""

from datetime import datetime
from typing import Annotated, Literal

from msgspec import Meta, Struct

from jare_engine.ai.puzzles.puzzle import Difficulty, Goal, Theme
from jare_server.web.messages import Id

MAX_PACK = 50
MAX_RESULTS = 200

PuzzleVariant = Literal["shax", "shax-traditional", "morris9"]


class PuzzleView(Struct):
    """The side to move in `position` can force `goal` in `moves` moves of its own.

    `solution` has both sides' moves. Any move in `accepted` may stand in for its last, and every
    other move fails. For each of the solver's turns, `refutations` maps wrong moves to replies
    that defeat them.
    """

    id: str
    variant: PuzzleVariant
    position: str
    goal: Goal
    moves: int
    solution: list[str]
    accepted: list[str]
    refutations: list[dict[str, str]]
    theme: Theme
    difficulty: Difficulty
    rating: int


class PuzzlePack(Struct):
    puzzles: list[PuzzleView]


class PuzzleResult(Struct):
    """`solved` is true if the puzzle was finished with no miss."""

    id: Id
    solved: bool


class PuzzleResults(Struct):
    """In the order in which they were played."""

    results: Annotated[list[PuzzleResult], Meta(max_length=MAX_RESULTS)]


class CountedPuzzle(Struct):
    id: str
    solved: bool
    counted_at: datetime


class PuzzleProgress(Struct):
    """A solver's rating, and how many puzzles they have tried and solved, in all variants."""

    rating: int
    provisional: bool
    tried: int
    solved: int
