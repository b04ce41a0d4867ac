"""The running score over a game and the rematches that led to it."""

from collections.abc import Iterable

from jare_engine import opponent
from jare_server.games.events import Reason
from jare_server.vocabulary import Side, VariantId

_WHITE_POINTS = {"white": 1.0, None: 0.5, "black": 0.0}


def score(results: Iterable[tuple[VariantId, Side | None, Reason | None]]) -> tuple[int, float]:
    """How many games were played out, and the points of whoever has White in the latest.

    `results` has each game's variant, winner and reason, the latest first.
    """
    played, white = 0, 0.0
    swapped, later = False, None
    for variant, winner, reason in results:
        # The sides change with each rematch. Playing on changes the variant instead.
        swapped, later = swapped != (variant == later), variant
        if reason not in (None, "aborted", "unfinished"):
            played += 1
            white += _WHITE_POINTS[winner and (opponent(winner) if swapped else winner)]
    return played, white
