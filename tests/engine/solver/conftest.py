"""Small tables: the first layers of Shax, and the whole of a game like it on a smaller board."""

from dataclasses import replace

import pytest

from jare_engine import VARIANTS
from jare_engine.ai.solver.build import build_layers
from jare_engine.ai.solver.opening import write_opening
from jare_engine.ai.solver.solution import Solution
from jare_engine.ai.solver.values import SOLVABLE, sliding_layers
from jare_engine.boards import MEDIUM


@pytest.fixture(scope="session")
def shax_tables(tmp_path_factory):
    folder = tmp_path_factory.mktemp("tables")
    list(build_layers(folder, VARIANTS["shax"], [6, 7], 2))
    return folder


@pytest.fixture(scope="session", params=SOLVABLE)
def small(request):
    """Each form of Shax on 16 points, with a limit low enough to decide many games."""
    return replace(VARIANTS[request.param], id="small", board=MEDIUM, pieces=8, quiet_limit=14)


@pytest.fixture(scope="session")
def small_tables(small, tmp_path_factory):
    folder = tmp_path_factory.mktemp("small")
    list(build_layers(folder, small, list(sliding_layers(small)), 2))
    write_opening(folder, folder / "shipped", small, 2)
    return folder


@pytest.fixture
def small_solution(small_tables):
    return Solution(small_tables, shipped=small_tables / "shipped", on_error=pytest.fail)
