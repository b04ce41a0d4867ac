"""Each side's pieces, seen by the side to move."""

from jare_engine import Position


def own_and_enemy(position: Position) -> tuple[int, int]:
    """The bitboards of the side to move and of its opponent."""
    white, black = position.white, position.black
    return (white, black) if position.turn == "white" else (black, white)


def hands(position: Position) -> tuple[int, int]:
    """How many pieces the side to move and its opponent have still to place."""
    white, black = position.white_hand, position.black_hand
    return (white, black) if position.turn == "white" else (black, white)


def forces(position: Position) -> tuple[int, int]:
    """How many pieces the side to move and its opponent have, on the board and in hand."""
    (own, enemy), (own_hand, enemy_hand) = own_and_enemy(position), hands(position)
    return own.bit_count() + own_hand, enemy.bit_count() + enemy_hand


def lead(position: Position) -> int:
    """How many more pieces the side to move has than its opponent, counting those in hand."""
    own, enemy = forces(position)
    return own - enemy
