import pytest

from jare_engine import VARIANTS

BOARDS = {variant.board.id: variant.board for variant in VARIANTS.values()}


@pytest.mark.parametrize(
    ("board_id", "points", "edges", "mills", "symmetries"),
    [
        ("large", 24, 32, 16, 16),
        ("large-diagonals", 24, 40, 20, 16),
        ("medium", 16, 20, 8, 16),
        ("small", 9, 16, 8, 8),
    ],
)
def test_board_has_its_known_shape(board_id, points, edges, mills, symmetries):
    board = BOARDS[board_id]
    assert len(board.points) == sum(board.rows) == points
    assert sum(mask.bit_count() for mask in board.neighbours) == 2 * edges
    assert len(set(board.mills)) == mills
    assert len(set(board.symmetries)) == symmetries
    assert board.symmetries[0] == tuple(range(points))


def test_points_are_in_reading_order():
    assert " ".join(BOARDS["medium"].points) == "a5 c5 e5 b4 c4 d4 a3 b3 d3 e3 b2 c2 d2 a1 c1 e1"


@pytest.mark.parametrize("board", BOARDS.values(), ids=BOARDS)
def test_symmetries_keep_the_lines(board):
    lines = {frozenset(line) for line in board.lines}
    for symmetry in board.symmetries:
        image = {point: board.points[to] for point, to in zip(board.points, symmetry, strict=True)}
        assert {frozenset(map(image.get, line)) for line in lines} == lines
