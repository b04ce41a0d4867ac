"""Whole arenas, simulated a second at a time around the pure pairing."""

import random
from collections import defaultdict
from itertools import combinations

import pytest

from jare_server.tournaments.limits import TournamentLimits
from jare_server.tournaments.pairing import Candidate, pair, run_after
from jare_server.tournaments.scoring import arena_points

LIMITS = TournamentLimits()
NO_SHOW_MS = 20_000


def paired(ranked, blocked=(), now=60_000, others_playing=False):
    found = pair(
        ranked,
        {frozenset(both) for both in blocked},
        now,
        others_playing=others_playing,
        repeat_wait_ms=LIMITS.repeat_wait_ms,
    )
    return [white.id + black.id for white, black in found.pairs], found.waiting


def simulate(seed, size, seconds, *, gone_share=0.0, blocks=0):
    """Yields each second's time, who was there to be paired, the blocks, and the round.

    Some leave with their page closed. Others leave it open, miss a game, and are paused.
    """
    rng = random.Random(seed)
    field = {f"p{n}": Candidate(f"p{n}", 0, rng.randrange(30) * 1000) for n in range(size)}
    joins_at = {id: player.free_at for id, player in field.items()}
    leaves_at = {id: rng.randrange(seconds * 1000) for id in field if rng.random() < gone_share}
    page_open = {id for id in leaves_at if rng.random() < 0.5}
    blocked = {frozenset(rng.sample(sorted(field), 2)) for _ in range(blocks)}
    sheets, playing_until, paused = defaultdict(str), {}, set()
    for now in range(0, seconds * 1000, LIMITS.arena_step_ms):
        playing_until = {id: end for id, end in playing_until.items() if end > now}
        gone = {id for id, at in leaves_at.items() if at <= now}
        out = playing_until.keys() | paused | (gone - page_open)
        here = [p for id, p in field.items() if id not in out and joins_at[id] <= now]
        here.sort(key=lambda player: -player.score)
        wait_ms = LIMITS.repeat_wait_ms
        found = pair(here, blocked, now, others_playing=bool(playing_until), repeat_wait_ms=wait_ms)
        yield now, here, blocked, found
        for white, black in found.pairs:
            absent = gone & {white.id, black.id}
            paused |= absent
            end = now + (NO_SHOW_MS if absent else rng.randrange(5_000, 120_000))
            letters = ("", "") if absent else rng.choice(["WL", "LW", "DD"])
            for player, other, letter in zip((white, black), (black, white), letters, strict=True):
                sheets[player.id] += letter
                playing_until[player.id] = end
                field[player.id] = Candidate(
                    player.id,
                    sum(arena_points(sheets[player.id])),
                    end + LIMITS.rest_ms,
                    other.id,
                    run_after(player.side_run, white=player is white),
                    player.extra_whites + (1 if player is white else -1),
                )


def have_just_met(a, b):
    return a.last_opponent_id == b.id or b.last_opponent_id == a.id


@pytest.mark.parametrize("size", range(2, 7))
def test_in_a_small_field_with_absent_players_two_who_are_free_never_wait_20_s(size):
    games = 0
    for seed in range(25):
        together_since = {}
        for now, here, blocked, found in simulate(seed, size, 600, gone_share=0.4, blocks=seed % 3):
            seated = [player.id for both in found.pairs for player in both]
            assert len(seated) == len(set(seated))
            assert not any(frozenset((a.id, b.id)) in blocked for a, b in found.pairs)
            assert found.waiting.keys() == {player.id for player in here} - set(seated)
            couples = set(map(frozenset, combinations(found.waiting, 2))) - blocked
            together_since = {both: together_since.get(both, now) for both in couples}
            assert all(now - since <= 17_000 for since in together_since.values()), seed
            games += len(found.pairs)
    assert games > 50


@pytest.mark.parametrize("size", [3, 4, 5, 6, 15])
def test_nobody_meets_again_at_once_or_waits_while_a_new_opponent_is_free(size):
    for seed in range(10):
        for now, here, _, found in simulate(seed, size, 600):
            waiting = [p for p in here if p.id in found.waiting and p.free_at <= now]
            repeating = [p for both in found.pairs if have_just_met(*both) for p in both]
            assert all(have_just_met(a, b) for a, b in combinations(waiting + repeating, 2)), seed


def test_a_large_field_is_paired_within_seconds_and_seldom_a_third_time_on_a_side():
    waits, thirds = [], 0
    for now, _, _, found in simulate(1, 300, 600, gone_share=0.1, blocks=200):
        for white, black in found.pairs:
            waits += [now - white.free_at, now - black.free_at]
            if white.side_run >= 2 or black.side_run <= -2:
                thirds += 1
                assert white.side_run * black.side_run >= 4
    assert sorted(waits)[len(waits) * 95 // 100] <= 2_000
    assert thirds < len(waits) / 2 / 50


def test_players_meet_near_their_rank():
    ranked = [Candidate(id, 20 - place, 0) for place, id in enumerate("abcdefghijkl")]
    assert paired(ranked)[0] == ["ba", "dc", "fe", "hg", "ji", "lk"]


def test_rank_gives_way_so_that_nobody_has_a_side_three_times_running():
    runs = {"a": 2, "b": 2, "c": -2, "d": -2}
    pairs, _ = paired([Candidate(id, 0, 0, side_run=run) for id, run in runs.items()])
    assert sorted(white for white, _ in pairs) == ["c", "d"]


def test_whoever_has_waited_longest_is_not_the_odd_one_out():
    ranked = [Candidate("a", 9, 59_000), Candidate("b", 9, 58_000), Candidate("c", 0, 1_000)]
    assert paired(ranked) == (["cb"], {"a": "others_playing"})


def test_a_player_who_blocks_all_their_neighbours_meets_someone_further_off():
    ranked = [Candidate(id, 0, 0) for id in "abcdefghij"]
    assert len(paired(ranked, blocked=["a" + other for other in "bcdefghi"])[0]) == 5


def test_a_waiting_player_is_told_why():
    a, b = Candidate("a", 0, 59_000, "b"), Candidate("b", 0, 59_000, "a")
    assert paired([a]) == ([], {"a": "alone"})
    assert paired([a], others_playing=True) == ([], {"a": "others_playing"})
    assert paired([a, b], others_playing=True) == ([], dict.fromkeys("ab", "new_opponent"))
    assert paired([a, b], blocked=["ab"]) == ([], dict.fromkeys("ab", "alone"))
    assert paired([a, b], now=58_000) == ([], dict.fromkeys("ab", "soon"))
    assert paired([a, b]) == (["ba"], {})


def test_two_wins_in_a_row_double_the_points_until_a_game_is_not_won():
    assert arena_points("WWWWDWLWWLD") == [2, 2, 4, 4, 2, 2, 0, 2, 2, 0, 1]
