"""Each level against the one below, level 1 against random moves, and the variety of openings."""

import argparse
from dataclasses import replace

from benchmarks.engine.players import Computer, RandomMover, play
from jare_engine import Position
from jare_engine.ai.arena import Engine, Score
from jare_engine.ai.client import Limits
from jare_engine.ai.levels import LEVELS
from jare_engine.ai.searcher import Searcher

OPENING_GAMES = 100
OPENING_MOVES = 10


def distinct_openings(engine: Engine, variant: str) -> int:
    start, openings = Position.start(variant), set()
    for _ in range(OPENING_GAMES):
        engine.new_game()
        moves: list[str] = []
        while len(moves) < OPENING_MOVES and (move := engine.best_move(start, moves, Limits())):
            moves.append(move)
        openings.add(tuple(moves))
    return len(openings)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--variants", nargs="+", default=["shax", "morris9"])
    parser.add_argument("--levels", nargs="+", type=int, default=list(LEVELS))
    parser.add_argument("--games", type=int, default=400)
    parser.add_argument("--top-nodes", type=int, default=100_000, help="stands for level 8's time")
    options = parser.parse_args()
    levels = {**LEVELS, 8: replace(LEVELS[8], nodes=options.top_nodes)}
    searcher = Searcher()  # A level that is limited by nodes keeps nothing between moves.
    for variant in options.variants:
        for number in options.levels:
            engine = Computer(levels[number], 1, searcher)
            below = Computer(levels[number - 1], 2, searcher) if number > 1 else RandomMover(2)
            score = Score.of(play(engine, below, variant, options.games))
            distinct = distinct_openings(engine, variant)
            print(f"{variant} level {number}: {score}; {distinct} distinct openings", flush=True)


if __name__ == "__main__":
    main()
