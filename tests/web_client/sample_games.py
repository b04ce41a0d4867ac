"""Prints seeded games of every variant as JSON, which the client's tests hold the client to."""

import json

from jare_engine import VARIANTS
from tests.engine.playouts import playout


def sample_game(variant, seed):
    positions, moves = playout(variant, seed)
    return {
        "variant": variant,
        "moves": moves,
        "positions": [
            {"text": str(position), "turn": position.turn, "legal": position.legal_texts()}
            for position in positions
        ],
    }


if __name__ == "__main__":
    print(json.dumps([sample_game(variant, seed) for variant in VARIANTS for seed in range(4)]))
