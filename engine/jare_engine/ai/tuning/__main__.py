"""Alternates self-play and fitting, and writes the variant's networks after each round."""

import argparse
import time
from pathlib import Path

import numpy as np

from jare_engine import VARIANTS, Variant
from jare_engine.ai import encoding
from jare_engine.ai.kernel import layout
from jare_engine.ai.searcher import new_state
from jare_engine.ai.tuning.fitting import Fitter
from jare_engine.ai.tuning.selfplay import play_games

# Fitting draws from this many of the latest rounds, this many times for each new position.
WINDOW_ROUNDS = 12
DRAWS_PER_POSITION = 20
FIRST_RATE, LAST_RATE = 0.004, 0.0008
TABLE_BUCKETS = 1 << 12


def tune(
    variant: Variant,
    *,
    start: Path | None,
    output: Path,
    rounds: int,
    positions: int,
    nodes: int,
    seed: int,
) -> None:
    game, state = encoding.encode_variant(variant), new_state()
    state["bucket_mask"], state["selective"], state["variety"] = TABLE_BUCKETS - 1, True, 6
    fitter = Fitter(variant, game, np.random.default_rng(seed))
    if start:
        encoding.load_networks(game, start)
        fitter.start_from_game()
    else:
        fitter.start_afresh()

    nodes_seen = np.zeros((WINDOW_ROUNDS * positions, len(layout.Node._fields)), np.int32)
    labels = np.zeros(len(nodes_seen), np.float32)
    for number, rate in enumerate(np.geomspace(FIRST_RATE, LAST_RATE, rounds)):
        began = time.process_time()
        state["learned"] = number > 0 or start is not None
        first = number % WINDOW_ROUNDS * positions
        fresh, filled = slice(first, first + positions), slice((number + 1) * positions)
        games_seed = (seed * 10_000 + number) << 24
        games = play_games(state, game, nodes, games_seed, nodes_seen[fresh], labels[fresh])
        error = fitter.fit(nodes_seen[filled], labels[filled], DRAWS_PER_POSITION * positions, rate)
        encoding.save_networks(game, output)
        seconds = time.process_time() - began
        print(f"round {number + 1}: {games} games, error {error:.4f}, {seconds:.0f} s", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m jare_engine.ai.tuning", description=__doc__)
    tunable = [name for name, variant in VARIANTS.items() if not encoding.is_solved(variant)]
    parser.add_argument("variant", choices=tunable)
    parser.add_argument("--start", type=Path, help="networks to go on from; default: none")
    parser.add_argument("--output", type=Path, help="default: the variant's file in the package")
    parser.add_argument("--rounds", type=int, default=30)
    parser.add_argument("--positions", type=int, default=50_000, help="new ones in each round")
    parser.add_argument("--nodes", type=int, default=200, help="least searched for each move")
    parser.add_argument("--seed", type=int, default=1)
    options = vars(parser.parse_args())
    variant = VARIANTS[options.pop("variant")]
    options["output"] = options["output"] or encoding.WEIGHTS / f"{variant.id}.npz"
    tune(variant, **options)


if __name__ == "__main__":
    main()
