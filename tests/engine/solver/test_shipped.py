"""The opening tables that the package ships."""

import json
from pathlib import Path
from random import Random

import pytest

from jare_engine import VARIANTS, Position
from jare_engine.ai.solver.check import check_position, sample_opening
from jare_engine.ai.solver.solution import SHIPPED, Exact, Solution
from jare_engine.ai.solver.values import SOLVABLE


def test_they_take_at_most_eight_megabytes():
    assert 0 < sum(path.stat().st_size for path in SHIPPED.glob("*/*")) <= 8_000_000


@pytest.mark.parametrize("variant", SOLVABLE)
def test_white_wins_with_any_first_placement(variant):
    moves = Solution().moves(Position.start(variant))
    assert moves == dict.fromkeys(VARIANTS[variant].board.points, Exact("win"))


@pytest.mark.parametrize("variant", SOLVABLE)
def test_placements_and_removals_equal_another_solvers(variant):
    solution = Solution()
    samples = json.loads((Path(__file__).parent / "values" / f"{variant}.json").read_text())
    openings = {text: sample for text, sample in samples.items() if "moves" in sample}
    assert len(openings) > 150
    for text, expected in openings.items():
        position = Position.parse(variant, text)
        moves = {move: exact.result for move, exact in solution.moves(position).items()}
        assert {"result": solution.value(position).result, "moves": moves} == expected, text


@pytest.mark.parametrize("variant", SOLVABLE)
def test_each_position_agrees_with_its_moves(variant):
    solution, random = Solution(), Random(1)
    for _ in range(50):
        check_position(solution, sample_opening(VARIANTS[variant], random))
