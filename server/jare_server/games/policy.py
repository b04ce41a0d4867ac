"""How a game is run, given its terms. Other code asks here, and never looks at a game's source."""

from collections.abc import Callable
from functools import lru_cache
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from jare_server.vocabulary import DAY_MS, MINUTE_MS, SECOND_MS

from .clock import ClockTerms
from .events import Created, Source

Opponent = Literal["person", "computer", "self", "nobody"]


class Policy(Struct, frozen=True, kw_only=True):
    # Who sits across the board. An imported game has `nobody` in either seat.
    opponent: Opponent
    # How long the free seat is kept for a friend.
    invitation_ms: int = DAY_MS
    # How long a side has for each move of a slow game. None in any other game.
    move_ms: int | None = None
    # How long a side has for its first move before the game is aborted.
    first_move_ms: int = DAY_MS
    # How long a game with no clock may go without a move before the side to move loses.
    idle_ms: int = 30 * DAY_MS
    # How long an opponent may be gone before the game can be claimed. None if it never can.
    claim_after_ms: int | None = None
    takebacks: Literal["never", "by_consent", "at_once"] = "by_consent"
    # Whether it counts among a profile's wins, draws and losses.
    counts_in_results: bool = False
    # Whether its players are refused the engine's help while it lasts.
    locks_engine: bool = False
    # Whether they are refused it for this game's own positions, as in a slow game.
    locks_own_positions: bool = False
    # Whether aborting or leaving it counts towards a wait before the next seek.
    quitting_counts: bool = False
    # Whether it came of its players' seeks, which it then uses up.
    sought: bool = False
    # What a rematch of it is.
    rematch_source: Source = "challenge"
    rematch_between_friends: bool = False

    @property
    def imported(self) -> bool:
        return self.opponent == "nobody"

    @property
    def slow(self) -> bool:
        return self.move_ms is not None


_BETWEEN_PEOPLE = Policy(opponent="person", counts_in_results=True, locks_engine=True)

# The policy of a casual game with no clock. A friend may open a link tomorrow, and take days over
# the game. Whoever sought or accepted a game is there now, and a stranger expects an answer.
BY_SOURCE: dict[Source, Policy] = {
    "friend": replace(_BETWEEN_PEOPLE, rematch_between_friends=True),
    "challenge": replace(_BETWEEN_PEOPLE, first_move_ms=5 * MINUTE_MS),
    "seek": replace(
        _BETWEEN_PEOPLE,
        first_move_ms=5 * MINUTE_MS,
        claim_after_ms=5 * MINUTE_MS,
        quitting_counts=True,
        sought=True,
    ),
    # An arena is waiting for both players, so one who has gone must not hold the other for long.
    "tournament": replace(_BETWEEN_PEOPLE, first_move_ms=20 * SECOND_MS, takebacks="never"),
    "computer": Policy(opponent="computer", takebacks="at_once", rematch_source="computer"),
    "self": Policy(opponent="self", takebacks="at_once", rematch_source="self"),
    "import": Policy(opponent="nobody"),
}


def policy_of(terms: Created) -> Policy:
    source = "friend" if terms.between_friends else terms.source
    return policy_for(source, terms.time_control, terms.rated, terms.days_per_move)


@lru_cache(maxsize=1_024)
def policy_for(
    source: Source, clock: ClockTerms | None, rated: bool, days_per_move: int | None = None
) -> Policy:
    """The policy for the terms that bear on it. Games with the same terms share one object."""
    policy = BY_SOURCE[source]
    if days_per_move:
        policy = replace(
            policy,
            invitation_ms=7 * DAY_MS,
            move_ms=days_per_move * DAY_MS,
            claim_after_ms=None,
            locks_engine=False,
            locks_own_positions=True,
        )
    if clock:
        players_are_there = policy.first_move_ms < DAY_MS
        most_ms = 30 * SECOND_MS if players_are_there else 5 * MINUTE_MS
        policy = replace(policy, first_move_ms=min(policy.first_move_ms, most_ms))
    if clock and policy.opponent == "person":
        expected_ms = (clock.initial + 30 * clock.increment) * SECOND_MS
        wait_ms = min(2 * MINUTE_MS, max(15 * SECOND_MS, expected_ms // 10))
        policy = replace(policy, claim_after_ms=wait_ms)
    return replace(policy, takebacks="never") if rated else policy


def sources_where(holds: Callable[[Policy], bool]) -> list[Source]:
    """For a query's condition, on a part of the policy that the source alone decides."""
    return [source for source, policy in BY_SOURCE.items() if holds(policy)]
