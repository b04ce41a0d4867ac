"""The root of the search, and the entry points that Python calls."""

from jare_engine.ai.kernel.jit import cached, inner
from jare_engine.ai.kernel.layout import (
    GAME_TYPE,
    INFINITY,
    INT,
    MAX_HISTORY,
    MAX_PLY,
    MAX_POINTS,
    NO_LIMIT,
    NO_MOVE,
    NODE_TYPE,
    PROVED,
    STATE_TYPE,
    Game,
    Node,
    State,
)
from jare_engine.ai.kernel.ordering import bring_forward, rank_moves
from jare_engine.ai.kernel.rules import UNDECIDED, generate, play, verdict
from jare_engine.ai.kernel.search import extend_line, overlooks, search
from jare_engine.ai.kernel.table import key_of, scramble

UNFINISHED = -INFINITY


@inner
def _root(state: State) -> Node:
    us, them, our_hand, their_hand, step, first_jare, quiet, side = state.root
    return Node(us, them, our_hand, their_hand, step, first_jare, quiet, side)


@cached(STATE_TYPE, NODE_TYPE, INT)
def recall(state: State, node: Node, plies_ago: int) -> int:
    """Note a position of the game itself, so that the search knows a return to it."""
    state.keys[MAX_HISTORY - plies_ago] = key_of(node) << 1 | node.side
    return 0


@cached(STATE_TYPE, GAME_TYPE, NODE_TYPE)
def begin(state: State, game: Game, node: Node) -> int:
    """Start a search: list the root's moves in the first frame, and return how many there are."""
    for field in range(len(node)):
        state.root[field] = node[field]
    state.nodes, state.next_check = 0, NO_LIMIT
    state.stopped = False
    for side in range(2):
        for origin in range(MAX_POINTS + 1):
            state.victim_merit[side, origin] = 0
            for target in range(MAX_POINTS + 1):
                state.merit[side, origin, target] = 0
    for ply in range(MAX_PLY):
        state.frames[ply].killer = NO_MOVE
    recall(state, node, 0)

    count = 0
    if verdict(game, node, state.draw_limits) == UNDECIDED:
        count = generate(game, node, state.frames[0].moves, False)
    rank_moves(state, game, node, 0, count, NO_MOVE)
    for index in range(count):
        state.frames[0].ranks[index] += scramble(state.frames[0].moves[index] ^ state.seed) % 64
    for index in range(count):
        bring_forward(state, 0, index, count)
    state.root_count = count
    return count


@inner
def _score_move(
    state: State, game: Game, move: int, depth: int, reduced: bool, alpha: int, ceiling: int
) -> int:
    """A move that beats alpha in a reduced or narrow search is searched again in full."""
    node = _root(state)
    child, child_depth = play(game, node, move), depth - 1 - reduced
    while True:
        if child.side == node.side:
            score = search(state, game, child, child_depth, alpha, ceiling, 1)
        else:
            score = -search(state, game, child, child_depth, -ceiling, -alpha, 1)
        if score > alpha and child_depth < depth - 1:
            child_depth = depth - 1
        elif score > alpha and ceiling < INFINITY:
            ceiling = INFINITY
        else:
            return score


@cached(STATE_TYPE, GAME_TYPE, INT, INT, INT)
def search_move(state: State, game: Game, move: int, depth: int, floor: int) -> int:
    """A root move's score, with its line in the first frame. Below `floor` it is only a bound."""
    if overlooks(state, move, 0):
        return -INFINITY
    score = _score_move(state, game, move, depth, False, floor - 1, floor)
    extend_line(state, 0, move)
    return score


@cached(STATE_TYPE, GAME_TYPE, INT, INT)
def search_root(state: State, game: Game, depth: int, first: int) -> int:
    """Search the root's moves from place `first` on, and bring the best of them to that place.

    Returns its score and leaves its line in the first frame. If the search is stopped, that is the
    best so far, or UNFINISHED when even one move was too many.
    """
    moves = state.frames[0].moves
    best, best_liking = UNFINISHED, 0
    for index in range(first, state.root_count):
        move = moves[index]
        if overlooks(state, move, 0) and (best != UNFINISHED or index < state.root_count - 1):
            continue
        # A small, seeded liking for each move varies the play. It never outweighs a proof.
        liking = scramble(move ^ state.seed) % (state.variety + 1)
        alpha = best if abs(best) >= PROVED else best + best_liking - liking
        reduced = state.selective and depth >= 4 and index > first + 2 and best != UNFINISHED
        ceiling = INFINITY if best == UNFINISHED else alpha + 1
        score = _score_move(state, game, move, depth, reduced, alpha, ceiling)
        if state.stopped:
            break
        if score > alpha:
            best, best_liking = score, liking
            extend_line(state, 0, move)
            for place in range(index, first, -1):
                moves[place] = moves[place - 1]
            moves[first] = move
    return best
