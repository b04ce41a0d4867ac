"""The computer on the device against the server's same level.

Both are limited by nodes alone and play to the end, so the result is the same on any machine.
"""

import argparse
import json
import random
import subprocess
import sys
from collections.abc import Sequence

from benchmarks.engine.players import Computer, play
from jare_engine import Position
from jare_engine.ai.arena import Score
from jare_engine.ai.client import Limits
from jare_engine.ai.levels import LEVELS
from scripts.web_client import SOURCE, node_program

AN_HOUR_MS = 3_600_000
FAIR_SHARES = 0.4, 0.6


class Device:
    """The client's code under Node.js. It is given no earlier moves, so it never resigns."""

    def __init__(self, process: "subprocess.Popen[str]", level: int, seed: int) -> None:
        assert process.stdin and process.stdout
        self._questions, self._answers = process.stdin, process.stdout
        self._level = level
        self._dice = random.Random(seed)
        self._positions: list[Position] = []

    def new_game(self) -> None:
        self._positions = []

    def best_move(self, start: Position, moves: Sequence[str], limits: Limits) -> str:
        positions = self._positions = self._positions or [start]
        for move in moves[len(positions) - 1 :]:
            positions.append(positions[-1].play(move))
        question = {
            "kind": "move",
            "variant": start.variant.id,
            "start": str(positions[-1]),
            "moves": [],
            "level": self._level,
            "seed": self._dice.getrandbits(31),
            "timeMs": limits.movetime_ms,
        }
        print(json.dumps(question), file=self._questions, flush=True)
        return self._answers.readline().strip()


def main() -> bool:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--variants", nargs="+", default=["shax", "morris9"])
    parser.add_argument("--levels", nargs="+", type=int, default=[2, 4, 6])
    parser.add_argument("--games", type=int, default=200)
    options = parser.parse_args()
    command = [node_program(), SOURCE / "testing/device-computer.mjs"]
    fair = True
    with subprocess.Popen(
        command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True
    ) as node:
        for level in options.levels:
            for variant in options.variants:
                device, server = Device(node, level, 1), Computer(LEVELS[level], 2)
                score = Score.of(play(device, server, variant, options.games, time_ms=AN_HOUR_MS))
                print(f"{variant} level {level}: {score}", flush=True)
                fair &= FAIR_SHARES[0] <= score.share <= FAIR_SHARES[1] and not score.first_faults
    return fair


if __name__ == "__main__":
    sys.exit(not main())
