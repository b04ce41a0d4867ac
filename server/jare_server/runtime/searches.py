"""The searches that a node asks of a worker, and their answers: one line of JSON each way."""

from msgspec import Struct

from jare_engine import Side
from jare_server.vocabulary import ExactResult


class _Search(Struct, tag=True):
    variant: str
    position: str
    time_ms: int


class ChooseMove(_Search):
    """If `turns_behind` has positions, and all are hopeless, the answer is to resign."""

    level: int
    seed: int
    turns_behind: tuple[str, ...] = ()


class WeighDraw(_Search):
    side: Side
    level: int


class Analyse(_Search):
    """`only` restricts the first move. With `exact`, the tables rank all the moves if they can."""

    lines: int = 1
    nodes: int | None = None
    only: list[str] | None = None
    draw_limits: bool = True
    exact: bool = False


Search = ChooseMove | WeighDraw | Analyse


class Line(Struct):
    """`score` and `win_in` are for the side to move."""

    moves: tuple[str, ...]
    score: int
    win_in: int | None
    depth: int


class Answer(Struct):
    """Each kind of search fills in its own field.

    `results` has each legal move's, if they were asked for and are known. `table_errors` names the
    damaged or missing files that this search was the worker's first to meet.
    """

    thought_ms: int = 0
    move: str = ""
    resigns: bool = False
    agreed: bool = False
    lines: list[Line] = []
    results: dict[str, ExactResult] = {}
    table_errors: list[str] = []
