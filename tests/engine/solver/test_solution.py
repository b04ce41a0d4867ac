"""The solver's values, against brute force, the plain rules, and another solver's."""

import json
from dataclasses import replace
from functools import cache
from itertools import combinations, product
from math import comb
from pathlib import Path
from random import Random

import numpy as np
import pytest

from jare_engine import VARIANTS, Position
from jare_engine._tables import TABLES
from jare_engine.ai.solver.check import (
    check_layers,
    check_position,
    sample_opening,
    sample_sliding,
    sliding_position,
)
from jare_engine.ai.solver.files import TableFile
from jare_engine.ai.solver.solution import Exact, Solution
from jare_engine.ai.solver.symmetries import all_images
from jare_engine.ai.solver.values import sliding_layers, sliding_name

SHAX = VARIANTS["shax"]
VALUES = Path(__file__).parent / "values"


def brute_force_three_each():
    """Every position's distance, negative for a loss, by trying each slide until nothing changes.

    It uses no symmetry. A jare ends the game, and three pieces can always be freed.
    """
    board = SHAX.board
    sides = [sum(1 << point for point in points) for points in combinations(range(24), 3)]
    number = {side: i for i, side in enumerate(sides)}
    masks = np.array(sides)
    apart = masks[:, None] & masks == 0
    slides = [
        [
            number[side ^ 1 << source ^ 1 << target]
            for source in range(24)
            if side >> source & 1
            for target in range(24)
            if (board.neighbours[source] & ~side) >> target & 1
        ]
        for side in sides
    ]
    values = np.zeros(apart.shape, np.int8)
    for own, afters in enumerate(slides):
        for after in afters:
            if sides[after] in board.mills:
                values[own, apart[own] & apart[after]] = 1
    blocked = apart & ~np.array([apart[afters].any(0) for afters in slides])
    freeings = {
        (own, enemy): [after for after in slides[enemy] if (apart[own] & ~blocked[own])[after]]
        for own, enemy in np.argwhere(blocked).tolist()
    }
    assert freeings and all(freeings.values())
    for distance in range(2, SHAX.quiet_limit + 1):
        replies = values.T.copy()
        winning, holding = replies < 0, (replies <= 0) & apart
        won = np.array([winning[afters].any(0) for afters in slides])
        lost = ~np.array([holding[afters].any(0) for afters in slides])
        for (own, enemy), afters in freeings.items():
            won[own, enemy] = (values[own, afters] > 0).all()
            lost[own, enemy] = (values[own, afters] < 0).any()
        settled = apart & (values == 0) & (won | lost)
        if not settled.any():
            break
        values[settled] = np.where(won[settled], distance, -distance)
    return number, values


