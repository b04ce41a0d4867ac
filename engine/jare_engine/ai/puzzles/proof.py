"""Turns a position and a goal into a puzzle, if a full search shows that it makes a fair one."""

import math
from collections.abc import Iterator, Sequence

from jare_engine import Move, Position
from jare_engine._tables import TABLES
from jare_engine.ai.material import own_and_enemy
from jare_engine.ai.puzzles.goals import GoalSearch, is_capture, wins
from jare_engine.ai.puzzles.puzzle import Goal, Puzzle, Theme

# A puzzle's rating grows with its length, and with the odds against guessing its moves.
BASE_RATING, RATING_PER_MOVE, RATING_PER_BIT = 200, 250, 80


def prove(position: Position, goal: Goal, moves: int) -> Puzzle | None:
    """The puzzle, if the goal takes exactly `moves` moves and only the last of them has rivals."""
    search = GoalSearch(goal, position.turn)
    line = _line(search, position, moves)
    if line is None:
        return None
    turns = list(solver_turns(position, line))
    accepted = search.finishing_moves(turns[-1][0])
    refutations, bits = [], 0.0
    for number, (before, move) in enumerate(turns):
        left, legal = moves - number, before.legal_texts()
        right = accepted if left == 1 else [move]
        wrong = [other for other in legal if other not in right]
        # Nobody may be told that winning the game is a miss, or be given a first move for free.
        if any(wins(before, other) for other in wrong) or not (wrong or number):
            return None
        replies = {other: _refutation(search, before, other, left, line) for other in wrong}
        refutations.append({other: reply for other, reply in replies.items() if reply})
        bits += math.log2(len(_routes(legal)) / len(_routes(right)))
    rating = round(BASE_RATING + RATING_PER_MOVE * moves + RATING_PER_BIT * bits)
    theme = theme_of(position, goal, line)
    return Puzzle(position, goal, theme, rating, tuple(line), tuple(accepted), tuple(refutations))


def solver_turns(start: Position, line: Sequence[str]) -> Iterator[tuple[Position, str]]:
    """Each move of the side that starts the line, with the position before it."""
    position = start
    for move in line:
        if position.turn == start.turn:
            yield position, move
        position = position.play(move)


def theme_of(position: Position, goal: Goal, line: Sequence[str]) -> Theme:
    if goal == "first_jare":
        return "first_jare"
    if goal == "swing":
        return "swinging_jare"
    if goal == "blockade":
        return "blockade"
    if position.step:
        return "freeing_move" if position.step == "f" else "opening_removal"
    turns = list(solver_turns(position, line))
    outcome = turns[-1][0].play(turns[-1][1]).outcome()
    if (outcome and outcome.reason == "blocked") or any(before.step for before, _ in turns):
        return "blockade"
    if position.black_hand:
        return "placing_trap"
    return "swinging_jare" if _steps_out_and_back(turns) else "sliding_trap"


def _steps_out_and_back(turns: list[tuple[Position, str]]) -> bool:
    """Whether the line ends with a piece leaving a mill, and closing it again."""
    if len(turns) < 2:
        return False
    (before, first), (_, second) = turns[-2:]
    out, back = Move.parse(first), Move.parse(second)
    tables = TABLES[before.variant.board]
    in_mills = tables.in_mills(own_and_enemy(before)[0])
    returns = (back.source, back.target) == (out.target, out.source)
    return returns and bool(back.capture and in_mills & tables.bits[str(out.source)])


def _line(search: GoalSearch, position: Position, left: int) -> list[str] | None:
    """A line in which the opponent holds out for `left` moves, and the solver has no choice."""
    if position.turn != search.solver:
        replies = position.legal_texts()
        # The reply that leaves the fewest ways to finish is the one that a person would try.
        replies.sort(key=lambda reply: _threats(search, position.play(reply)))
        for reply in replies:
            if rest := _line(search, position.play(reply), left):
                return [reply, *rest]
        return None
    if left == 1:
        return search.finishing_moves(position)[:1] or None
    if search.is_forced(position, left - 1):
        return None
    right = search.right_moves(position, left)
    rest = _line(search, position.play(right[0]), left - 1) if len(right) == 1 else None
    return rest and [*right, *rest]


def _refutation(
    search: GoalSearch, before: Position, wrong: str, left: int, line: Sequence[str]
) -> str | None:
    """The plainest reply that defeats a wrong move: one that strikes, or else one that blocks."""
    position = before.play(wrong)
    if position.turn == search.solver:
        return None
    if spoiling := search.spoiling_moves(position):
        return spoiling[0]
    if left == 1:
        return None
    wanted = {Move.parse(move).target for move in line}
    replies = position.legal_texts()
    replies.sort(key=lambda reply: (not is_capture(reply), Move.parse(reply).target not in wanted))
    return next((r for r in replies if not search.is_forced(position.play(r), left - 1)), None)


def _threats(search: GoalSearch, position: Position) -> int:
    return len(_routes(search.finishing_moves(position))) if position.turn == search.solver else 0


def _routes(moves: list[str]) -> set[str]:
    """The moves without their choice of capture, which a person weighs only afterwards."""
    return {move.partition("x")[0] or move for move in moves}
