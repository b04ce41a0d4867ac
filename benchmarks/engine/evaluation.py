"""The learnt evaluation against material and mobility alone, in one search at equal nodes."""

import argparse

from benchmarks.engine.players import Computer, play
from jare_engine import VARIANTS
from jare_engine.ai.arena import Score
from jare_engine.ai.encoding import is_solved
from jare_engine.ai.levels import Level


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    learnt = [name for name, variant in VARIANTS.items() if not is_solved(variant)]
    parser.add_argument("--variants", nargs="+", default=learnt)
    parser.add_argument("--games", type=int, default=200)
    parser.add_argument("--nodes", type=int, default=20_000)
    options = parser.parse_args()
    for variant in options.variants:
        engines = Computer(Level(nodes=None), 1), Computer(Level(nodes=None, learned=False), 2)
        games = play(*engines, variant, options.games, nodes=options.nodes, opening_moves=4)
        print(f"{variant}: {Score.of(games)}", flush=True)


if __name__ == "__main__":
    main()
