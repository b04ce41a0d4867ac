"""Recognises a copy of a position from a game between people.

A cheat could pass their opponent's moves to the engine, and play its answers as their own. It is
still a copy with the board turned or reflected, with the colours swapped, or in another variant on
the same board.
"""

from collections.abc import Iterable

from jare_engine import Position

# With fewer pieces on the board, two honest games would often look alike.
LEAST_PIECES = 4
# A move empties at most two points and fills one.
_POINTS_IN_A_MOVE = 3


class Images:
    """A position in all its disguises, for comparing with others."""

    def __init__(self, position: Position) -> None:
        self._board = position.variant.board
        self._images = _images(position)

    def matches(self, other: Position) -> bool:
        return other.variant.board == self._board and _mover_first(other) in self._images

    def distance(self, other: Position) -> int:
        """The fewest points that are filled in one position and empty in the other."""
        filled = other.white | other.black
        return min(((own | enemy) ^ filled).bit_count() for own, enemy in self._images)

    def at_or_after(self, live: Position) -> bool:
        """Whether this is the live position, or one move on from it."""
        return self.distance(live) <= _POINTS_IN_A_MOVE and any(map(self.matches, _ahead(live)))


def piece_count(position: Position) -> int:
    return (position.white | position.black).bit_count()


def mirrors(position: Position, live: Position) -> bool:
    """Whether `position` is the live game's position or one move on, and unlikely by chance."""
    return piece_count(position) >= LEAST_PIECES and Images(position).at_or_after(live)


def passes_through(line: Iterable[Position], lives: Iterable[Position]) -> bool:
    """Whether a line comes to any of the live positions, where that is unlikely by chance."""
    seen = {(p.variant.board.id, *_mover_first(p)) for p in line if piece_count(p) >= LEAST_PIECES}
    return any((p.variant.board.id, *image) in seen for p in lives for image in _images(p))


def _images(position: Position) -> set[tuple[int, int]]:
    own, enemy = _mover_first(position)
    return {(_image(own, s), _image(enemy, s)) for s in position.variant.board.symmetries}


def _ahead(live: Position) -> list[Position]:
    return [live, *map(live.play, live.legal_texts())]


def _mover_first(position: Position) -> tuple[int, int]:
    white, black = position.white, position.black
    return (white, black) if position.turn == "white" else (black, white)


def _image(pieces: int, symmetry: tuple[int, ...]) -> int:
    return sum(1 << target for source, target in enumerate(symmetry) if pieces >> source & 1)
