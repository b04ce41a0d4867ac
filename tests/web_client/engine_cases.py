"""Prints the engine's judgement of positions from seeded games, as JSON."""

import json

from jare_engine import VARIANTS
from jare_engine.ai import encoding
from jare_engine.ai.kernel.evaluation import _judge
from jare_engine.ai.searcher import new_state
from tests.engine.playouts import playout


def scores(variant):
    state, game = new_state(), encoding.encode_variant(variant)
    state["learned"] = True
    if not encoding.is_solved(variant):
        encoding.load_networks(game, encoding.WEIGHTS / f"{variant.id}.npz")
    return {
        str(position): _judge(state, game, encoding.encode_position(position))
        for seed in range(8)
        for position in playout(variant, seed)[0]
        if not position.outcome()
    }


if __name__ == "__main__":
    print(json.dumps({name: scores(variant) for name, variant in VARIANTS.items()}))
