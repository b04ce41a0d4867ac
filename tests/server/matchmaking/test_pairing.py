import pytest

from jare_server.matchmaking.messages import RatingRange
from jare_server.matchmaking.pairing import ANY_GAP_AFTER_MS, POOL_CLOCKS, Seek, Strength, pair


def seek(name, rating=1500, since=0, provisional=False, **terms):
    strengths = {"shax": Strength(rating, provisional)}
    return Seek(**{"id": name, "player": name, "since": since, "strengths": strengths} | terms)


def pairs(seeks, now=0):
    return sorted("".join(sorted(match.first.id + match.second.id)) for match in pair(seeks, now))


def test_the_closest_ratings_pair_first():
    seeks = [seek("a", 1500), seek("b", 1540), seek("c", 1545), seek("d", 1490), seek("e", 1520)]
    assert pairs(seeks) == ["ad", "bc"]


def test_the_range_widens_with_waiting_until_any_two_pair():
    near, far = [seek("a", 1500), seek("b", 1750)], [seek("a", 600), seek("b", 2900)]
    assert (pairs(near, 9_000), pairs(near, 10_000)) == ([], ["ab"])
    assert (pairs(far, ANY_GAP_AFTER_MS - 1), pairs(far, ANY_GAP_AFTER_MS)) == ([], ["ab"])


def test_provisional_ratings_need_not_be_as_close():
    assert pairs([seek("a", 1340, provisional=True), seek("b", 1660, provisional=True)]) == ["ab"]


@pytest.mark.parametrize(
    "terms",
    [
        {"side": "white"},
        {"player": "a"},
        {"rated": True},
        {"avoids": ("a",)},
        {"time_control": POOL_CLOCKS[0]},
        {"rating_range": RatingRange(1501, 2000)},
        {"strengths": {"morris9": Strength(1500, False)}},
    ],
)
def test_no_wait_pairs_seeks_that_disagree(terms):
    assert pairs([seek("a", side="white"), seek("b")], 10**7) == ["ab"]
    assert pairs([seek("a", side="white"), seek("b", **terms)], 10**7) == []


def test_two_who_suit_each_other_meet_across_a_crowd_that_suits_neither():
    nobody = RatingRange(0, 1)
    crowd = [seek(f"x{n}", 1001 + n, rating_range=nobody) for n in range(100)]
    seeks = [seek("a", 1000), *crowd, seek("b", 2000)]
    assert any(pairs(seeks, now) == ["ab"] for now in range(60_000, 90_000, 1000))
