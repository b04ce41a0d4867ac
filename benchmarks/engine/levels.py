"""Each level against the one below, and level 1 against random moves, as in an untimed game.

Level 8 thinks by the clock, so it needs an idle core and about 25 s a game.
"""

import argparse
import statistics

from benchmarks.engine.players import Computer, RandomMover, play
from jare_engine.ai.arena import Score
from jare_engine.ai.levels import LEVELS, UNTIMED_THINK_MS


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--variants", nargs="+", default=["shax", "morris9"])
    parser.add_argument("--levels", nargs="+", type=int, default=list(LEVELS)[:-1])
    parser.add_argument("--games", type=int, default=400)
    options = parser.parse_args()
    for variant in options.variants:
        for number in options.levels:
            engine = Computer(LEVELS[number], 1)
            below = Computer(LEVELS[number - 1], 2) if number > 1 else RandomMover(2)
            score = Score.of(play(engine, below, variant, options.games, time_ms=UNTIMED_THINK_MS))
            nodes = statistics.fmean(engine.nodes_by_move)
            print(f"{variant} level {number}: {score}; {nodes:,.0f} nodes a move", flush=True)


if __name__ == "__main__":
    main()
