"""What the page "Who wins Shax?" tells players is what the shipped tables say."""

import json
from pathlib import Path

import numpy as np

from jare_engine import VARIANTS, Position
from jare_engine.ai.solver.files import TableFile
from jare_engine.ai.solver.solution import SHIPPED, Solution
from jare_engine.ai.solver.symmetries import all_images
from jare_engine.ai.solver.values import FULL_BOARD, WIN

FACTS = json.loads((Path(__file__).parents[3] / "web_client/pages/learn/solution.json").read_text())
SHAX = VARIANTS["shax"]


def results(solution, position):
    return {move: exact.result for move, exact in solution.moves(position).items()}


def test_blacks_best_replies_leave_the_stated_wins_and_include_a_middle_corner():
    solution = Solution()
    for first, fewest in FACTS["fewestWins"].items():
        opened = Position.start(SHAX).play(first)
        wins = {
            reply: [*results(solution, opened.play(reply)).values()].count("win")
            for reply in opened.legal_texts()
        }
        corners = [wins[point] for point in ("b6", "f6", "b2", "f2") if point != first]
        assert min(wins.values()) == min(corners) == fewest


def test_the_narrow_position_is_marked_rightly():
    position = Position.start(SHAX).play("a7").play("f6")
    found = results(Solution(), position)
    assert FACTS["narrow"] == {"position": str(position), "results": found}
    assert [move for move in found if found[move] == "win"] == ["d6"]
    assert [*found.values()].count("loss") == len(found) / 2


def test_the_shares_are_of_all_full_boards_on_which_the_maker_has_a_jare():
    board, table = SHAX.board, TableFile(SHIPPED, SHAX, FULL_BOARD)
    own, won = table.keys, table.read_all() == WIN
    boards = 1 + (np.diff(np.sort(all_images(board, own), 0), axis=0) != 0).sum(0)
    jares = sum(own & mill == mill for mill in board.mills)
    crossings = sum(own >> board.points.index(point) & 1 for point in ("d6", "b4", "f4", "d2"))
    kinds = {
        "firstJare": jares > 0,
        "noCrossing": (jares > 0) & (crossings == 0),
        "fourCrossings": (jares > 0) & (crossings == 4),
        "oneJare": jares == 1,
        "fourJares": jares == 4,
    }
    shares = {name: boards[kind & won].sum() / boards[kind].sum() for name, kind in kinds.items()}
    assert {name: round(100 * share) for name, share in shares.items()} == FACTS["percent"]
