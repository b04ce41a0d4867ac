"""Glicko-2, as in Glickman's "Example of the Glicko-2 system", whose step numbers these are."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from jare_server.vocabulary import DAY_MS

TAU = 0.5
MAX_DEVIATION = 350.0
# Without a ceiling, losing and winning on purpose can make a rating swing ever more wildly.
MAX_VOLATILITY = 0.1
PROVISIONAL_DEVIATION = 110.0
# Each game is a rating period of its own, and so is each stretch of this length without one.
ABSENCE_PERIOD_MS = 3 * DAY_MS

_SCALE = 173.7178
_TOLERANCE = 1e-6


class Rating(NamedTuple):
    """The defaults are a newcomer's."""

    rating: float = 1500.0
    deviation: float = MAX_DEVIATION
    volatility: float = 0.06

    @property
    def provisional(self) -> bool:
        return self.deviation > PROVISIONAL_DEVIATION

    @property
    def established_for_ms(self) -> int | None:
        """The absence that would make the rating provisional, or None if it is already."""
        if self.provisional:
            return None
        periods = (PROVISIONAL_DEVIATION**2 - self.deviation**2) / (self.volatility * _SCALE) ** 2
        return int(periods * ABSENCE_PERIOD_MS)

    def after_absence(self, absent_ms: int) -> "Rating":
        growth = self.volatility * _SCALE * math.sqrt(max(0, absent_ms) / ABSENCE_PERIOD_MS)
        return self._replace(deviation=min(MAX_DEVIATION, math.hypot(self.deviation, growth)))


def rate(player: Rating, results: Sequence[tuple[Rating, float]]) -> Rating:
    """The rating after one period of games, each an opponent and a score of 1, 0.5 or 0."""
    # Steps 2 to 4: what the games say about the player, and how far they beat expectations.
    phi = player.deviation / _SCALE
    information = surprise = 0.0
    for opponent, score in results:
        weight = 1 / math.sqrt(1 + 3 * (opponent.deviation / _SCALE / math.pi) ** 2)
        expected = 1 / (1 + math.exp(weight * (opponent.rating - player.rating) / _SCALE))
        information += weight**2 * expected * (1 - expected)
        surprise += weight * (score - expected)
    sigma = _volatility(player.volatility, phi**2 + 1 / information, surprise / information)
    sigma = min(MAX_VOLATILITY, sigma)
    # Steps 6 to 8.
    phi = 1 / math.sqrt(1 / (phi**2 + sigma**2) + information)
    rating = player.rating + _SCALE * phi**2 * surprise
    return Rating(rating, min(MAX_DEVIATION, _SCALE * phi), sigma)


def after_game(white: Rating, black: Rating, white_score: float) -> tuple[Rating, Rating]:
    return rate(white, [(black, white_score)]), rate(black, [(white, 1 - white_score)])


def _volatility(sigma: float, variance: float, delta: float) -> float:
    """Step 5: the root of the paper's f, by the Illinois method."""
    start = math.log(sigma**2)

    def f(x: float) -> float:
        spread = variance + math.exp(x)
        return math.exp(x) * (delta**2 - spread) / (2 * spread**2) - (x - start) / TAU**2

    a = start
    if delta**2 > variance:
        b = math.log(delta**2 - variance)
    else:
        b = start - TAU
        while f(b) < 0:
            b -= TAU
    f_a, f_b = f(a), f(b)
    while abs(b - a) > _TOLERANCE:
        c = a + (a - b) * f_a / (f_b - f_a)
        f_c = f(c)
        a, f_a = (b, f_b) if f_c * f_b <= 0 else (a, f_a / 2)
        b, f_b = c, f_c
    return math.exp(a / 2)
