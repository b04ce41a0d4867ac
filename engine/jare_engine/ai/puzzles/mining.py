"""Finds puzzles in quick games that the computer plays against itself. This loads Numba."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from random import Random

from jare_engine import Position, Variant
from jare_engine.ai.levels import LEVELS
from jare_engine.ai.material import forces, lead, own_and_enemy
from jare_engine.ai.player import think
from jare_engine.ai.puzzles.goals import GoalSearch
from jare_engine.ai.puzzles.proof import prove, solver_turns, theme_of
from jare_engine.ai.puzzles.puzzle import THEMES, Goal, Puzzle, Theme
from jare_engine.ai.searcher import Line, Request, Searcher, deepest
from jare_engine.ai.solver.solution import Solution
from jare_engine.ai.solver.symmetries import all_images
from jare_engine.ai.solver.values import is_solvable

# These levels play like people: with a plan, and with slips to punish.
PLAYERS = (3, 3, 4)
GLANCE_NODES, SECOND_OPINION_NODES = 1_000, 20_000
MOST_PLACEMENTS, MOST_SLIDES = 3, 4
# A game is left once it is one-sided or has stalled.
MOST_LEAD, MOST_QUIET = 2, 12
# Winning one more piece is no puzzle for a side that is further ahead than this.
MOST_LEAD_TO_CAPTURE = 1
# No theme may have more than this many times an even share.
THEME_SHARE = 1.7


class Miner:
    """The same seed gives the same puzzles, since no search here is limited by time."""

    def __init__(self, variant: Variant, solution: Solution, seed: int) -> None:
        self._variant, self._solution = variant, solution
        self._random = Random(f"{variant.id} {seed}")
        self._searcher = Searcher()
        self._seen: set[tuple[object, ...]] = set()

    def mine(self, count: int, games: int) -> Iterator[Puzzle]:
        """Up to `count` puzzles from up to `games` games. A game gives at most one of a theme."""
        themes = THEMES[self._variant.id]
        found: Counter[Theme] = Counter()
        for _ in range(games):
            wanted = {t for t in themes if found[t] < THEME_SHARE * count / len(themes)}
            for position in self._game():
                puzzle = self._puzzle(replace(position, quiet=0), wanted)
                if puzzle:
                    yield puzzle
                    wanted.remove(puzzle.theme)
                    found[puzzle.theme] += 1
                    if found.total() == count:
                        return

    def _game(self) -> Iterator[Position]:
        levels = {side: LEVELS[self._random.choice(PLAYERS)] for side in ("white", "black")}
        position, seed = Position.start(self._variant), self._random.getrandbits(32)
        while not position.outcome() and position.quiet < MOST_QUIET:
            if abs(lead(position)) > MOST_LEAD or min(forces(position)) == 3:
                return
            yield position
            request = Request(position=position, level=levels[position.turn], seed=seed)
            position = position.play(deepest(think(self._searcher, request))[0].moves[0])

    def _puzzle(self, position: Position, wanted: set[Theme]) -> Puzzle | None:
        goals = _goals(position, wanted)
        if not goals:
            return None
        glance = self._best_line(position, GLANCE_NODES)
        line = glance.moves
        if glance.win_in and not position.black_hand:
            goals.insert(0, "win")
        most = MOST_PLACEMENTS if position.black_hand else MOST_SLIDES
        turns = list(solver_turns(position, line))[:most]
        for goal in goals:
            # The engine's line is a cheap guess, which spares nearly every position the proof.
            search = GoalSearch(goal, position.turn)
            reached = (n for n, (at, _) in enumerate(turns, 1) if search.finishing_moves(at))
            moves = next(reached, 0)
            if moves < 2 or theme_of(position, goal, line[: 2 * moves]) not in wanted:
                continue
            if not search.is_forced(position.play(line[0]), moves - 1):
                continue
            puzzle = prove(position, goal, moves)
            if puzzle and puzzle.theme in wanted and self._is_new(position):
                return self._if_sound(puzzle)
        return None

    def _if_sound(self, puzzle: Puzzle) -> Puzzle | None:
        """Keep a puzzle only if going for its goal is also the best way to play the game."""
        if puzzle.goal == "win":
            return puzzle
        *earlier, (last, _) = solver_turns(puzzle.position, puzzle.solution)
        if not is_solvable(self._variant):
            if any(self._second_opinion(at) != move for at, move in earlier):
                return None
            finish = self._second_opinion(last)
        else:
            if not all(self._is_best(at, move) for at, move in earlier):
                return None
            finish = next((move for move in puzzle.accepted if self._keeps_win(last, move)), "")
        if finish not in puzzle.accepted:
            return None
        return replace(puzzle, solution=(*puzzle.solution[:-1], finish))

    def _is_best(self, position: Position, move: str) -> bool:
        """Whether the tables say that it wins and, if it is a slide, that no other is as quick."""
        if "-" not in move:
            return self._keeps_win(position, move)
        values = self._solution.moves(position)
        if not values:
            return False
        own = values.pop(move)
        return own.result == "win" and all(
            other.preference() < own.preference() for other in values.values()
        )

    def _keeps_win(self, position: Position, move: str) -> bool:
        after = position.play(move)
        value = self._solution.value(after)
        wanted = "win" if after.turn == position.turn else "loss"
        return value is not None and value.result == wanted

    def _second_opinion(self, position: Position) -> str:
        return self._best_line(position, SECOND_OPINION_NODES).moves[0]

    def _best_line(self, position: Position, nodes: int) -> Line:
        return deepest(self._searcher.deepen(Request(position=position, nodes=nodes)))[0]

    def _is_new(self, position: Position) -> bool:
        """Whether no mirror image of the position has been seen, with either colour to move."""
        own, enemy = own_and_enemy(position)
        images = (all_images(self._variant.board, pieces).tolist() for pieces in (own, enemy))
        key = (min(zip(*images, strict=True)), position.step)
        new = key not in self._seen
        self._seen.add(key)
        return new


def _goals(position: Position, wanted: set[Theme]) -> list[Goal]:
    """The goals worth trying here, the most striking first."""
    if position.black_hand:
        if (position.white | position.black).bit_count() < 5:
            return []
        if position.variant.opening_removals:
            return ["first_jare"] if "first_jare" in wanted and not position.first_jare else []
        fair = lead(position) <= MOST_LEAD_TO_CAPTURE
        return ["capture"] if fair and "placing_trap" in wanted else []
    goals: list[Goal] = []
    if "swinging_jare" in wanted and not position.step:
        goals.append("swing")
    if lead(position) <= MOST_LEAD_TO_CAPTURE:
        goals.append("capture")
    if "blockade" in wanted and position.variant.freeing and not position.step:
        goals.append("blockade")
    return goals
