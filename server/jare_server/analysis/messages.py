"""Analysis and reviews, on the wire."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from jare_server.games.events import Reason
from jare_server.games.messages import MoveText, PositionText
from jare_server.vocabulary import Side, VariantId
from jare_server.web.messages import Id

Judgement = Literal["inaccuracy", "mistake", "blunder"]
TurningCause = Literal[
    "allows_mill",
    "allows_first_jare",
    "misses_mill",
    "allows_blockade",
    "loses_by_force",
    "misses_win",
    "leads_to_mill",
    "leads_to_first_jare",
    "weakens",
]


class Line(Struct):
    """Moves from a position, or from the start when `position` is null.

    Turn `draw_limits` off to follow an imported game, which may have gone past ours.
    """

    variant: VariantId
    position: PositionText | None = None
    moves: Annotated[list[MoveText], Meta(max_length=5000)] = []
    draw_limits: bool = True


class PositionView(Struct):
    """`reason` is set when the game is over here."""

    position: str
    turn: Side
    legal: list[str]
    winner: Side | None
    reason: Reason | None


class LineView(PositionView):
    """The line's end. `positions` has its start and then the position after each move."""

    positions: list[str]


class AnalysisRequest(Struct):
    """`game` is the game that the position comes from, if any, and it must be over."""

    variant: VariantId
    position: PositionText
    game: Id | None = None
    draw_limits: bool = True


class Evaluation(Struct):
    """From White's side. 100 is a piece; `chance` runs from 0 (lost) to 1 (won).

    `win_in` counts the moves to a proved end, and is negative when Black wins.
    """

    score: int
    chance: float
    win_in: int | None


class EngineLine(Struct):
    moves: list[str]
    evaluation: Evaluation
    depth: int


class Analysis(Struct):
    """Up to three lines, best first."""

    lines: list[EngineLine]


class ReviewedMove(Struct):
    """`evaluation` is of the position after the move. `better` is set with a `judgement`."""

    move: str
    side: Side
    evaluation: Evaluation
    judgement: Judgement | None
    better: str | None


class TurningPoint(Struct):
    """`move` counts from 1. `text` says in English what `cause` and `point` say."""

    move: int
    cause: TurningCause
    point: str | None
    text: str


class ReviewReport(Struct):
    """Accuracy runs from 0 to 100."""

    start: Evaluation
    moves: list[ReviewedMove]
    white_accuracy: float | None
    black_accuracy: float | None
    turning_point: TurningPoint | None


class Review(Struct):
    """Ask again while it is `running`: `done` of `total` positions have been searched."""

    status: Literal["none", "running", "done"]
    done: int
    total: int
    report: ReviewReport | None
