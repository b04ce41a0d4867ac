"""Whether the engine finishes won games: it plays out positions that a deeper search proves won.

Each position is the earliest, in steps, of a quick self-play game that the deeper search proves.
The deeper search also defends.
"""

import argparse
import statistics
from collections.abc import Iterator
from itertools import count, islice

from benchmarks.engine.players import Computer, play
from jare_engine import Position
from jare_engine.ai.levels import LEVELS
from jare_engine.ai.player import think
from jare_engine.ai.searcher import Line, Request, Searcher, deepest

STEP_MOVES = 6
LEAST_MOVES_TO_WIN = 11
# A time limit that never binds, but lets a proved result be answered at once, as in real play.
AMPLE_MS = 3_600_000


def best_line(searcher: Searcher, position: Position, nodes: int, game: int) -> Line:
    request = Request(position=position, nodes=nodes, time_ms=AMPLE_MS, game=game)
    return deepest(think(searcher, request))[0]


def won_positions(variant: str, prover: Searcher, nodes: int) -> Iterator[tuple[Position, int]]:
    """Positions won for the side to move, with the length of the proof."""
    players = Computer(LEVELS[6], 1), Computer(LEVELS[6], 2)
    for number in count():
        game = play(*players, variant, 2, opening_moves=4, seed=number)[0]
        positions = [Position.start(variant)]
        for move in game.moves:
            positions.append(positions[-1].play(move))
        winners_turns = [position for position in positions[:-1] if position.turn == game.winner]
        earliest = None
        for position in winners_turns[:: -STEP_MOVES // 2]:
            win_in = best_line(prover, position, nodes, number).win_in
            if win_in is None or win_in < 0:
                break
            earliest = position, win_in
        if earliest and earliest[1] >= LEAST_MOVES_TO_WIN:
            yield earliest


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--variants", nargs="+", default=["shax", "morris9"])
    parser.add_argument("--positions", type=int, default=100, help="of each variant")
    parser.add_argument("--nodes", type=int, default=100_000)
    parser.add_argument("--proof-nodes", type=int, default=1_000_000)
    options = parser.parse_args()
    engine, prover = Searcher(), Searcher()
    for variant in options.variants:
        wins, lengths = 0, []
        found = won_positions(variant, prover, options.proof_nodes)
        for number, (start, win_in) in enumerate(islice(found, options.positions)):
            position = start
            while not (outcome := position.outcome()):
                if position.turn == start.turn:
                    line = best_line(engine, position, options.nodes, number)
                else:
                    line = best_line(prover, position, options.proof_nodes, -1 - number)
                position = position.play(line.moves[0])
            lengths.append(win_in)
            wins += outcome.winner == start.turn
            if outcome.winner != start.turn:
                print(f"not won ({outcome.reason}): {start!r}, won in {win_in}", flush=True)
        print(
            f"{variant}: won {wins} of {len(lengths)}; proofs of {min(lengths)} to {max(lengths)}"
            f" moves, median {statistics.median(lengths):.0f}",
            flush=True,
        )


if __name__ == "__main__":
    main()
