"""What a game's ending means for a tournament, and what a run of results is worth in an arena."""

from typing import Literal

from jare_engine import Side

Outcome = Literal["white", "black", "draw", "white_absent", "black_absent", "void"]
"""The winner, a draw, the side that did not start, or a game that does not count."""

POINTS = {"W": 2, "D": 1, "L": 0}
# After this many wins in a row, points are doubled, up to and including the next game not won.
RUN = 2

LETTERS: dict[Outcome, str] = {"white": "WL", "black": "LW", "draw": "DD"}
"""White's letter and Black's, for a game that was played."""


def outcome_of(winner: Side | None, aborted_by: Side | None, *, in_time: bool) -> Outcome:
    if not in_time:
        return "void"
    if aborted_by:
        return "white_absent" if aborted_by == "white" else "black_absent"
    return winner or "draw"


def is_on_a_run(sheet: str) -> bool:
    """Whether the next game's points are doubled. A sheet has W, D or L for each game."""
    return sheet.endswith("W" * RUN)


def arena_points(sheet: str) -> list[int]:
    return [
        POINTS[letter] * (2 if is_on_a_run(sheet[max(0, played - RUN) : played]) else 1)
        for played, letter in enumerate(sheet)
    ]
