"""Recognises a game against the computer that copies a game between people.

A cheat could pass their opponent's moves to the computer, and play its answers as their own.
"""

from jare_engine import Position

# With fewer pieces on the board, two honest games would often look alike.
LEAST_PIECES = 4


def mirrors(position: Position, live: Position) -> bool:
    """Whether `position` is the live game's position, or one move on from it.

    It is still a copy with the board turned or reflected, with the colours swapped, or in another
    variant on the same board.
    """
    board = position.variant.board
    if board != live.variant.board or (position.white | position.black).bit_count() < LEAST_PIECES:
        return False
    own, enemy = _mover_first(position)
    images = {(_image(own, symmetry), _image(enemy, symmetry)) for symmetry in board.symmetries}
    nearby = [live, *map(live.play, live.legal_texts())]
    return not images.isdisjoint(map(_mover_first, nearby))


def _mover_first(position: Position) -> tuple[int, int]:
    white, black = position.white, position.black
    return (white, black) if position.turn == "white" else (black, white)


def _image(pieces: int, symmetry: tuple[int, ...]) -> int:
    return sum(1 << target for source, target in enumerate(symmetry) if pieces >> source & 1)
