"""The four boards. Everything about a board follows from the straight lines drawn on it."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from itertools import pairwise, product


@dataclass(frozen=True, eq=False, slots=True)
class Board:
    """Points and lines. A set of points is a bitboard: bit `i` stands for `points[i]`."""

    id: str
    points: tuple[str, ...] = field(repr=False)
    """Point names in reading order."""
    rows: tuple[int, ...] = field(repr=False)
    """How many points each row has, from the top."""
    neighbours: tuple[int, ...] = field(repr=False)
    """For each point, the points one slide away."""
    mills: tuple[int, ...] = field(repr=False)
    lines: tuple[tuple[str, ...], ...] = field(repr=False)
    """The drawn straight lines, each from one end to the other."""
    symmetries: tuple[tuple[int, ...], ...] = field(repr=False)
    """Permutations that keep the lines: point `i` goes to `symmetry[i]`. The identity is first."""

    def __reduce__(self) -> tuple[Callable[[str], "Board"], tuple[str]]:
        # Boards compare by identity, so a copy or an unpickled board must be the original.
        return _board_by_id, (self.id,)


def _board_by_id(board_id: str) -> Board:
    return BOARDS[board_id]


def _symmetries(points: tuple[str, ...]) -> tuple[tuple[int, ...], ...]:
    """Turns and reflections, each also with the inner and outer squares swapped."""
    radius = int(points[0][1]) // 2
    places = [(ord(p[0]) - ord("a") - radius, int(p[1]) - 1 - radius) for p in points]

    def image(x: int, y: int, swap: bool, transpose: bool, x_sign: int, y_sign: int) -> int:
        if swap and (square := max(abs(x), abs(y))):
            x, y = (axis // square * (radius + 1 - square) for axis in (x, y))
        if transpose:
            x, y = y, x
        return places.index((x * x_sign, y * y_sign))

    choices = product((False, True), (False, True), (1, -1), (1, -1))
    # With a single square the swap changes nothing, hence the search for repeats.
    return tuple(dict.fromkeys(tuple(image(x, y, *how) for x, y in places) for how in choices))


def _draw(board_id: str, drawing: str) -> Board:
    lines = tuple(tuple(line.split("-")) for line in drawing.split())
    points = tuple(sorted({p for line in lines for p in line}, key=lambda p: (-int(p[1]), p[0])))
    ranks = [point[1] for point in points]
    edges = [edge for line in lines for edge in pairwise(line)]

    def mask(names: Iterable[str]) -> int:
        return sum(1 << points.index(name) for name in names)

    return Board(
        id=board_id,
        points=points,
        rows=tuple(ranks.count(rank) for rank in dict.fromkeys(ranks)),
        neighbours=tuple(
            mask(b if a == point else a for a, b in edges if point in (a, b)) for point in points
        ),
        mills=tuple(mask(line) for line in lines if len(line) == 3),
        lines=lines,
        symmetries=_symmetries(points),
    )


_LARGE_LINES = """
    a7-d7-g7 b6-d6-f6 c5-d5-e5 a4-b4-c4 e4-f4-g4 c3-d3-e3 b2-d2-f2 a1-d1-g1
    a7-a4-a1 b6-b4-b2 c5-c4-c3 d7-d6-d5 d3-d2-d1 e5-e4-e3 f6-f4-f2 g7-g4-g1
"""

LARGE = _draw("large", _LARGE_LINES)
LARGE_DIAGONALS = _draw("large-diagonals", _LARGE_LINES + "a7-b6-c5 g7-f6-e5 a1-b2-c3 g1-f2-e3")
MEDIUM = _draw(
    "medium",
    """
    a5-c5-e5 b4-c4-d4 a3-b3 d3-e3 b2-c2-d2 a1-c1-e1
    a5-a3-a1 b4-b3-b2 c5-c4 c2-c1 d4-d3-d2 e5-e3-e1
    """,
)
SMALL = _draw("small", "a3-b3-c3 a2-b2-c2 a1-b1-c1 a3-a2-a1 b3-b2-b1 c3-c2-c1 a3-b2-c1 c3-b2-a1")

BOARDS = {board.id: board for board in (LARGE, LARGE_DIAGONALS, MEDIUM, SMALL)}
