"""Chooses an arena's next pairs and their sides, and says why anyone is left waiting."""

from collections.abc import Callable, Collection, Sequence
from typing import Literal, NamedTuple

Waiting = Literal["soon", "alone", "others_playing", "new_opponent", "busy", "away", "missed"]

# A player is tried against this many of those ranked next, so six or fewer get the best pairing.
REACH = 5
# Costs, from the most important down. Waiting also costs for each millisecond so far.
_LEFT_OUT = 10**9
_PER_MS_WAITED = 10
_THIRD_TIME_ON_A_SIDE = 100_000
_PER_POINT_APART = 100
_PER_PLACE_APART = 10
# A repeat waits this much longer for someone who has just finished, and is about to be free.
_FOR_THE_RESTING_MS = 4_000


class Candidate(NamedTuple):
    """`side_run` counts the latest games as White, or as Black if it is negative.

    `free_at` is in the future while they rest after a game.
    """

    id: str
    score: int
    free_at: int
    last_opponent_id: str | None = None
    side_run: int = 0
    extra_whites: int = 0


Pair = tuple[Candidate, Candidate]


class Round(NamedTuple):
    """White comes first in each pair."""

    pairs: list[Pair]
    waiting: dict[str, Waiting]


def pair(
    ranked: Sequence[Candidate],
    blocked: Collection[frozenset[str]],
    now: int,
    *,
    others_playing: bool,
    repeat_wait_ms: int,
) -> Round:
    """`ranked` has those who are here and in no game, the leader first."""
    free = [player for player in ranked if player.free_at <= now]
    resting = len(free) < len(ranked)
    if resting:
        repeat_wait_ms += _FOR_THE_RESTING_MS
    elif not others_playing:
        repeat_wait_ms = 0

    def may_meet(a: Candidate, b: Candidate) -> bool:
        return not blocked or frozenset((a.id, b.id)) not in blocked

    def are_new(a: Candidate, b: Candidate) -> bool:
        return a.last_opponent_id != b.id and b.last_opponent_id != a.id and may_meet(a, b)

    def have_waited(a: Candidate, b: Candidate) -> bool:
        return now - max(a.free_at, b.free_at) >= repeat_wait_ms and may_meet(a, b)

    pairs: list[Pair] = []
    for allowed in (are_new, have_waited):
        # Those who are left come within each other's reach, so it goes on until none is paired.
        while found := _cheapest_pairs(free, allowed, now):
            pairs += found
            taken = {player.id for both in found for player in both}
            free = [player for player in free if player.id not in taken]

    waiting: dict[str, Waiting] = {p.id: "soon" for p in ranked if p.free_at > now}
    for player in free:
        if any(other is not player and may_meet(player, other) for other in free):
            waiting[player.id] = "new_opponent"
        elif resting:
            waiting[player.id] = "soon"
        else:
            waiting[player.id] = "others_playing" if others_playing or pairs else "alone"
    return Round([_seated(*both) for both in pairs], waiting)


def run_after(side_run: int, *, white: bool) -> int:
    return max(side_run, 0) + 1 if white else min(side_run, 0) - 1


def _seated(higher: Candidate, lower: Candidate) -> Pair:
    """Whoever has had White for longer, or else more often, takes Black."""
    had_more = (lower.side_run, lower.extra_whites) > (higher.side_run, higher.extra_whites)
    return (higher, lower) if had_more else (lower, higher)


def _cost(a: Candidate, b: Candidate, places_apart: int) -> int:
    clash = min(a.side_run, b.side_run) >= 2 or max(a.side_run, b.side_run) <= -2
    apart = abs(a.score - b.score) * _PER_POINT_APART + places_apart * _PER_PLACE_APART
    return clash * _THIRD_TIME_ON_A_SIDE + apart


def _cheapest_pairs(
    ranked: Sequence[Candidate], allowed: Callable[[Candidate, Candidate], bool], now: int
) -> list[Pair]:
    """Walks down the ranking once, in linear time.

    A state is the set of the next few players who are already taken, as bits. For each state it
    keeps the lowest cost, and the pairs that gave it as a linked list.
    """
    best: dict[int, tuple[int, _Chain | None]] = {0: (0, None)}
    for place, player in enumerate(ranked):
        left_out = _LEFT_OUT + (now - player.free_at) * _PER_MS_WAITED
        choices = [
            (1 << apart, _cost(player, other, apart), (player, other))
            for apart, other in enumerate(ranked[place + 1 : place + 1 + REACH], 1)
            if allowed(player, other)
        ]
        after: dict[int, tuple[int, _Chain | None]] = {}
        for taken, (cost, chain) in best.items():
            total = cost if taken & 1 else cost + left_out
            if taken >> 1 not in after or total < after[taken >> 1][0]:
                after[taken >> 1] = (total, chain)
            for bit, price, both in () if taken & 1 else choices:
                state = (taken | bit) >> 1
                if not taken & bit and (state not in after or cost + price < after[state][0]):
                    after[state] = (cost + price, _Chain(both, chain))
        best = after
    pairs, chain = [], best[0][1]
    while chain:
        pairs.append(chain.last)
        chain = chain.earlier
    return pairs[::-1]


class _Chain(NamedTuple):
    last: Pair
    earlier: "_Chain | None"
