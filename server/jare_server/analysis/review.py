"""Judging a game's moves by what each did to the mover's chances. docs/review.md has the method."""

import math
from collections.abc import Sequence
from itertools import accumulate

from msgspec import Struct, json

from jare_engine import Position, Side
from jare_engine.ai.levels import is_placing
from jare_server.games.game import Game
from jare_server.games.history import History, state_of

from .messages import Evaluation, ExactMove, Judgement, ReviewedMove, ReviewReport
from .results import result_for
from .turning_point import Verdict, explain, explain_exactly

# The engine's scores are fitted so that tanh(score / SCORE_SCALE) predicts the result.
SCORE_SCALE = 200
# The least loss of chances that earns each mark, worst first.
THRESHOLDS: dict[Judgement, float] = {"blunder": 0.20, "mistake": 0.12, "inaccuracy": 0.06}
# Each time a move loses this much, its accuracy halves.
HALVING_LOSS = 0.10
LEAST_WEIGHT = 0.1


class Finding(Struct, frozen=True, array_like=True):
    """The best move and the played one, scored by the same search to the same depth."""

    best: Verdict
    played: Verdict
    exact: ExactMove | None = None

    @property
    def loss(self) -> float:
        return max(0.0, chance(self.best.score) - chance(self.played.score))


def chance(score: int) -> float:
    """The share of a point that a side with this score can expect."""
    return (1 + math.tanh(score / SCORE_SCALE)) / 2


def evaluation(side: Side, score: int, win_in: int | None) -> Evaluation:
    """A score for `side`, seen from White's."""
    sign = 1 if side == "white" else -1
    return Evaluation(sign * score, round(chance(sign * score), 3), win_in and sign * win_in)


def to_review(history: History) -> tuple[Game, list[str], int]:
    """The game, its positions, and how many of those the tables may judge.

    The tables hold under our move limit, so of an import that ignored it they judge only placing.
    """
    positions = history.positions
    past_limit = any(position.quiet >= position.variant.quiet_limit for position in positions[:-1])
    within_rules = sum(map(is_placing, positions)) if past_limit else len(positions)
    return state_of(history), list(map(str, positions)), within_rules


def encoded_report(history: History, encoded_findings: bytes) -> str:
    """`report`, from JSON to JSON, which passes between processes much faster than objects do."""
    findings = json.decode(encoded_findings, type=list[Finding])
    game = history.game
    found = report(history.positions, findings, game.winner, finished=game.reason != "unfinished")
    return json.encode(found).decode()


def report(
    positions: Sequence[Position],
    findings: Sequence[Finding],
    winner: Side | None,
    *,
    finished: bool = True,
) -> ReviewReport:
    """`findings` has one for each position but the last."""
    steps = list(zip(positions, findings, strict=False))
    moves = [_reviewed(position.turn, finding) for position, finding in steps]
    suspects = _suspects(moves, winner, finished=finished)

    # White's best and worst chances from each move to the end.
    backwards = [move.evaluation.chance for move in reversed(moves)]
    highest, lowest = (list(accumulate(backwards, pick))[::-1] for pick in (max, min))

    def harm(index: int) -> tuple[float, float, int]:
        """A loss that the other side gave back did not turn the game."""
        side, finding = moves[index].side, findings[index]
        recovered = highest[index] if side == "white" else 1 - lowest[index]
        lasting = max(0.0, chance(finding.best.score) - recovered)
        return round(lasting, 2), round(finding.loss, 2), index

    worst = max(suspects, key=harm, default=None)
    turning_point = None
    if worst is not None:
        position, finding = steps[worst]
        turning_point = explain(worst + 1, position, finding.played, finding.best)
        if finding.exact and finding.exact.kept_by:
            turning_point = explain_exactly(turning_point, moves[worst], finding.exact)
    opening = findings[0].best if findings else Verdict((), 0, None)
    return ReviewReport(
        start=evaluation(positions[0].turn, opening.score, opening.win_in),
        moves=moves,
        white_accuracy=_accuracy("white", steps),
        black_accuracy=_accuracy("black", steps),
        turning_point=turning_point,
    )


def _suspects(moves: Sequence[ReviewedMove], winner: Side | None, *, finished: bool) -> list[int]:
    """The indexes of the moves on which the game may have turned."""
    marked = [index for index, move in enumerate(moves) if move.judgement]
    known = [(index, move.exact) for index, move in enumerate(moves) if move.exact]
    if known:
        last, latest = known[-1]
        held = not finished or latest.after == result_for(moves[last].side, winner)
        later = [index for index in marked if index > last]
        changes = [index for index, exact in known if exact.kept_by]
        if later and not held:
            # The result changed again, after the last move that the tables know.
            marked = later
        elif changes:
            return changes[-1:]
    # A game that somebody lost turned on one of the loser's moves, if any was bad.
    return [index for index in marked if moves[index].side != winner] or marked


def _reviewed(side: Side, finding: Finding) -> ReviewedMove:
    played = finding.played
    judgement = next((mark for mark, least in THRESHOLDS.items() if finding.loss >= least), None)
    # The search counted this move among those left to a proved end.
    win_in = played.win_in and played.win_in - (1 if played.win_in > 0 else -1)
    return ReviewedMove(
        move=played.moves[0],
        side=side,
        evaluation=evaluation(side, played.score, win_in),
        judgement=judgement,
        better=finding.best.moves[0] if judgement else None,
        exact=finding.exact,
    )


def _accuracy(side: Side, steps: Sequence[tuple[Position, Finding]]) -> float | None:
    """A forced move earns nothing, and a move in a game that is already decided earns little."""
    earned = total = 0.0
    for position, finding in steps:
        if position.turn == side and len(position.legal_texts(draw_limits=False)) > 1:
            before = chance(finding.best.score)
            gravity = min(1.0, finding.loss / THRESHOLDS["blunder"])
            weight = max(LEAST_WEIGHT, 4 * before * (1 - before), gravity)
            earned += weight * 0.5 ** (finding.loss / HALVING_LOSS)
            total += weight
    return round(100 * earned / total, 1) if total else None
