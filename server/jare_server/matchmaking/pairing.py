"""Who plays whom: close ratings first, and anyone compatible after a wait."""

import math
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import chain
from typing import NamedTuple

from msgspec import Struct, field

from jare_server.games.messages import TimeControl
from jare_server.vocabulary import SideChoice, VariantId

from .messages import RatingRange

POOL_CLOCKS = (TimeControl(180, 2), TimeControl(300, 3), TimeControl(600, 5))

FIRST_GAP = 50
GAP_PER_SECOND = 20
# A provisional rating says little, so waiting for a close one would buy little.
PROVISIONAL_GAP = 150
ANY_GAP_AFTER_MS = 30_000
# How many others each seek is compared with, which keeps a round's cost in step with the seeks.
NEIGHBOURS = 4


class Strength(NamedTuple):
    rating: int
    provisional: bool


UNRATED = Strength(1500, provisional=True)


class Seek(Struct, frozen=True):
    """`strengths` has the variants sought, the favourite first. `avoids` has player ids.

    `extra_whites` says how many more games its player has lately had as White than as Black.
    """

    id: str
    player: str
    since: int
    strengths: Mapping[VariantId, Strength]
    time_control: TimeControl | None = None
    rated: bool = False
    side: SideChoice = "random"
    rating_range: RatingRange | None = None
    avoids: tuple[str, ...] = ()
    rating_ranges: Mapping[VariantId, RatingRange] = field(default_factory=dict)
    extra_whites: Mapping[VariantId, int] = field(default_factory=dict)

    @property
    def pool(self) -> str:
        """The same for all seeks whose clock and stakes agree."""
        control = self.time_control
        clock = f"{control.initial}+{control.increment}" if control else "untimed"
        return f"{clock} {'rated' if self.rated else 'casual'}"

    def range_in(self, variant: VariantId) -> RatingRange | None:
        return self.rating_ranges.get(variant, self.rating_range)

    def admits(self, variant: VariantId, rating: int) -> bool:
        wanted = self.range_in(variant)
        return not wanted or wanted.min <= rating <= wanted.max


class Match(NamedTuple):
    """`first` has waited longer."""

    first: Seek
    second: Seek
    variant: VariantId

    @property
    def gap(self) -> int:
        first, second = self.first.strengths[self.variant], self.second.strengths[self.variant]
        return abs(first.rating - second.rating)

    @property
    def side(self) -> SideChoice:
        """The side that `first` gets. If neither chose, White goes to whoever has had it less."""
        if self.second.side != "random":
            return "white" if self.second.side == "black" else "black"
        own, other = (seek.extra_whites.get(self.variant, 0) for seek in (self.first, self.second))
        if self.first.side != "random" or own == other:
            return self.first.side
        return "white" if own < other else "black"


def pair(seeks: Iterable[Seek], now: int) -> list[Match]:
    """The games to start now. No seek is in two of them."""
    queues: dict[tuple[str, VariantId], list[Seek]] = defaultdict(list)
    for seek in seeks:
        pool = seek.pool
        for variant in seek.strengths:
            queues[pool, variant].append(seek)
    possible = [
        match for (_, variant), queue in queues.items() for match in _possible(queue, variant, now)
    ]
    taken: set[str] = set()
    matches = []
    for match in sorted(possible, key=_merit):
        if match.first.id not in taken and match.second.id not in taken:
            taken |= {match.first.id, match.second.id}
            matches.append(match)
    return matches


def widest_gap(waited_ms: int) -> float:
    """The rating gap that a wait makes acceptable, between established ratings."""
    if waited_ms >= ANY_GAP_AFTER_MS:
        return math.inf
    return FIRST_GAP + GAP_PER_SECOND * max(0, waited_ms) / 1000


def _possible(queue: Sequence[Seek], variant: VariantId, now: int) -> Iterator[Match]:
    """Compares each seek with its next few by rating, and with a few further off.

    The further ones change every second, so two that suit each other meet in the end however
    many that suit neither stand between them.
    """
    queue = sorted(queue, key=lambda seek: (seek.strengths[variant].rating, seek.since, seek.id))
    far = NEIGHBOURS * (1 + now // 1000 % max(1, len(queue) // NEIGHBOURS))
    for distance in chain(range(NEIGHBOURS), range(far, far + NEIGHBOURS)):
        for one, other in zip(queue, queue[distance + 1 :], strict=False):
            if _compatible(one, other, variant) and _close_enough(one, other, variant, now):
                earlier = (one.since, one.id) < (other.since, other.id)
                yield Match(one, other, variant) if earlier else Match(other, one, variant)


def _compatible(one: Seek, other: Seek, variant: VariantId) -> bool:
    return (
        (one.side != other.side or one.side == "random")
        and one.admits(variant, other.strengths[variant].rating)
        and other.admits(variant, one.strengths[variant].rating)
        and one.player != other.player
        and one.player not in other.avoids
        and other.player not in one.avoids
    )


def _close_enough(weaker: Seek, stronger: Seek, variant: VariantId, now: int) -> bool:
    low, high = weaker.strengths[variant], stronger.strengths[variant]
    doubt = PROVISIONAL_GAP * (low.provisional + high.provisional)
    return high.rating - low.rating - doubt <= widest_gap(now - min(weaker.since, stronger.since))


def _merit(match: Match) -> tuple[int, int, int, int]:
    favour = list(match.first.strengths).index(match.variant)
    return match.gap, match.first.since, match.second.since, favour
