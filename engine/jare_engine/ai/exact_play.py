"""Which moves the tables leave for the search to choose from, at levels 8 and 9 and in analysis."""

import time
from collections.abc import Collection, Mapping
from dataclasses import replace
from itertools import groupby
from random import Random

from jare_engine import Position
from jare_engine.ai.first_jare import urgent_placements
from jare_engine.ai.levels import is_placing
from jare_engine.ai.searcher import Request
from jare_engine.ai.solver.solution import Exact, Solution

# Each move that a win needs is taken to leave its finder this share of their chance to finish it.
EASE_PER_MOVE = 0.9
# Problems whose ease is within this factor of the hardest one's count as equally hard.
ALIKE = 1.2


def ranks(moves: Mapping[str, Exact]) -> list[list[str]]:
    """The moves in groups of equal worth, best first. A shorter win is worth more."""

    def worth(move: str) -> tuple[int, int]:
        exact = moves[move]
        return (exact if exact.result == "win" else Exact(exact.result)).preference()

    return [list(group) for _, group in groupby(sorted(moves, key=worth, reverse=True), worth)]


def with_perfect_placing(request: Request, solution: Solution) -> Request:
    """For a level that places perfectly, the request among only the moves that keep its result."""
    position, began_s = request.position, time.perf_counter()
    if not (request.level.places_perfectly and is_placing(position)):
        return request
    known = (solution.moves(position) or {}).items()
    moves = {move: exact for move, exact in known if request.only is None or move in request.only}
    if not moves:
        return request
    only = _urgent_among(ranks(moves)[0], position)
    return replace(
        request, only=only, time_ms=request.time_ms and ms_left(request.time_ms, began_s)
    )


def perfect_moves(solution: Solution, position: Position, *, seed: int, time_ms: int) -> list[str]:
    """The moves that Perfect may play, or none where the tables do not know the position.

    They are the shortest wins, or the draws, or else the losses that are hardest to punish. Only
    the weighing of losses stops when time is up.
    """
    deadline_s = time.perf_counter() + time_ms / 1000
    moves = solution.moves(position)
    if not moves:
        return []
    best = ranks(moves)[0]
    if moves[best[0]].result != "loss":
        return _urgent_among(best, position)
    Random(seed).shuffle(best)
    best.sort(key=lambda move: moves[move].preference(), reverse=True)
    eases = {}
    for move in _urgent_among(best, position):
        eases[move] = _ease(solution, position, move) * EASE_PER_MOVE ** (moves[move].distance or 0)
        if time.perf_counter() > deadline_s:
            break
    return [move for move, ease in eases.items() if ease <= ALIKE * min(eases.values())]


def ms_left(time_ms: int, began_s: float) -> int:
    """What remains of a time that began at this reading of `perf_counter`. Always at least 1."""
    return max(1, time_ms - round((time.perf_counter() - began_s) * 1000))


def _ease(solution: Solution, position: Position, move: str) -> float:
    """The share of the replies to a losing move that keep the win, or 1 if an obvious one does."""
    after = position.play(move)
    replies = solution.moves(after) if after.turn != position.turn else None
    if not replies:
        return 1.0
    wins = [reply for reply, exact in replies.items() if exact.result == "win"]
    urgent = urgent_placements(after)
    obvious = any(reply in urgent or replies[reply].distance == 1 for reply in wins)
    return 1.0 if obvious else len(wins) / len(replies)


def _urgent_among(moves: Collection[str], position: Position) -> list[str]:
    """Those that make or block the first jare, if any do, and otherwise all."""
    return [move for move in urgent_placements(position) if move in moves] or list(moves)
