"""Engines that run in this process, and matches between them."""

import random
from collections.abc import Sequence

from jare_engine import VARIANTS, Position
from jare_engine.ai.arena import Engine, Game, play_game, random_openings
from jare_engine.ai.client import Limits
from jare_engine.ai.levels import Level
from jare_engine.ai.player import think
from jare_engine.ai.searcher import Request, Searcher, deepest


class RandomMover:
    def __init__(self, seed: int) -> None:
        self._dice = random.Random(seed)
        self._positions: list[Position] = []

    def new_game(self) -> None:
        self._positions = []

    def best_move(self, start: Position, moves: Sequence[str], limits: Limits) -> str:
        return self._dice.choice(self._follow(start, moves).legal_texts())

    def _follow(self, start: Position, moves: Sequence[str]) -> Position:
        self._positions = self._positions or [start]
        for move in moves[len(self._positions) - 1 :]:
            self._positions.append(self._positions[-1].play(move))
        return self._positions[-1]


class Computer(RandomMover):
    """Plays as in the server: with a new seed for each move, and no history of the game."""

    def __init__(self, level: Level, seed: int, searcher: Searcher | None = None) -> None:
        super().__init__(seed)
        self._level = level
        self._searcher = searcher or Searcher()
        self._game = 0
        self.nodes_by_move: list[int] = []

    def new_game(self) -> None:
        super().new_game()
        self._game += 1

    def best_move(self, start: Position, moves: Sequence[str], limits: Limits) -> str:
        request = Request(
            position=self._follow(start, moves),
            level=self._level,
            time_ms=limits.movetime_ms,
            nodes=limits.nodes,
            seed=self._dice.getrandbits(32),
            game=self._game,
        )
        (best,) = deepest(think(self._searcher, request))
        self.nodes_by_move.append(self._searcher.nodes)
        return best.moves[0]


def play(
    first: Engine,
    second: Engine,
    variant_id: str,
    games: int,
    *,
    time_ms: int | None = None,
    nodes: int | None = None,
    opening_moves: int = 0,
    seed: int = 1,
) -> list[Game]:
    variant = VARIANTS[variant_id]
    openings = random_openings(variant, games // 2, opening_moves, seed)
    limits = Limits(movetime_ms=time_ms, nodes=nodes)
    return [
        play_game(first, second, variant, openings[number // 2], number, limits)
        for number in range(games)
    ]
