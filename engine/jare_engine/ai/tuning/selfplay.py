"""Quick games of the engine against itself, which label positions with what they proved worth."""

import math
from typing import Any

from jare_engine.ai.kernel.evaluation import SCORE_SCALE
from jare_engine.ai.kernel.jit import inner, offline
from jare_engine.ai.kernel.layout import MAX_DEPTH, MAX_HISTORY, PROVED, WIN, Game, Node, State
from jare_engine.ai.kernel.root import begin, search_root
from jare_engine.ai.kernel.rules import UNDECIDED, play, verdict
from jare_engine.ai.kernel.table import scramble

MAX_RANDOM_OPENING = 8
RANDOM_MOVE_PERCENT = 2
# Each move's delay costs a little, so that the evaluation prefers positions nearer to the win.
DISCOUNT = 0.995
# How far a label trusts what happened later over the search's own opinion.
HINDSIGHT = 0.8
# Games are called drawn early, sooner if level: shuffling teaches little.
LEVEL_SCORE = 12
LEVEL_QUIET_MOVES = 10
QUIET_MOVES = 36
MAX_GAME_MOVES = 400


@inner
def _think(state: State, game: Game, nodes: int) -> int:
    score = 0
    for depth in range(1, MAX_DEPTH):
        score = search_root(state, game, depth, 0)
        if state.nodes >= nodes or abs(score) >= PROVED:
            break
    return score


@inner
def _expectation(score: int) -> float:
    if abs(score) >= PROVED:
        return math.copysign(DISCOUNT ** (WIN - abs(score)), score)
    return math.tanh(score / SCORE_SCALE)


@offline
def play_games(state: State, game: Game, nodes: int, seed: int, positions: Any, labels: Any) -> int:
    """Fill `positions` and their `labels`, from -1 (lost) to 1 (won). Returns the games played."""
    filled = games = 0
    while filled < len(labels):
        games += 1
        state.epoch += 1
        state.oldest_epoch = state.epoch
        node = Node(0, 0, game.pieces, game.pieces, 0, 0, 0, 0)
        opening = scramble(seed + games) % (MAX_RANDOM_OPENING + 1)
        # A stretch is a run of moves with no random one among them.
        stretch, result, known = filled, 0.0, False
        for ply in range(MAX_GAME_MOVES):
            state.seed = scramble((seed + games) * MAX_GAME_MOVES + ply)
            ending = verdict(game, node, True)
            if ending != UNDECIDED or node.quiet >= QUIET_MOVES:
                result, known = (0.0 if ending == UNDECIDED else float(ending)), True
                break
            if filled == len(labels):
                break
            for back in range(min(node.quiet, MAX_HISTORY), 0, -1):
                state.keys[MAX_HISTORY - back] = state.keys[MAX_HISTORY - back + 1]
            count = begin(state, game, node)
            if ply >= opening:
                score = _think(state, game, nodes)
                for field in range(len(node)):
                    positions[filled, field] = node[field]
                labels[filled] = _expectation(score)
                filled += 1
                if abs(score) >= PROVED:
                    break
                if abs(score) <= LEVEL_SCORE and node.quiet >= LEVEL_QUIET_MOVES:
                    break
            choice = 0
            if ply < opening or state.seed % 100 < RANDOM_MOVE_PERCENT:
                choice = (state.seed >> 20) % count
                _look_back(positions, labels, stretch, filled, 0.0, False)
                stretch = filled
            node = play(game, node, state.frames[0].moves[choice])
        _look_back(positions, labels, stretch, filled, result * (1 - 2 * node.side), known)
    return games


@inner
def _look_back(
    positions: Any, labels: Any, start: int, end: int, later: float, known: bool
) -> None:
    """Blend each label with those after it, as in TD(λ). `later` is White's result, if known."""
    for index in range(end - 1, start - 1, -1):
        sign = 1 - 2 * positions[index, -1]
        if known:
            labels[index] += HINDSIGHT * (DISCOUNT * sign * later - labels[index])
        later, known = sign * labels[index], True
