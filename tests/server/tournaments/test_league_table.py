"""The round robin and its table, with no server."""

import random
from collections import Counter
from itertools import combinations, pairwise

import pytest

from jare_server.tournaments.league_table import league_table
from jare_server.tournaments.round_robin import Pairing, schedule, still_to_play, to_open


def table(players, results, gone=""):
    """`results` has outcomes by White's and Black's letters. Gives lines such as "1a4"."""
    pairings = [Pairing(1, *both, "game", outcome) for both, outcome in results.items()]
    return " ".join(
        f"{x.rank}{x.player_id}{x.score}" for x in league_table(players, gone, pairings)
    )


@pytest.mark.parametrize("size", range(21))
def test_everyone_meets_once_with_sides_balanced_and_one_game_a_round(size):
    players = [f"p{n}" for n in range(size)]
    pairings = schedule(players)
    assert sorted(sorted(p.players) for p in pairings) == sorted(
        map(sorted, combinations(players, 2))
    )
    whites = Counter(pairing.white_id for pairing in pairings)
    assert all(abs(2 * whites[player] - (size - 1)) <= 1 for player in players)
    assert len({(p.round, player) for p in pairings for player in p.players}) == 2 * len(pairings)


@pytest.mark.parametrize("seed", range(20))
def test_a_league_with_leavers_ends_with_a_few_games_open_at_a_time_and_a_level_table(seed):
    rng = random.Random(seed)
    players = [f"p{n}" for n in range(rng.randint(3, 20))]
    pairings, gone = {p.players: p for p in schedule(players)}, set()
    while still_to_play(pairings.values(), gone):
        for due in to_open(pairings.values(), gone, 3):
            assert not gone & {*due.players}
            pairings[due.players] = due._replace(game_id="game")
        playing = [p for p in pairings.values() if p.game_id and not p.outcome]
        assert max(Counter(player for p in playing for player in p.players).values()) <= 3
        ended = rng.choice(playing)
        outcome = rng.choice(["white", "black", "draw", "white_absent", "black_absent"])
        pairings[ended.players] = ended._replace(outcome=outcome)
        if rng.random() < 2 / len(pairings):
            gone.add(rng.choice(players))
    lines = league_table(players, gone, list(pairings.values()))
    stayed = lines[: len(players) - len(gone)]
    assert not gone & {line.player_id for line in stayed}
    assert len({frozenset({*line.points, line.player_id}) for line in stayed}) <= 1
    assert [line.score for line in stayed] == sorted((x.score for x in stayed), reverse=True)


def test_ties_go_to_sonneborn_berger_then_to_games_among_the_tied_then_to_most_wins():
    rng, players, decided_by = random.Random(1), "abcde", Counter()
    for _ in range(1_000):
        pairings, took = [], {player: {} for player in players}
        for white, black in combinations(players, 2):
            points = took[white][black] = rng.randrange(3)
            took[black][white] = 2 - points
            pairings.append(Pairing(1, white, black, "game", ("black", "draw", "white")[points]))
        score = {p: sum(took[p].values()) for p in players}
        first = {p: (score[p], sum(n * score[q] for q, n in took[p].items())) for p in players}
        among = {p: sum(n for q, n in took[p].items() if first[q] == first[p]) for p in players}
        merit = {p: (*first[p], among[p], [*took[p].values()].count(2)) for p in players}
        for higher, lower in pairwise(league_table(players, (), pairings)):
            one, other = merit[higher.player_id], merit[lower.player_id]
            assert one >= other
            assert (higher.rank == lower.rank) == (one == other)
            decided_by[next((step for step in range(4) if one[step] != other[step]), None)] += 1
    assert decided_by.keys() == {0, 1, 2, 3, None}


def test_the_games_of_one_who_leaves_early_count_for_nobody():
    results = {"ab": "white", "ac": None, "ad": None, "bc": "draw"}
    assert table("abcd", results, gone="a") == "1b1 1c1 3d0 4a0"


def test_one_who_leaves_after_half_forfeits_the_rest_and_comes_last():
    assert table("abcd", {"ab": "white", "ac": "white", "ad": None}, gone="a") == "1d2 2b0 2c0 4a4"


def test_not_starting_a_game_loses_it():
    assert table("ab", {"ab": "white_absent"}) == "1b2 2a0"
