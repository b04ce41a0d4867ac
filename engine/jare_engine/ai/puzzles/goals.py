"""What each goal means, and a full search for whether a side can force it."""

from jare_engine import Position, Side
from jare_engine._tables import TABLES
from jare_engine.ai.material import own_and_enemy
from jare_engine.ai.puzzles.puzzle import Goal


class GoalSearch:
    """It follows every move of both sides under the plain rules, so its answers are proofs."""

    def __init__(self, goal: Goal, solver: Side) -> None:
        self.goal, self.solver = goal, solver
        self._known: dict[tuple[object, ...], bool] = {}
        # By the moves left, the reply that last defeated the solver. It is tried first.
        self._killers: dict[int, str] = {}

    def finishing_moves(self, position: Position) -> list[str]:
        """The solver's moves that reach the goal at once."""
        moves = position.legal_texts()
        if self.goal == "first_jare":
            return _jare_placements(position, moves)
        if self.goal == "win":
            return [move for move in moves if wins(position, move)]
        if self.goal == "blockade":
            return [move for move in moves if _blockades(position, move)]
        captures = filter(is_capture, moves)
        if self.goal == "swing":
            return [move for move in captures if _swings(position, move)]
        return [move for move in captures if self._is_safe(position.play(move))]

    def spoiling_moves(self, position: Position) -> list[str]:
        """The opponent's moves that put the goal out of reach at once."""
        moves = position.legal_texts()
        if self.goal == "first_jare":
            return _jare_placements(position, moves)
        return [] if self.goal == "win" else list(filter(is_capture, moves))

    def right_moves(self, position: Position, left: int) -> list[str]:
        """The solver's moves that force the goal within `left` moves, themselves included."""
        finishing = self.finishing_moves(position)
        return [
            move
            for move in position.legal_texts()
            if move in finishing or self.is_forced(position.play(move), left - 1)
        ]

    def is_forced(self, position: Position, left: int) -> bool:
        """Whether the solver reaches the goal within `left` more moves, whoever is to move."""
        if not left:
            return False
        key = (position.white, position.black, position.turn, position.step, position.quiet, left)
        if key not in self._known:
            self._known[key] = self._search(position, left)
        return self._known[key]

    def _search(self, position: Position, left: int) -> bool:
        if position.turn == self.solver:
            return bool(self.finishing_moves(position)) or (
                left > 1
                and any(self.is_forced(position.play(m), left - 1) for m in position.legal_texts())
            )
        replies = position.legal_texts()
        if not replies or self.spoiling_moves(position):
            return False
        killer = self._killers.get(left)
        for reply in sorted(replies, key=lambda reply: reply != killer):
            if not self.is_forced(position.play(reply), left):
                self._killers[left] = reply
                return False
        return True

    def _is_safe(self, position: Position) -> bool:
        """Whether the solver has not thrown the game away, and loses no piece to the next reply."""
        if outcome := position.outcome():
            return outcome.winner == self.solver
        if position.turn == self.solver:
            return any(self._is_safe(position.play(move)) for move in position.legal_texts())
        return not self.spoiling_moves(position)


def is_capture(move: str) -> bool:
    """Whether a mill takes a piece. An opening removal does not count."""
    return "x" in move[1:]


def wins(position: Position, move: str) -> bool:
    outcome = position.play(move).outcome()
    return outcome is not None and outcome.winner == position.turn


def _jare_placements(position: Position, moves: list[str]) -> list[str]:
    if not position.black_hand:
        return []
    tables = TABLES[position.variant.board]
    own, _ = own_and_enemy(position)
    return [move for move in moves if tables.makes_mill(own, tables.bits[move])]


def _blockades(position: Position, move: str) -> bool:
    """Whether the opponent is left with no slide, and has not got a draw by it."""
    after = position.play(move)
    if outcome := after.outcome():
        return outcome.reason == "blocked" and outcome.winner == position.turn
    return after.step == "f" and after.turn == position.turn


def _swings(position: Position, capture: str) -> bool:
    """Whether the piece can slide back and capture again, and no reply captures or stops it."""
    source, _, target = capture.partition("x")[0].partition("-")
    after = position.play(capture)
    replies = after.legal_texts()
    if not target or not replies or after.turn == position.turn:
        return False
    back = f"{target}-{source}x"
    return not any(map(is_capture, replies)) and all(
        any(move.startswith(back) for move in after.play(reply).legal_texts()) for reply in replies
    )
