"""Seeded random games, for tests of what must hold in every position."""

import random

from jare_engine import Position


def playout(variant, seed, *, max_moves=150, draw_limits=True):
    """The positions and the moves of one game. Captures are favoured, so that games end."""
    rng = random.Random(f"{variant} {seed}")
    positions, moves = [Position.start(variant)], []
    while len(moves) < max_moves and (legal := positions[-1].legal_texts(draw_limits=draw_limits)):
        captures = [move for move in legal if "x" in move]
        moves.append(rng.choice(captures if captures and rng.random() < 0.8 else legal))
        positions.append(positions[-1].play(moves[-1], draw_limits=draw_limits))
    return positions, tuple(moves)
