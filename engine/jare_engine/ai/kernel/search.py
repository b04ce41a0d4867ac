"""Principal-variation search below the root."""

import math

import numpy as np

from jare_engine.ai.kernel.evaluation import evaluate
from jare_engine.ai.kernel.intrinsics import call_address, prefetch
from jare_engine.ai.kernel.jit import cached, inner
from jare_engine.ai.kernel.layout import (
    GAME_TYPE,
    INFINITY,
    INT,
    MAX_HISTORY,
    MAX_PLY,
    NO_LIMIT,
    NO_MOVE,
    NODE_TYPE,
    NOWHERE,
    PROVED,
    STATE_TYPE,
    WIN,
    Game,
    Node,
    State,
)
from jare_engine.ai.kernel.ordering import TACTICAL, bring_forward, rank_moves, reward
from jare_engine.ai.kernel.rules import (
    UNDECIDED,
    generate,
    origin_of,
    pack,
    play,
    quiet_limit,
    target_of,
    verdict,
)
from jare_engine.ai.kernel.table import (
    AT_LEAST,
    AT_MOST,
    EXACT,
    MISSING,
    bucket_of,
    claim,
    find,
    key_of,
    scramble,
    settles,
    shift_proof,
)

NODES_PER_CHECK = 1_024
QUIESCENCE_WIDTH = 3
# Pruning goes on up to these depths, with these margins of score for each move of depth.
TRUSTING_DEPTH, TRUSTING_MARGIN = 6, 40
HOPELESS_DEPTH, HOPELESS_MARGIN = 5, 30
# 16 ln(n), for late-move reductions.
_LOG = np.array([0] + [round(16 * math.log(n)) for n in range(1, 256)])


@inner
def _must_stop(state: State) -> bool:
    if state.nodes >= state.next_check:
        state.next_check = min(state.nodes + NODES_PER_CHECK, state.node_limit)
        if state.nodes >= state.node_limit or call_address(state.clock_address) > state.deadline_ns:
            state.stopped = True
    stopped: bool = state.stopped
    return stopped


@inner
def _repeats(state: State, node: Node, key: int, ply: int) -> bool:
    """Whether play has been here before. No rule says so, but going round gains nothing."""
    here = MAX_HISTORY + ply
    state.keys[here] = key << 1 | node.side
    for back in range(4, min(node.quiet, here) + 1, 2):
        if state.keys[here - back] == state.keys[here]:
            return True
    return False


@inner
def _fade(score: int, node: Node, limit: int) -> int:
    """An advantage shrinks as the quiet count runs, which urges whoever has it to make progress."""
    if node.quiet == 0:
        return score
    size = abs(score) - abs(score) * node.quiet // (2 * limit)
    return size if score > 0 else -size


@inner
def _is_hopeless(lead: int, depth: int, index: int) -> bool:
    """Whether an ordinary move is too far behind, or too late in the order, to be worth a look."""
    if depth > HOPELESS_DEPTH:
        return False
    return lead + HOPELESS_MARGIN * depth <= 0 or index >= 4 + depth * depth


@inner
def _reduction(depth: int, index: int, principal: bool, ordinary: bool) -> int:
    hundredths: int = _LOG[depth] * _LOG[index + 1] // 4 - 100 * principal - 150 * (not ordinary)
    return max(0, hundredths) // 100


@inner
def overlooks(state: State, move: int, ply: int) -> bool:
    """Whether a weak level fails to think of a move. It stays blind to it all through a search."""
    if state.oversight_percent == 0:
        return False
    idea = pack(origin_of(move), target_of(move), NOWHERE)
    # The reply is harder to miss than later moves, and one's own next move harder still.
    percent = state.oversight_percent
    for _ in range(ply, 2):
        percent = percent * state.oversight_percent // 100
    missed: bool = scramble(idea ^ state.seed ^ (ply & 1) << 20) % 100 < percent
    return missed


@inner
def extend_line(state: State, ply: int, move: int) -> None:
    """The best line from `ply` is now this move and the best line after it."""
    frame, after = state.frames[ply], state.frames[ply + 1]
    frame.line[0] = move
    for index in range(after.line_length):
        frame.line[index + 1] = after.line[index]
    frame.line_length = after.line_length + 1


@cached(STATE_TYPE, GAME_TYPE, NODE_TYPE, INT, INT, INT, INT)
def quiesce(
    state: State, game: Game, node: Node, width: int, alpha: int, beta: int, ply: int
) -> int:
    """Past the horizon, play out the likeliest `width` mills, so as not to judge mid-exchange."""
    state.nodes += 1
    state.frames[ply].line_length = 0
    ending = verdict(game, node, state.draw_limits)
    if ending != UNDECIDED:
        return ending * (WIN - ply)
    best = _fade(evaluate(state, game, node), node, quiet_limit(game, node, state.draw_limits))
    if best >= beta or ply >= MAX_PLY - 1:
        return best
    count = generate(game, node, state.frames[ply].moves, True)
    if count == 0:
        return best
    rank_moves(state, game, node, ply, count, NO_MOVE)
    for index in range(min(count, width)):
        move = bring_forward(state, ply, index, count)
        if overlooks(state, move, ply):
            continue
        child = play(game, node, move)
        floor, narrower = max(alpha, best), max(width - 1, 1)
        if child.side == node.side:
            score = quiesce(state, game, child, narrower, floor, beta, ply + 1)
        else:
            score = -quiesce(state, game, child, narrower, -beta, -floor, ply + 1)
        best = max(best, score)
        if best >= beta:
            break
    return best


