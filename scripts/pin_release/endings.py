"""Finds a last move for each way in which the rules end a game."""

import random
from typing import get_args

from jare_engine import VARIANTS, Position, Reason

MOST_GAMES = 5_000


def last_moves() -> list[tuple[Position, str]]:
    """A position and the move that ends the game there, for each reason. The search is seeded."""
    chance = random.Random(1)
    found: dict[str, tuple[Position, str]] = {}
    for number in range(MOST_GAMES):
        position = Position.start(chance.choice(sorted(VARIANTS)))
        peaceful = number % 2 == 0
        while not (outcome := position.outcome()):
            moves = position.legal_texts()
            chance.shuffle(moves)
            calm = (m for m in moves if "x" not in m and not position.play(m).first_jare)
            last = (position, next(calm, moves[0]) if peaceful else moves[0])
            position = position.play(last[1])
        found.setdefault(outcome.reason, last)
        if found.keys() == set(get_args(Reason)):
            return list(found.values())
    raise LookupError(f"No game ended by {set(get_args(Reason)) - found.keys()}")
