import random

from pytest import approx

from jare_server.ratings.glicko import MAX_DEVIATION, MAX_VOLATILITY, Rating, after_game, rate
from jare_server.vocabulary import DAY_MS


def test_it_matches_the_worked_example_in_glickmans_paper():
    games = [(Rating(1400, 30), 1), (Rating(1550, 100), 0), (Rating(1700, 300), 0)]
    after = rate(Rating(1500, 200, 0.06), games)
    assert after.rating == approx(1464.06, abs=0.02)
    assert after.deviation == approx(151.52, abs=0.02)
    assert after.volatility == approx(0.05999, abs=0.00001)


def test_absence_makes_an_established_rating_provisional_when_it_said_it_would():
    rating = Rating(1700, 60)
    assert not rating.after_absence(rating.established_for_ms - 1000).provisional
    assert rating.after_absence(rating.established_for_ms + 1000).provisional
    assert rating.after_absence(100_000 * DAY_MS) == Rating(1700, MAX_DEVIATION)


def test_ratings_stay_sane_through_wild_results():
    dice, pair = random.Random(1), (Rating(3000, 50), Rating(400, 50))
    for _ in range(100):
        score = dice.choice([0, 0.5, 1])
        for _ in range(dice.randrange(30)):
            pair = after_game(*pair, score)
            assert all(0 < r.deviation <= MAX_DEVIATION for r in pair)
            assert all(r.volatility <= MAX_VOLATILITY and 0 < r.rating < 4000 for r in pair)