@cached(STATE_TYPE, GAME_TYPE, NODE_TYPE, INT, INT, INT, INT)
def search(
    state: State, game: Game, node: Node, depth: int, alpha: int, beta: int, ply: int
) -> int:
    """The node's score if it lies between alpha and beta, else a bound on it."""
    frame = state.frames[ply]
    frame.line_length = 0
    key = key_of(node)

    # 1. Stop at the limits, at a repetition, at the horizon and at the end of the game.
    if _must_stop(state) or _repeats(state, node, key, ply):
        return 0
    if depth <= 0 or ply >= MAX_PLY - 1:
        return quiesce(state, game, node, QUIESCENCE_WIDTH, alpha, beta, ply)
    state.nodes += 1
    ending = verdict(game, node, state.draw_limits)
    if ending != UNDECIDED:
        return ending * (WIN - ply)

    # 2. Nothing here can beat a quicker win that is already known.
    if alpha >= WIN - ply - 1:
        return alpha
    if beta <= ply + 1 - WIN:
        return beta

    # 3. Near the horizon, trust an evaluation that is well above beta. Evaluating first also
    #    passes the time while the table's entry comes from memory.
    principal = beta - alpha > 1
    limit = quiet_limit(game, node, state.draw_limits)
    standing = _fade(evaluate(state, game, node), node, limit)
    may_prune = state.selective and not principal and abs(beta) < PROVED
    if may_prune and depth <= TRUSTING_DEPTH and standing - TRUSTING_MARGIN * depth >= beta:
        return standing

    # 4. Ask the table. With the quiet limit in sight, the count is part of the position.
    hashed = scramble(key)
    limit_in_sight = node.quiet + depth >= limit
    if limit_in_sight:
        hashed ^= node.quiet + 1
    remembered = NO_MOVE
    found = find(state, hashed)
    if found != MISSING:
        entry = state.table[found]
        remembered = entry.move
        moves_left = NO_LIMIT if limit_in_sight or node.quiet == 0 else limit - node.quiet
        if not principal and settles(entry, depth, alpha, beta, ply, moves_left):
            return shift_proof(entry.score, -ply)

    # 5. Try the moves, likeliest first.
    count = generate(game, node, frame.moves, False)
    rank_moves(state, game, node, ply, count, remembered)
    best, best_move, bound = -INFINITY, remembered, AT_MOST
    for index in range(count):
        move = bring_forward(state, ply, index, count)
        ordinary = frame.ranks[index] < TACTICAL

        # 6. Skip overlooked moves, keeping one, and hopeless ones, unless that would prove a loss.
        if overlooks(state, move, ply) and (best > -INFINITY or index < count - 1):
            continue
        prunable = may_prune and ordinary and best > -PROVED
        if prunable and _is_hopeless(standing - alpha, depth, index):
            break

        # 7. Look further after a forced move, and less far after a late one.
        child = play(game, node, move)
        if depth > 1:
            prefetch(state.table[bucket_of(state, scramble(key_of(child)))])
        child_depth = full_depth = depth if count == 1 else depth - 1
        if state.selective and index > 0 and depth > 2:
            child_depth = max(1, full_depth - _reduction(depth, index, principal, ordinary))

        # 8. Test later moves with a null window, and search in full only those that pass.
        ceiling = beta if best == -INFINITY else alpha + 1
        while True:
            if child.side == node.side:
                score = search(state, game, child, child_depth, alpha, ceiling, ply + 1)
            else:
                score = -search(state, game, child, child_depth, -ceiling, -alpha, ply + 1)
            if score > alpha and child_depth < full_depth:
                child_depth = full_depth
            elif alpha < score < beta and ceiling < beta:
                ceiling = beta
            else:
                break
        if state.stopped:
            return 0

        # 9. Keep the best, and stop at a refutation.
        best = max(best, score)
        if score > alpha:
            alpha, best_move, bound = score, move, EXACT
            if principal:
                extend_line(state, ply, move)
            if score >= beta:
                bound = AT_LEAST
                reward(state, node, ply, index, depth)
                break

    # 10. Remember the result.
    entry = claim(state, hashed)
    entry.score, entry.bound, entry.depth = shift_proof(best, ply), bound, depth
    entry.move = best_move
    return best
