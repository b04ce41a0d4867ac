"""Levels 8 and 9: what they do with the tables."""

from dataclasses import replace
from random import Random

import pytest

from jare_engine import VARIANTS, Position
from jare_engine.ai.exact_play import perfect_moves
from jare_engine.ai.levels import PERFECT, is_placing
from jare_engine.ai.player import Player
from jare_engine.ai.resignation import turns_behind
from jare_engine.ai.solver.check import sample_opening, sample_sliding
from jare_engine.ai.solver.solution import Exact, Solution
from jare_engine.ai.solver.values import SOLVABLE

SHAX = VARIANTS["shax"]
AMPLE_MS = 60_000
# Of White's 22 placements, only d6 wins.
ONE_WAY = Position.start("shax").play("a7").play("f6")


@pytest.fixture(scope="module")
def player(shax_tables):
    return Player(Solution(shax_tables, on_error=lambda error: None))


def endings(solution, result, count):
    """Positions of seven pieces with that result, which take some moves to decide."""
    dice, found = Random(1), []
    while len(found) < count:
        position = replace(sample_sliding(solution, SHAX, 7, dice), quiet=0)
        exact = solution.value(position)
        if exact.result == result and (result == "draw" or exact.distance > 5):
            found.append(position)
    return found


@pytest.mark.parametrize("variant", SOLVABLE)
def test_level_8_keeps_its_result_through_the_opening_with_no_time_to_think(player, variant):
    dice, choices = Random(1), 0
    for seed in range(6):
        position = Position.start(variant)
        while is_placing(position):
            move = dice.choice(position.legal_texts())
            if (position.turn == "white") == seed % 2:
                move = player.choose(position, 8, seed=seed, time_ms=1)
                moves = player.solution.moves(position)
                assert moves[move] == max(moves.values(), key=Exact.preference), position
                choices += len(set(moves.values())) > 1
            position = position.play(move)
    assert choices > 15


def test_levels_1_to_7_never_look_at_the_tables(player, tmp_path):
    without, dice = Player(Solution(shipped=tmp_path)), Random(1)
    for seed in range(10):
        position = sample_opening(SHAX, dice)
        for level in range(1, 8) if not position.outcome() else ():
            options = {"seed": seed, "time_ms": AMPLE_MS}
            assert player.choose(position, level, **options) == without.choose(
                position, level, **options
            )


def test_perfect_ends_whole_games_with_at_least_the_best_result_that_it_ever_had(
    small, small_solution
):
    dice, order, results = Random(1), ["loss", "draw", "win"], set()
    for game in range(20):
        side, best = ("white", "black")[game % 2], 0
        position = Position.start(small)
        while not (outcome := position.outcome()):
            choices = position.legal_texts()
            if position.turn == side:
                best = max(best, order.index(small_solution.value(position).result))
                choices = perfect_moves(small_solution, position, seed=game, time_ms=AMPLE_MS)
            position = position.play(dice.choice(choices))
        result = "win" if outcome.winner == side else "loss" if outcome.winner else "draw"
        assert order.index(result) >= best
        results.add(result)
    assert "win" in results


def test_perfect_finishes_a_win_against_the_longest_defence_with_no_move_to_spare(player):
    for seed, position in enumerate(endings(player.solution, "win", 5)):
        winner = position.turn
        position = replace(position, quiet=100 - player.solution.value(position).distance)
        while not position.outcome():
            moves = player.solution.moves(position)
            move = max(moves, key=lambda move: moves[move].preference())
            if position.turn == winner:
                move = player.choose(position, PERFECT, seed=seed, time_ms=AMPLE_MS)
            position = position.play(move)
        assert position.outcome().winner == winner


def test_perfect_varies_its_openings_and_its_slides(player):
    def chosen(position):
        return {player.choose(position, PERFECT, seed=seed, time_ms=AMPLE_MS) for seed in range(8)}

    assert len(chosen(Position.start("shax"))) > 2
    assert chosen(ONE_WAY) == {"d6"}
    drawn = {position: chosen(position) for position in endings(player.solution, "draw", 5)}
    assert any(len(moves) > 1 for moves in drawn.values())
    for position, moves in drawn.items():
        assert {player.solution.moves(position)[move] for move in moves} == {Exact("draw")}


def test_when_lost_perfect_leaves_the_fewest_ways_to_win(player):
    position = Position.start("shax").play("a7")
    hardest = perfect_moves(player.solution, position, seed=1, time_ms=AMPLE_MS)
    assert sorted(hardest) == ["b2", "f6"]
    assert player.choose(position, PERFECT, seed=1, time_ms=AMPLE_MS) in hardest


def test_when_lost_perfect_does_not_call_a_free_capture_a_problem(player):
    dice, tempted = Random(1), 0
    for _ in range(600):
        position = replace(sample_sliding(player.solution, SHAX, 7, dice), quiet=0)
        exact = player.solution.value(position)
        if exact.result == "loss" and exact.distance > 3:
            moves = player.solution.moves(position)
            at_once = {move for move in moves if moves[move].distance == 2}
            tempted += bool(at_once)
            hardest = perfect_moves(player.solution, position, seed=1, time_ms=AMPLE_MS)
            assert at_once.isdisjoint(hardest), position
    assert tempted


def test_perfect_agrees_to_no_draw_in_a_won_game_that_looks_dead(player):
    won = [replace(position, quiet=10) for position in endings(player.solution, "win", 30)]
    dead = [at for at in won if player.accepts_draw(at, at.turn, time_ms=5, level=8)]
    assert dead
    assert not any(player.accepts_draw(at, at.turn, time_ms=5, level=PERFECT) for at in dead)


def test_perfect_never_resigns():
    start = Position.parse("shax", "WWW/W.W/B.B/WW..WB/BB./W../B.B w 0 0 - - 0")
    swings = ["d7-d6xc5", "g1-d1", "d6-d7xe5", "d1-g1", "d7-d6xg4", "g1-d1", "d6-d7xc3"]
    assert turns_behind(8, start, swings)
    assert not turns_behind(PERFECT, start, swings)


def test_where_a_table_is_missing_perfect_searches(player):
    position = Position.parse("shax", "WW./B../..B/B....W/B../.W./... w 0 0 - - 0")
    assert player.solution.moves(position) is None
    assert player.choose(position, PERFECT, seed=1, time_ms=5) in position.legal_texts()


def test_analysis_ranks_by_exact_results_before_scores(player):
    exact = player.solution.moves(ONE_WAY)
    lines = player.analyse(ONE_WAY, time_ms=AMPLE_MS, nodes=500, lines=3, exact=exact)
    assert [exact[line.moves[0]].result for line in lines] == ["win", "draw", "draw"]
