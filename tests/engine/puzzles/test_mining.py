import subprocess
import sys

from jare_engine import VARIANTS, Position
from jare_engine.ai.puzzles.files import read_puzzles
from jare_engine.ai.puzzles.mining import Miner
from jare_engine.ai.puzzles.proof import prove
from jare_engine.ai.solver.solution import Solution

# White has a7 and d6, so d7 threatens both g7 and d5.
FORK = Position.parse("shax", "W../.W./.../B...../.../.../..B w 10 10 - - 0")


def mine(*arguments):
    command = [sys.executable, "-m", "jare_server", "puzzles", "mine", *map(str, arguments)]
    return subprocess.run(command, capture_output=True, text=True, check=False)


def test_a_position_with_two_solutions_is_no_puzzle():
    # Both g7 and a1 make two threats.
    two_forks = Position.parse("shax", "W../.../B../....../.../.B./..W w 10 10 - - 0")
    assert prove(two_forks, "first_jare", 2) is None


def test_a_fork_is_a_puzzle_only_at_its_shortest_length():
    puzzle = prove(FORK, "first_jare", 2)
    assert (puzzle.solution[0], puzzle.theme, puzzle.moves) == ("d7", "first_jare", 2)
    assert {*puzzle.solution[1:]} == {"g7", "d5"}
    assert puzzle.refutations[0]["g7"] == "d7"
    assert prove(FORK, "first_jare", 3) is None


def test_the_command_finds_the_first_of_the_shipped_puzzles_again(tmp_path):
    done = mine(tmp_path, "--variant", "morris9", "--count", 500, "--games", 8)
    found = read_puzzles("morris9", tmp_path)
    assert f"{len(found)} puzzles are in" in done.stdout
    shipped = {puzzle.id: puzzle for puzzle in read_puzzles("morris9")}
    assert found and found == [shipped.get(puzzle.id) for puzzle in found]


def test_another_seed_gives_other_puzzles():
    first, second = (
        {puzzle.id for puzzle in Miner(VARIANTS["morris9"], Solution(), seed).mine(3, 30)}
        for seed in (1, 2)
    )
    assert len(first) == len(second) == 3
    assert not first & second


def test_mining_shax_without_its_tables_says_how_to_build_them(tmp_path):
    done = mine(tmp_path, "--variant", "shax", "--data-dir", tmp_path)
    assert done.returncode == 1
    assert "jare tables build --variant shax" in done.stderr
