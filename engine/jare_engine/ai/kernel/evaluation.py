"""What a position is worth: material, corrected by a small network learnt from self-play.

The network sees the contents of every drawn line and the counts below. Each feature is the number
of a row in its first layer.
"""

from typing import Any

from jare_engine.ai.kernel.intrinsics import count_bits, run_network
from jare_engine.ai.kernel.jit import cached, inner
from jare_engine.ai.kernel.layout import (
    ACTIVATION_SCALE,
    CACHED_SCORES,
    FEATURE_ROWS,
    FIRST_REMOVAL,
    FLYING,
    GAME_TYPE,
    INFINITY,
    MAX_EVALUATION,
    MAX_LINES,
    NODE_TYPE,
    PIECE,
    PLACING,
    SECOND_REMOVAL,
    SLIDING,
    STATE_TYPE,
    Game,
    Node,
    State,
)
from jare_engine.ai.kernel.lines import (
    around,
    count_slides,
    entrances,
    gaps,
    mills,
    to_points,
    to_slots,
)
from jare_engine.ai.kernel.rules import flies
from jare_engine.ai.kernel.table import key_of, scramble

# A network output of 1 is this score, and a score s promises tanh(s / SCORE_SCALE) of a win.
SCORE_SCALE = 200
SLIDE_VALUE = 16  # In the plain evaluation, of material and mobility alone.
_EVEN_LINES = int("000111" * (MAX_LINES // 2), 2)

# The first row of each group of features. The last four groups exist once for each side.
ROWS_PER_LINE = 64
STAGE = MAX_LINES * ROWS_PER_LINE
BALANCE = STAGE + 13 * 2 * 3 + 3
PIECES = BALANCE + 13
MOBILITY = PIECES + 13
ROOM = MOBILITY + 24
THREATS = ROOM + 8
ROWS_PER_SIDE = THREATS + 3 * 3 * 2 * 3 - PIECES
assert PIECES + 2 * ROWS_PER_SIDE <= FEATURE_ROWS


@inner
def phase_of(game: Game, node: Node) -> int:
    if node.our_hand > 0 or node.step in (FIRST_REMOVAL, SECOND_REMOVAL):
        return PLACING
    if flies(game, node.us, node.our_hand) or flies(game, node.them, node.their_hand):
        return FLYING
    return SLIDING


@inner
def material(node: Node) -> int:
    """Our lead in pieces. Shax's second removal is owed, so it counts already."""
    owed = node.step == SECOND_REMOVAL
    return count_bits(node.us) + node.our_hand - count_bits(node.them) - node.their_hand + owed


@inner
def _threats(game: Game, own: int, enemy: int, hand: int, own_slots: int, empty_slots: int) -> int:
    """One number for a side's prospects of making mills."""
    in_mills = to_points(game, mills(own_slots))
    guarded = around(game, enemy)
    open_slots = gaps(own_slots, empty_slots)
    within_a_slide = open_slots & entrances(game, own)
    ready = count_bits(open_slots if hand > 0 or flies(game, own, hand) else within_a_slide)
    # No enemy can slide into the gap first.
    unguarded = count_bits(within_a_slide & ~to_slots(game, guarded))
    # Closing this mill opens another, so that every move captures.
    repeating = open_slots & entrances(game, in_mills) != 0
    # Pieces that can step out of a mill and back, with no enemy near enough to take their place.
    swinging = count_bits(in_mills & ~guarded & around(game, game.points & ~(own | enemy)))
    return min(ready, 2) + 3 * min(unguarded, 2) + 9 * repeating + 18 * min(swinging, 2)


@inner
def list_features(game: Game, node: Node, features: Any) -> int:
    """Write the position's features and return how many there are."""
    ours, theirs = to_slots(game, node.us), to_slots(game, node.them)
    empty_slots = game.slots & ~(ours | theirs)
    empty = game.points & ~(node.us | node.them)

    # Every other line leaves three bits free, for the other side's. The loop has a fixed length,
    # so that it is unrolled; what it writes for lines that the board lacks is not used.
    even = ours & _EVEN_LINES | (theirs & _EVEN_LINES) << 3
    odd = ours >> 3 & _EVEN_LINES | theirs & _EVEN_LINES << 3
    for line in range(0, MAX_LINES, 2):
        features[line] = line * ROWS_PER_LINE + (even >> 3 * line & 63)
        features[line + 1] = (line + 1) * ROWS_PER_LINE + (odd >> 3 * line & 63)
    count: int = game.line_count

    # How far placing has gone, who places last, and who has won the race for the first jare.
    stage = (node.our_hand * 2 + (node.our_hand > node.their_hand)) * 3 + node.first_jare + 1
    features[count] = BALANCE - node.step if node.step else STAGE + stage
    features[count + 1] = BALANCE + 6 + max(-6, min(material(node), 6))
    count += 2

    own, enemy, hand, own_slots = node.us, node.them, node.our_hand, ours
    for side_rows in range(0, 2 * ROWS_PER_SIDE, ROWS_PER_SIDE):
        room = count_bits(around(game, own) & ~around(game, enemy) & empty)
        threats = _threats(game, own, enemy, hand, own_slots, empty_slots)
        features[count] = side_rows + PIECES + count_bits(own)
        features[count + 1] = side_rows + MOBILITY + min(count_slides(own_slots, empty_slots), 23)
        features[count + 2] = side_rows + ROOM + min(room, 7)
        features[count + 3] = side_rows + THREATS + threats
        count += 4
        own, enemy, hand, own_slots = node.them, node.us, node.their_hand, theirs
    return count


@cached(STATE_TYPE, GAME_TYPE, NODE_TYPE)
def _judge(state: State, game: Game, node: Node) -> int:
    score = PIECE * material(node)
    if state.learned:
        features = state.features
        count = list_features(game, node, features)
        output = run_network(game.networks[phase_of(game, node)], features[:count])
        return score + output * SCORE_SCALE // ACTIVATION_SCALE
    ours, theirs = to_slots(game, node.us), to_slots(game, node.them)
    empty = game.slots & ~(ours | theirs)
    return score + SLIDE_VALUE * (count_slides(ours, empty) - count_slides(theirs, empty))


@inner
def evaluate(state: State, game: Game, node: Node) -> int:
    # The cache holds hash plus score, so another position's entry gives a score far out of range.
    # The epoch is in the hash, so the cache starts afresh whenever the table does.
    hashed = scramble(key_of(node)) ^ scramble(state.oldest_epoch)
    place = hashed & CACHED_SCORES - 1
    score: int = state.scores[place] - hashed
    if abs(score) > INFINITY:
        score = _judge(state, game, node)
        state.scores[place] = hashed + score
    if state.misjudgement:
        # A weak level is wrong about a position in the same way each time that it meets it.
        score += scramble(key_of(node) ^ state.seed) % (2 * state.misjudgement) - state.misjudgement
    return max(-MAX_EVALUATION, min(score, MAX_EVALUATION))
