"""Exact results: comparing them, and seeing them from either side."""

from collections.abc import Mapping

from jare_engine import Side, opponent
from jare_server.vocabulary import ExactResult

from .messages import ExactMove

_WORST_FIRST: tuple[ExactResult, ...] = ("loss", "draw", "win")


def best_of(results: Mapping[str, ExactResult]) -> ExactResult:
    """A position's result, given that of each move."""
    return max(results.values(), key=_WORST_FIRST.index)


def result_for(side: Side, winner: Side | None) -> ExactResult:
    return "win" if winner == side else "loss" if winner == opponent(side) else "draw"


def exact_move(move: str, results: Mapping[str, ExactResult]) -> ExactMove:
    """What a move did to the result, given that of each move."""
    before, after = best_of(results), results[move]
    kept_by = [other for other in results if results[other] == before] if after != before else []
    return ExactMove(before, after, kept_by)
