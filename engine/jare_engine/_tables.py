"""Look-up tables that make a board quick to play on: geometry on bitboards, and shared texts."""

import operator
import sys
from collections.abc import Callable, Sequence
from typing import TypeVar

from jare_engine.boards import BOARDS, Board

_T = TypeVar("_T")

Route = tuple[int, str, tuple[int, ...]]
"""A move without its capture: its target's bit, its text, and the pairs that make it a mill."""


def _by_byte(values: Sequence[_T], nothing: _T, join: Callable[[_T, _T], _T]) -> list[list[_T]]:
    """For each of a bitboard's three bytes, the joined values of every set of its points."""
    tables = []
    for first in (0, 8, 16):
        table = [nothing]
        for value in values[first : first + 8]:
            table += [join(entry, value) for entry in table]
        tables.append(table)
    return tables


_NO_INDEXES: tuple[int, ...] = ()
_LOW, _MIDDLE, _HIGH = _by_byte([(index,) for index in range(24)], _NO_INDEXES, operator.add)


def indexes(points: int) -> tuple[int, ...]:
    """The numbers of a bitboard's set bits, in reading order."""
    return _LOW[points & 255] + _MIDDLE[points >> 8 & 255] + _HIGH[points >> 16]


class Tables:
    """One board's tables. A point is a bitboard with one bit, and 0 is no point."""

    def __init__(self, board: Board) -> None:
        self.board = board
        self.everywhere = (1 << len(board.points)) - 1
        self.bits = {name: 1 << index for index, name in enumerate(board.points)}
        self.names = {bit: name for name, bit in self.bits.items()}
        self._partners = {
            bit: tuple(mill ^ bit for mill in board.mills if mill & bit) for bit in self.names
        }
        self._around = _by_byte(board.neighbours, 0, operator.or_)

        self.placements = self._routes(0, "")
        texts = [[text] for _, text, _ in self.placements]
        self._placement_texts = _by_byte(texts, list[str](), operator.add)
        self.flights = [self._routes(bit, f"{name}-") for bit, name in self.names.items()]
        self.slides: list[list[Route]] = [
            [route for route in routes if route[0] & neighbours]
            for routes, neighbours in zip(self.flights, board.neighbours, strict=True)
        ]
        # From the part of a move's text before any "x" to its source and target.
        self.ends = {"": (0, 0)} | {text: (0, target) for target, text, _ in self.placements}
        for index, routes in enumerate(self.flights):
            self.ends |= {text: (1 << index, target) for target, text, _ in routes}
        self._capture_texts: dict[str, list[str]] = {}

        blank = "/".join("." * length for length in board.rows)
        self._blank = int.from_bytes(blank.encode(), "little")
        self._text_length = len(blank)
        columns = [1 << 8 * column for column, cell in enumerate(blank) if cell == "."]
        self._columns = _by_byte(columns, 0, operator.or_)

    def _routes(self, source: int, prefix: str) -> list[Route]:
        """The routes from `source` to every point. The piece that moves is in none of the pairs."""
        return [
            (
                bit,
                sys.intern(prefix + name),
                tuple(p for p in self._partners[bit] if not p & source),
            )
            for bit, name in self.names.items()
        ]

    def around(self, points: int) -> int:
        """Every point next to one of `points`."""
        low, middle, high = self._around
        return low[points & 255] | middle[points >> 8 & 255] | high[points >> 16]

    def placement_texts(self, points: int) -> list[str]:
        low, middle, high = self._placement_texts
        return low[points & 255] + middle[points >> 8 & 255] + high[points >> 16]

    def makes_mill(self, others: int, point: int) -> bool:
        """Whether a piece on `point` would stand in a mill with two of `others`."""
        for pair in self._partners[point]:  # noqa: SIM110 (any() takes three times as long)
            if others & pair == pair:
                return True
        return False

    def in_mills(self, pieces: int) -> int:
        """Those of one side's pieces that stand in a mill."""
        found = 0
        for mill in self.board.mills:
            if pieces & mill == mill:
                found |= mill
        return found

    def with_captures(self, route: str, victims: int) -> list[str]:
        """The texts of `route` with each capture. Made on first use: few of them ever occur."""
        texts = self._capture_texts.get(route)
        if texts is None:
            texts = [sys.intern(f"{route}x{name}") for name in self.board.points]
            self._capture_texts[route] = texts
        return [texts[index] for index in indexes(victims)]

    def cells(self, white: int, black: int) -> str:
        """A position's first field, made as one integer that has a character in each byte."""
        low, middle, high = self._columns
        whites = low[white & 255] | middle[white >> 8 & 255] | high[white >> 16]
        blacks = low[black & 255] | middle[black >> 8 & 255] | high[black >> 16]
        text = self._blank + whites * _DOT_TO_W + blacks * _DOT_TO_B
        return text.to_bytes(self._text_length, "little").decode()


_DOT_TO_W = ord("W") - ord(".")
_DOT_TO_B = ord("B") - ord(".")

TABLES = {board: Tables(board) for board in BOARDS.values()}
