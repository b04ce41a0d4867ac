"""The race for Shax's first jare, as far as one move ahead. It needs no search."""

from jare_engine import Position
from jare_engine.ai.material import hands, own_and_enemy


def urgent_placements(position: Position) -> list[str]:
    """The placements that make the first jare or, if there are none, the one that prevents it.

    The list is empty when the race is over, when no jare is one move away, and when the opponent
    has two ways to make one, since no single piece stops both.
    """
    if not (position.variant.opening_removals and position.black_hand) or position.first_jare:
        return []
    (own, enemy), (_, enemy_hand) = own_and_enemy(position), hands(position)
    if winning := _completing_points(position, own):
        return winning
    threats = _completing_points(position, enemy) if enemy_hand else []
    return threats if len(threats) == 1 else []


def _completing_points(position: Position, pieces: int) -> list[str]:
    """The empty points on which one more piece would make a jare with two of `pieces`."""
    board, taken = position.variant.board, position.white | position.black
    gaps = {mill & ~taken for mill in board.mills if (mill & pieces).bit_count() == 2}
    return [point for index, point in enumerate(board.points) if 1 << index in gaps]
