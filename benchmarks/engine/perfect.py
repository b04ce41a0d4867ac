"""Level 9, as White, against level 8 and against random moves. It needs the full tables.

Each game is added to a file as it ends, so the same command goes on from where it was stopped.
It fails unless level 9 wins every game.
"""

import argparse
import json
import sys
from pathlib import Path
from random import Random
from statistics import median

from jare_engine import VARIANTS, Position
from jare_engine.ai.levels import PERFECT, UNTIMED_THINK_MS
from jare_engine.ai.player import Player
from jare_engine.ai.solver.headers import has_full_tables
from jare_engine.ai.solver.solution import Solution
from jare_engine.ai.solver.values import SOLVABLE
from jare_server.runtime.settings import Settings

RANDOM = 0


def play(white: Player, black: Player, variant: str, level: int, time_ms: int, seed: int) -> str:
    """The winner, or "draw", and then the moves. Black plays at `level`, for `time_ms` a move."""
    dice, position, moves = Random(seed), Position.start(variant), []
    while not (outcome := position.outcome()):
        choice = dice.getrandbits(31)
        if position.turn == "white":
            move = white.choose(position, PERFECT, seed=choice, time_ms=UNTIMED_THINK_MS)
        elif level == RANDOM:
            move = dice.choice(position.legal_texts())
        else:
            move = black.choose(position, level, seed=choice, time_ms=time_ms)
        position = position.play(move)
        moves.append(move)
    return " ".join([outcome.winner or "draw", *moves])


def report(label: str, games: list[list[str]]) -> bool:
    """Prints a match's result, and says whether White won every game."""
    won = sum(game[0] == "white" for game in games)
    lengths = [len(game) - 1 for game in games]
    openings = len({tuple(game[1:11]) for game in games})
    print(
        f"{label}: won {won} of {len(games)}; median {median(lengths):.0f} moves,"
        f" at most {max(lengths)}; {openings} different sets of first ten moves",
        flush=True,
    )
    return won == len(games)


def main() -> None:
    parser = argparse.ArgumentParser(
        prog="python -m benchmarks.engine.perfect", description=__doc__
    )
    parser.add_argument("log", type=Path, help="the file of games played so far")
    parser.add_argument("--games", type=int, default=200, help="against each opponent")
    parser.add_argument("--variants", nargs="+", choices=SOLVABLE, default=["shax"])
    parser.add_argument("--movetime", type=int, default=10, help="level 8's, in milliseconds")
    parser.add_argument("--tables", type=Path, default=Settings().tables)
    options = parser.parse_args()
    for variant in options.variants:
        if not has_full_tables(options.tables, VARIANTS[variant]):
            sys.exit(f"{options.tables} does not have the full tables of {variant}")

    white, black, all_won = Player(Solution(options.tables)), Player(), True
    opponents = {RANDOM: "random moves", 8: f"level 8 at {options.movetime} ms"}
    with options.log.open("a+", buffering=1) as log:
        log.seek(0)
        played = dict(map(json.loads, log))
        for variant in options.variants:
            for level, name in opponents.items():
                label, games = f"{variant}, against {name}", []
                for seed in range(options.games):
                    if (key := f"{label}, game {seed + 1}") not in played:
                        played[key] = play(white, black, variant, level, options.movetime, seed)
                        print(json.dumps([key, played[key]]), file=log)
                    games.append(played[key].split())
                all_won &= report(label, games)
    sys.exit(not all_won)


if __name__ == "__main__":
    main()
