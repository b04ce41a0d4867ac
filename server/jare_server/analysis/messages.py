"""Analysis and reviews, on the wire."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from jare_server.games.events import Reason
from jare_server.games.messages import MoveText, PositionText
from jare_server.vocabulary import ExactResult, Side, VariantId
from jare_server.web.messages import Id, Message, Request

Judgement = Literal["inaccuracy", "mistake", "blunder"]
ReviewStatus = Literal["none", "running", "done"]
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
    """`game` is the game that the position comes from, if any, and it must be over.

    With `lines` at 0 there is no search, and the answer has only `exact`.
    """

    variant: VariantId
    position: PositionText
    game: Id | None = None
    draw_limits: bool = True
    lines: Annotated[int, Meta(ge=0, le=3)] = 3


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


class Exact(Struct):
    """What perfect play leads to for the side to move: here, and with each of its legal moves."""

    result: ExactResult
    moves: dict[str, ExactResult]


class Analysis(Struct):
    """Up to three lines, best first. Their evaluations are estimates.

    `exact` is null unless the tables know every move's result, and with `draw_limits` off.
    """

    lines: list[EngineLine]
    exact: Exact | None = None


class ExactMove(Struct):
    """The mover's result with perfect play, before and after a move.

    If the two differ, `kept_by` has every move that would have kept the result.
    """

    before: ExactResult
    after: ExactResult
    kept_by: list[str]


class ReviewedMove(Struct):
    """`evaluation` is of the position after the move. `better` is set with a `judgement`.

    Those are estimates. `exact` is not, and is null where the tables do not know.
    """

    move: str
    side: Side
    evaluation: Evaluation
    judgement: Judgement | None
    better: str | None
    exact: ExactMove | None = None


class TurningPoint(Struct):
    """`move` counts from 1. `text` says in English what `cause` and `point` say.

    It is `exact` if the tables show that the move changed the result, and otherwise an estimate.
    """

    move: int
    cause: TurningCause
    point: str | None
    text: str
    exact: bool = False


class ReviewReport(Struct):
    """Accuracy runs from 0 to 100."""

    start: Evaluation
    moves: list[ReviewedMove]
    white_accuracy: float | None
    black_accuracy: float | None
    turning_point: TurningPoint | None


class Review(Struct):
    """While it is `running`, `done` of `total` positions have been searched."""

    status: ReviewStatus
    done: int
    total: int
    report: ReviewReport | None


class WatchReview(Request, tag="watch_review"):
    """Follows a game's review until it is done, in place of any other."""

    game: Id


class UnwatchReview(Request, tag="unwatch_review"):
    pass


class ReviewProgress(Message, tag="review_progress"):
    """The last one has a status other than `running`. The report itself comes only by HTTP."""

    game: str
    status: ReviewStatus
    done: int
    total: int
