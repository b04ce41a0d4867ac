"""Matches between two engines: each opening is played twice, with the colours swapped."""

import math
import queue
import random
import statistics
from collections import defaultdict
from collections.abc import Callable, Generator, Iterable, Sequence
from concurrent.futures import ThreadPoolExecutor, as_completed
from contextlib import ExitStack
from dataclasses import dataclass
from typing import Protocol

from jare_engine import IllegalMove, NotationError, Position, Side, Variant, opponent
from jare_engine.ai.client import EngineClient, Limits

MAX_OPENING_TRIES = 1_000


class Engine(Protocol):
    def new_game(self) -> None: ...

    def best_move(self, start: Position, moves: Sequence[str], limits: Limits) -> str | None: ...


def _first_side(number: int) -> Side:
    """The first engine's side in the game with this number."""
    return "black" if number % 2 else "white"


@dataclass(frozen=True, slots=True)
class Game:
    number: int
    """From 0. Games 2n and 2n + 1 share an opening, and the first engine is White in the former."""
    moves: tuple[str, ...]
    winner: Side | None
    reason: str
    fault: Side | None = None
    """Who gave no legal move. Such a game has no result, and is counted apart."""

    @property
    def first_side(self) -> Side:
        return _first_side(self.number)

    @property
    def points(self) -> float:
        """The first engine's."""
        return 0.5 if self.winner is None else float(self.winner == self.first_side)


@dataclass(frozen=True, slots=True)
class Score:
    """The first engine's results. `low` to `high` is the 95% interval of its `share` of points."""

    wins: int
    draws: int
    losses: int
    first_faults: int
    second_faults: int
    share: float
    low: float
    high: float

    @classmethod
    def of(cls, games: Iterable[Game]) -> "Score":
        pairs: defaultdict[int, list[float]] = defaultdict(list)
        faults: list[bool] = []
        for game in games:
            if game.fault:
                faults.append(game.fault == game.first_side)
            else:
                pairs[game.number // 2].append(game.points)
        points = [each for pair in pairs.values() for each in pair]
        share, margin = 0.5, 0.5
        if points:
            # An opening's two games are not independent, so the pair is the sample. One imagined
            # pair at each extreme keeps a short or one-sided match from looking certain.
            means = [statistics.fmean(pair) for pair in pairs.values()]
            share = statistics.fmean(points)
            margin = 1.96 * statistics.stdev([*means, 0.0, 1.0]) / math.sqrt(len(means))
        return cls(
            wins=points.count(1.0),
            draws=points.count(0.5),
            losses=points.count(0.0),
            first_faults=faults.count(True),
            second_faults=faults.count(False),
            share=share,
            low=max(0.0, share - margin),
            high=min(1.0, share + margin),
        )

    def __str__(self) -> str:
        text = "no game had a result"
        if self.wins + self.draws + self.losses:
            text = (
                f"+{self.wins} ={self.draws} -{self.losses}: {self.share:.1%}"
                f" (95% interval {self.low:.1%} to {self.high:.1%})"
            )
        if self.first_faults or self.second_faults:
            text += (
                f"; counted apart for want of a legal move: {self.first_faults} by the first"
                f" engine, {self.second_faults} by the second"
            )
        return text


def random_openings(variant: Variant, count: int, length: int, seed: int) -> list[tuple[str, ...]]:
    """Openings of `length` random moves that leave the game undecided."""
    dice = random.Random(seed)

    def draw() -> tuple[str, ...]:
        for _ in range(MAX_OPENING_TRIES):
            position, moves = Position.start(variant), list[str]()
            while len(moves) < length and not position.outcome():
                moves.append(dice.choice(position.legal_texts()))
                position = position.play(moves[-1])
            if not position.outcome():
                return tuple(moves)
        raise ValueError(f"{variant.name} is over before {length} random moves")

    return [draw() for _ in range(count)]


def play_game(
    first: Engine,
    second: Engine,
    variant: Variant,
    opening: Sequence[str],
    number: int,
    limits: Limits,
) -> Game:
    """Play one game to its end, with our rules as the referee."""
    start = position = Position.start(variant)
    moves = list(opening)
    for text in moves:
        position = position.play(text)
    first_side = _first_side(number)
    engines = {first_side: first, opponent(first_side): second}
    for engine in engines.values():
        engine.new_game()
    while not (outcome := position.outcome()):
        move = engines[position.turn].best_move(start, moves, limits)
        if move is None:
            return Game(number, tuple(moves), None, "no move", position.turn)
        try:
            position = position.play(move)
        except (IllegalMove, NotationError) as error:
            return Game(number, tuple(moves), None, f"illegal move: {error}", position.turn)
        moves.append(move)
    return Game(number, tuple(moves), outcome.winner, outcome.reason)


def play_match(
    start_first: Callable[[], EngineClient],
    start_second: Callable[[], EngineClient],
    variant: Variant,
    openings: Sequence[Sequence[str]],
    limits: Limits,
    concurrency: int = 1,
) -> Generator[Game, None, None]:
    """Each game as it ends. Closing the generator ends the engines' processes."""
    idle: queue.Queue[tuple[Engine, Engine]] = queue.Queue(concurrency)

    def play(number: int) -> Game:
        engines = idle.get()
        try:
            return play_game(*engines, variant, openings[number // 2], number, limits)
        finally:
            idle.put(engines)

    # The engines close first, which releases any thread that is waiting for one.
    with ThreadPoolExecutor(concurrency) as pool, ExitStack() as stack:
        for _ in range(concurrency):
            idle.put((stack.enter_context(start_first()), stack.enter_context(start_second())))
        stack.callback(pool.shutdown, wait=False, cancel_futures=True)
        games = [pool.submit(play, number) for number in range(2 * len(openings))]
        for game in as_completed(games):
            yield game.result()
