"""Which move to try next."""

from jare_engine.ai.kernel.intrinsics import place_of_greatest
from jare_engine.ai.kernel.jit import inner
from jare_engine.ai.kernel.layout import NOWHERE, Game, Node, State
from jare_engine.ai.kernel.lines import around, gaps, lines_through, to_points, to_slots
from jare_engine.ai.kernel.rules import bit, origin_of, target_of, victim_of

# Ranks, highest first. A move's merit, from its record in this search, is added to them.
MAX_MERIT = 1 << 13
REMEMBERED = 1 << 22  # `place_of_greatest` takes ranks below twice this.
CAPTURE = 1 << 20
KILLER = 1 << 17
BLOCK = 1 << 16
TACTICAL = BLOCK - MAX_MERIT


@inner
def rank_moves(state: State, game: Game, node: Node, ply: int, count: int, remembered: int) -> None:
    frame = state.frames[ply]
    theirs = to_slots(game, node.them)
    empty = game.slots & ~(to_slots(game, node.us) | theirs)
    their_gaps = gaps(theirs, empty)
    threatened = to_points(game, their_gaps)
    if node.their_hand == 0:
        threatened &= around(game, node.them)
    # Taking a piece from a line that wants one more stops that mill.
    dangerous = to_points(game, lines_through(their_gaps) & theirs)
    for index in range(count):
        move = frame.moves[index]
        rank = state.merit[node.side, origin_of(move), target_of(move)]
        victim = victim_of(move)
        if move == remembered:
            rank = REMEMBERED
        elif victim != NOWHERE:
            rank += CAPTURE + state.victim_merit[node.side, victim]
            rank += MAX_MERIT if dangerous & bit(victim) else 0
        elif move == frame.killer:
            rank += KILLER
        elif threatened & bit(target_of(move)):
            rank += BLOCK
        frame.ranks[index] = rank


@inner
def bring_forward(state: State, ply: int, index: int, count: int) -> int:
    """Swap the best-ranked move from `index` on into that place, and return it."""
    moves, ranks = state.frames[ply].moves, state.frames[ply].ranks
    best = index + place_of_greatest(ranks[index:count])
    move: int = moves[best]
    rank = ranks[best]
    moves[best], ranks[best] = moves[index], ranks[index]
    moves[index], ranks[index] = move, rank
    return move


@inner
def reward(state: State, node: Node, ply: int, index: int, depth: int) -> None:
    """Credit the move at `index`, which refuted the last one, and debit those tried before it."""
    frame = state.frames[ply]
    size = min(16 * depth * depth + 32, MAX_MERIT // 4)
    for tried in range(index + 1):
        move = frame.moves[tried]
        origin, target, victim = origin_of(move), target_of(move), victim_of(move)
        change = size if tried == index else -size
        # Merit decays in step with each change, which keeps it within MAX_MERIT.
        if victim != NOWHERE:
            old = state.victim_merit[node.side, victim]
            state.victim_merit[node.side, victim] = old + change - old * size // MAX_MERIT
        else:
            old = state.merit[node.side, origin, target]
            state.merit[node.side, origin, target] = old + change - old * size // MAX_MERIT
    if victim_of(frame.moves[index]) == NOWHERE:
        frame.killer = frame.moves[index]
