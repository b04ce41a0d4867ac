"""How many pairs of self-play games at one level share their first ten moves."""

import argparse
import math
import random
from collections import Counter

from jare_engine import Position
from jare_engine.ai.levels import LEVELS, UNTIMED_THINK_MS
from jare_engine.ai.player import Player

OPENING_MOVES = 10


def alike_pairs(player: Player, variant: str, level: int, games: int, time_ms: int) -> int:
    """The games go in step, and one is dropped as soon as it differs from all the others."""
    dice = random.Random(1)
    alike = [(Position.start(variant), games)]
    for _ in range(OPENING_MOVES):
        alike = [
            (position.play(move), sharing)
            for position, count in alike
            for move, sharing in Counter(
                player.choose(position, level, seed=dice.getrandbits(32), time_ms=time_ms)
                for _ in range(count)
            ).items()
            if sharing > 1
        ]
    return sum(math.comb(count, 2) for _, count in alike)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--variants", nargs="+", default=["shax", "morris9"])
    parser.add_argument("--levels", nargs="+", type=int, default=list(LEVELS))
    parser.add_argument("--games", type=int, default=100)
    parser.add_argument("--movetime", type=int, default=UNTIMED_THINK_MS, help="in ms")
    options = parser.parse_args()
    player = Player()
    for variant in options.variants:
        for level in options.levels:
            alike = alike_pairs(player, variant, level, options.games, options.movetime)
            pairs = math.comb(options.games, 2)
            print(f"{variant} level {level}: {alike} of {pairs:,} pairs are alike", flush=True)


if __name__ == "__main__":
    main()
