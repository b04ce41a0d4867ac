"""Judging a game's moves by what each did to the mover's chances. docs/review.md has the method."""

import math
from collections.abc import Sequence
from itertools import accumulate

from msgspec import Struct, json

from jare_engine import Position, Side
from jare_server.games.game import Game
from jare_server.games.history import History, state_of

from .messages import Evaluation, Judgement, ReviewedMove, ReviewReport
from .turning_point import Verdict, explain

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


def state_and_positions(history: History) -> tuple[Game, list[str]]:
    return state_of(history), list(map(str, history.positions))


def encoded_report(history: History, encoded_findings: bytes) -> str:
    """`report`, from JSON to JSON, which passes between processes much faster than objects do."""
    findings = json.decode(encoded_findings, type=list[Finding])
    return json.encode(report(history.positions, findings, history.game.winner)).decode()


def report(
    positions: Sequence[Position], findings: Sequence[Finding], winner: Side | None
) -> ReviewReport:
    """`findings` has one for each position but the last."""
    steps = list(zip(positions, findings, strict=False))
    moves = [_reviewed(position.turn, finding) for position, finding in steps]
    marked = [index for index, move in enumerate(moves) if move.judgement]
    # A game that somebody lost turned on one of the loser's moves, if any was bad.
    suspects = [index for index in marked if moves[index].side != winner] or marked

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
    opening = findings[0].best if findings else Verdict((), 0, None)
    return ReviewReport(
        start=evaluation(positions[0].turn, opening.score, opening.win_in),
        moves=moves,
        white_accuracy=_accuracy("white", steps),
        black_accuracy=_accuracy("black", steps),
        turning_point=turning_point,
    )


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