def test_three_against_three_equals_a_brute_force_solution(shax_tables):
    number, expected = brute_force_three_each()
    table = TableFile(shax_tables, SHAX, sliding_name(6))
    stored = table.read_all().reshape(-1, 64).astype(int)
    distances = np.where(stored, (stored // 2 - 1) * np.where(stored & 1, 1, -1), 0)
    points = np.array([[1 << p for p in range(24) if key >> p & 1] for key in table.keys.tolist()])
    assert np.abs(expected).max() > 30
    for own in combinations(range(6), 3):
        ours = points[:, own].sum(1)
        sides = [[number[side] for side in each.tolist()] for each in (ours, table.keys ^ ours)]
        assert (distances[:, sum(1 << i for i in own)] == expected[*sides]).all()


@pytest.mark.parametrize(("own", "enemy"), [(3, 3), (3, 4), (4, 3)])
def test_counts_of_results_equal_another_solvers(shax_tables, own, enemy):
    table = TableFile(shax_tables, SHAX, sliding_name(own + enemy))
    columns = np.bitwise_count(np.arange(table.row_size)) == own
    values = table.read_all().reshape(-1, table.row_size)[:, columns]
    weights = 16 // (all_images(SHAX.board, table.keys) == table.keys).sum(0)
    won, drawn = (int(weights @ kind.sum(1, int)) for kind in (values & 1, values == 0))
    lost = comb(24, own) * comb(24 - own, enemy) - won - drawn
    lines = (VALUES / "counts.txt").read_text().splitlines()
    assert f"shax {own} {enemy} {won} {drawn} {lost}" in lines


def test_sliding_results_equal_another_solvers(shax_tables):
    solution, compared = Solution(shax_tables), 0
    for text, expected in json.loads((VALUES / "shax.json").read_text()).items():
        position = Position.parse(SHAX, text)
        if not position.black_hand and (position.white | position.black).bit_count() <= 7:
            assert solution.value(position).result == expected["result"], text
            compared += 1
    assert compared


def test_every_value_agrees_with_its_successors(small, small_tables, shax_tables):
    assert list(check_layers(small_tables, small, None, 2)) == list(range(6, 16))
    assert list(check_layers(shax_tables, SHAX, 7, 2)) == [6, 7]


def test_sliding_values_agree_with_the_plain_rules_at_any_quiet_count(small, small_solution):
    random, seen = Random(1), set()
    for pieces in sliding_layers(small):
        for _ in range(120):
            position = sample_sliding(small_solution, small, pieces, random)
            check_position(small_solution, position)
            seen.add((bool(position.quiet), small_solution.value(position).result))
    assert seen == set(product((False, True), ("win", "draw", "loss")))


def test_blockades_agree_with_the_plain_rules(small, small_solution):
    tables, random, seen = TABLES[small.board], Random(5), set()
    for _ in range(3000):
        blocked = sum(1 << point for point in random.sample(range(16), random.randint(3, 8)))
        wall = (tables.around(blocked) | 1 << random.randrange(16)) & ~blocked
        if 3 <= wall.bit_count() <= 8 and blocked | wall != tables.everywhere:
            position = sliding_position(small, blocked, wall)
            check_position(small_solution, position)
            seen.add((position.step, small_solution.value(position).result))
    assert seen >= {("f", "win"), ("f", "draw"), ("f", "loss")}


def test_perfect_play_reaches_a_capture_or_the_end_in_the_stated_distance(small, small_solution):
    random, longest = Random(2), 0
    for _ in range(100):
        position = sample_sliding(small_solution, small, random.randint(6, 15), random)
        distance = small_solution.value(position).distance or 0
        for left in reversed(range(distance)):
            moves = small_solution.moves(position)
            move = max(moves, key=lambda move: moves[move].preference())
            position = position.play(move)
            assert ("x" in move or bool(position.outcome())) == (left == 0)
        longest = max(longest, distance)
    assert longest > 8


def test_the_opening_tables_alone_settle_every_placement_and_removal(small, small_tables):
    solution, random, seen = Solution(shipped=small_tables / "shipped"), Random(3), set()
    for _ in range(200):
        position = sample_opening(small, random)
        check_position(solution, position)
        seen.add(solution.value(position).result)
    assert seen == {"win", "draw", "loss"}


def test_opening_values_equal_a_plain_search_down_to_the_sliding_tables(small, small_tables):
    opening, sliding = Solution(shipped=small_tables / "shipped"), Solution(small_tables)

    @cache
    def white_result(position):
        if position.outcome() or not (position.black_hand or position.step in ("r1", "r2")):
            sign, _ = sliding.value(position).preference()
            return sign if position.turn == "white" else -sign
        best, goal = (max, 1) if position.turn == "white" else (min, -1)
        result = -goal
        for move in position.legal_texts():
            if (result := best(result, white_result(position.play(move)))) == goal:
                break
        return result

    random = Random(4)
    for _ in range(12):
        position = Position.start(small)
        for _ in range(random.randint(11, 15)):
            position = position.play(random.choice(position.legal_texts()))
        sign, _ = opening.value(position).preference()
        assert white_result(position) == (sign if position.turn == "white" else -sign)


@pytest.mark.parametrize("moves", ["a5 a1 c5 c1 e5 e1", "a5 a1 c5 c1 b4 e1", "a5 a1 c5 c1 e5"])
@pytest.mark.parametrize("first_jare", ["white", "black", None])
def test_a_stored_placement_follows_the_first_jare_or_is_unknown(
    small, small_solution, moves, first_jare
):
    position = Position.start(small)
    for move in moves.split():
        position = position.play(move)
    possible = first_jare == position.first_jare or (first_jare and moves.endswith("e5 e1"))
    position = replace(position, first_jare=first_jare)
    if possible:
        check_position(small_solution, position)
    else:
        assert small_solution.value(position) is None


@pytest.mark.parametrize(
    ("variant", "text"),
    [
        ("morris9", "WW./..W/.../....../.../B../BB. w 0 0 - - 0"),
        ("shax", "WW./..W/W../....../B../B../BB. w 0 0 - - 0"),
        ("shax", ".../.../.../....../.../.../... w 5 5 - - 0"),
        ("shax", "WWB/BBW/WBW/BWB.../.../.../... w 2 2 - - 0"),
        ("shax-traditional", "WW./..W/.../....../.../B../BB. w 0 0 - - 0"),
    ],
)
def test_what_no_table_covers_is_unknown(shax_tables, variant, text):
    solution, position = Solution(shax_tables), Position.parse(variant, text)
    assert solution.value(position) is None
    assert solution.moves(position) is None


def test_a_win_that_the_limit_cuts_short_is_a_draw(shax_tables):
    solution = Solution(shax_tables)
    position = Position.parse(SHAX, "WW./.../B../....W./B../B../... w 0 0 - - 0")
    assert solution.value(replace(position, quiet=97)) == Exact("win", 3)
    assert solution.moves(replace(position, quiet=97))["f4-g4"] == Exact("win", 3)
    assert solution.value(replace(position, quiet=98)) == Exact("draw")
