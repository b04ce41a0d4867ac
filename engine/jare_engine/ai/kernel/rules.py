"""The rules again, for speed: moves, their effects and endings. Tests hold the two sets equal."""

from typing import Any

from jare_engine.ai.kernel.intrinsics import count_bits, lowest_bit
from jare_engine.ai.kernel.jit import inner
from jare_engine.ai.kernel.layout import (
    FIRST_REMOVAL,
    FREEING,
    MAX_POINTS,
    NO_LIMIT,
    NOWHERE,
    ORDINARY,
    SECOND_REMOVAL,
    Game,
    Node,
)
from jare_engine.ai.kernel.lines import around, gaps, mills, to_points, to_slots

# Verdicts, for the side to move.
LOST, DRAWN, WON, UNDECIDED = -1, 0, 1, 2


@inner
def pack(origin: int, target: int, victim: int) -> int:
    return origin | target << 5 | victim << 10


@inner
def origin_of(move: int) -> int:
    return move & 31


@inner
def target_of(move: int) -> int:
    return move >> 5 & 31


@inner
def victim_of(move: int) -> int:
    return move >> 10 & 31


@inner
def bit(point: int) -> int:
    """The set of just this point, which is empty for NOWHERE."""
    return 1 << point & (1 << MAX_POINTS) - 1


@inner
def flies(game: Game, pieces: int, hand: int) -> bool:
    return game.flying and hand == 0 and count_bits(pieces) == 3


@inner
def _victims(game: Game, them: int) -> int:
    if not game.mills_protect:
        return them
    exposed = them & ~to_points(game, mills(to_slots(game, them)))
    return exposed if exposed else them


@inner
def generate(game: Game, node: Node, moves: Any, only_mills: bool) -> int:
    """Write the moves of an undecided position, or just those that make mills; return how many."""
    count = 0
    if node.step in (FIRST_REMOVAL, SECOND_REMOVAL):
        victims = 0 if only_mills else node.them
        while victims:
            moves[count] = pack(NOWHERE, NOWHERE, lowest_bit(victims))
            count += 1
            victims &= victims - 1
        return count

    # 1. Find the points on which a mill could close, and what it could then take.
    empty = game.points & ~(node.us | node.them)
    ours = to_slots(game, node.us)
    placing = node.our_hand > 0
    closing = 0 if node.step == FREEING else to_points(game, gaps(ours, to_slots(game, empty)))
    if only_mills and not closing:
        return 0
    captures = not (game.mill_wins or (placing and game.opening_removals))
    victims = _victims(game, node.them) if closing and captures else 0

    # 2. Find the pieces that may move. Freeing means leaving a point next to the blocked side.
    anywhere = placing or flies(game, node.us, node.our_hand)
    movers = 1 << NOWHERE if placing else node.us
    if node.step == FREEING:
        movers &= around(game, node.them)
    targets = closing if only_mills else empty
    if not anywhere:
        targets &= around(game, movers)
    elif node.our_hand == game.pieces and node.side == 0:
        targets &= ~game.banned_openings

    # 3. Pair them up, with one move for each victim where a mill closes.
    while targets:
        target = lowest_bit(targets)
        targets &= targets - 1
        arrival = game.slots_of_point[target]
        origins = movers if anywhere else movers & game.neighbours[target]
        while origins:
            origin = lowest_bit(origins)
            origins &= origins - 1
            closes = closing >> target & 1 != 0 and (
                mills(ours & ~game.slots_of_point[origin] | arrival) & arrival != 0
            )
            if only_mills and not closes:
                continue
            choices = victims if closes and victims else 1 << NOWHERE
            while choices:
                moves[count] = pack(origin, target, lowest_bit(choices))
                count += 1
                choices &= choices - 1
    return count


@inner
def play(game: Game, node: Node, move: int) -> Node:
    origin, target, victim = origin_of(move), target_of(move), victim_of(move)
    us = node.us & ~bit(origin) | bit(target)
    them = node.them & ~bit(victim)
    placed = origin == NOWHERE and target != NOWHERE
    hand = node.our_hand - placed
    quiet = node.quiet + 1 if origin != NOWHERE and victim == NOWHERE else 0
    step, first_jare, moves_again = ORDINARY, node.first_jare, False

    if game.opening_removals and placed:
        if first_jare == 0 and mills(to_slots(game, us)) & game.slots_of_point[target]:
            first_jare = 1
        if hand == 0 and node.their_hand == 0:
            # Black has placed last, and takes the maker's role if nobody made a jare.
            if first_jare != 0 or not game.no_jare_draws:
                step, moves_again = FIRST_REMOVAL, first_jare >= 0
            elif around(game, them) & ~(us | them) == 0 and us | them != game.points:
                step, moves_again = FREEING, True  # Only a position set up by hand has room left.
            first_jare = 0
    elif node.step == FIRST_REMOVAL:
        step = SECOND_REMOVAL
    elif game.freeing and count_bits(them) >= 3 and around(game, them) & ~(us | them) == 0:
        step, moves_again = FREEING, True

    if moves_again:
        return Node(us, them, hand, node.their_hand, step, first_jare, quiet, node.side)
    return Node(them, us, node.their_hand, hand, step, -first_jare, quiet, 1 - node.side)


@inner
def quiet_limit(game: Game, node: Node, draw_limits: bool) -> int:
    """The quiet count at which this position is drawn."""
    if not draw_limits:
        return NO_LIMIT
    three_each = flies(game, node.us, node.our_hand) and flies(game, node.them, node.their_hand)
    limit: int = game.three_piece_limit if three_each else game.quiet_limit
    return limit


@inner
def verdict(game: Game, node: Node, draw_limits: bool) -> int:
    if game.mill_wins and mills(to_slots(game, node.them)):
        return LOST
    if count_bits(node.us) + node.our_hand < 3:
        return LOST
    if node.our_hand > 0 or node.step in (FIRST_REMOVAL, SECOND_REMOVAL):
        return UNDECIDED
    empty = game.points & ~(node.us | node.them)
    if empty == 0:
        return DRAWN
    if node.step == FREEING:
        if around(game, node.us & around(game, node.them)) & empty == 0:
            return DRAWN if game.blockade_draws else WON
    elif around(game, node.us) & empty == 0 and not flies(game, node.us, node.our_hand):
        return DRAWN if game.blockade_draws else LOST
    return DRAWN if node.quiet >= quiet_limit(game, node, draw_limits) else UNDECIDED
