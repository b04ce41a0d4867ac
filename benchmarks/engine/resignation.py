"""Plays each level against itself to the end, and counts the games that it would have resigned.

A resignation is mistaken if the side that would have given up went on to draw or win.
"""

import argparse
from collections.abc import Iterator, Sequence

from benchmarks.engine.players import Computer, play
from jare_engine import Position, Side
from jare_engine.ai.levels import LEVELS
from jare_engine.ai.player import Player
from jare_engine.ai.resignation import is_behind, turns_behind

VARIANTS = ["shax", "shax-traditional", "morris9", "morris12", "morris6"]


def resignations(
    player: Player, level: int, start: Position, moves: Sequence[str]
) -> Iterator[tuple[Side, int]]:
    """Each turn at which a side would resign, with the number of moves that were still to come."""
    position = start
    for count, move in enumerate(moves):
        if is_behind(position) and player.resigns(turns_behind(level, start, moves[:count])):
            yield position.turn, len(moves) - count
        position = position.play(move)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--variants", nargs="+", default=VARIANTS)
    parser.add_argument("--levels", nargs="+", type=int, default=[4, 6])
    parser.add_argument("--games", type=int, default=200)
    options = parser.parse_args()
    player = Player()
    for level in options.levels:
        engines = Computer(LEVELS[level], 1), Computer(LEVELS[level], 2)
        for variant in options.variants:
            decided = resigned = mistaken = spared = 0
            for game in play(*engines, variant, options.games):
                decided += game.winner is not None
                found = resignations(player, level, Position.start(variant), game.moves)
                if first := next(found, None):
                    side, moves_left = first
                    resigned, spared = resigned + 1, spared + moves_left
                    mistaken += game.winner in (side, None)
            print(
                f"{variant} level {level}: {decided} of {options.games} games had a winner;"
                f" {resigned} resigned, {spared / max(1, resigned):.0f} moves early on average;"
                f" {mistaken} mistaken",
                flush=True,
            )


if __name__ == "__main__":
    main()
