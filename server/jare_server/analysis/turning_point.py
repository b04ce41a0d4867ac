"""Saying in a sentence why a move was bad. Each claim is checked against the engine's lines."""

from collections.abc import Sequence

from msgspec import Struct

from jare_engine import Move, Outcome, Position, opponent

from .messages import ExactMove, ReviewedMove, TurningCause, TurningPoint

_WORDS: dict[TurningCause, str] = {
    "allows_mill": "allows a mill at {point}",
    "allows_first_jare": "allows the first jare at {point}",
    "misses_mill": "misses a mill at {point}",
    "allows_blockade": "allows a blockade",
    "loses_by_force": "loses by force",
    "misses_win": "misses a forced win",
    "leads_to_mill": "lets {rival} build a mill at {point} later",
    "leads_to_first_jare": "lets {rival} build the first jare at {point} later",
    "weakens": "weakens the position",
}


class Verdict(Struct, frozen=True, array_like=True):
    """A move and the play expected after it. `score` and `win_in` are for the mover."""

    moves: tuple[str, ...]
    score: int
    win_in: int | None


def explain(number: int, before: Position, played: Verdict, best: Verdict) -> TurningPoint:
    cause, point = _cause(before, played, best)
    words = _WORDS[cause].format(point=point, rival=opponent(before.turn).title())
    text = f"{before.turn.title()}'s {played.moves[0]} {words}."
    return TurningPoint(number, cause, point, text)


def explain_exactly(guess: TurningPoint, played: ReviewedMove, exact: ExactMove) -> TurningPoint:
    """For a move that changed the result. Of the search's causes, one seen on the board stands."""
    cause, point = guess.cause, guess.point
    change = f"turns a {exact.before} into a {exact.after}"
    if cause in ("allows_mill", "allows_first_jare", "misses_mill"):
        change = f"{_WORDS[cause].format(point=point)}, which {change}"
    else:
        cause, point = "loses_by_force" if exact.after == "loss" else "misses_win", None
    kept = f"The {exact.before} was kept by {', '.join(exact.kept_by)}."
    text = f"{played.side.title()}'s {played.move} {change} with perfect play. {kept}"
    return TurningPoint(guess.move, cause, point, text, exact=True)


def _cause(before: Position, played: Verdict, best: Verdict) -> tuple[TurningCause, str | None]:
    if _proved(best) > 0 and _proved(played) == 0:
        return "misses_win", None
    after, instead = (before.play(v.moves[0], draw_limits=False) for v in (played, best))
    # A mill is this move's fault only if the better move would have stopped it.
    stoppable = _mills(after) if after.turn != before.turn else {}
    anyway = set(_mills(instead).values()) if instead.turn != before.turn else set()
    # The engine may put off a mill that cannot run away. A line cut short names no reply at all.
    made = [point for at, point in _mills_along(before, played.moves) if at.turn != before.turn]
    for mill in made[:1] if played.moves[1:] else stoppable.values():
        if mill in stoppable.values() and mill not in anyway:
            return "allows_first_jare" if _placing_for_jare(after) else "allows_mill", mill
    own = _mills(before)
    if best.moves[0] in own and played.moves[0] not in own:
        return "misses_mill", own[best.moves[0]]
    if _proved(played) < 0:
        end = before
        for move in played.moves:
            end = end.play(move, draw_limits=False)
        blocked = end.outcome(draw_limits=False) == Outcome(opponent(before.turn), "blocked")
        return "allows_blockade" if blocked else "loses_by_force", None
    # Lines of unlike length would differ in mills that both will see.
    plies = min(len(played.moves), len(best.moves))
    ahead, avoided = (_mills_along(before, verdict.moves[:plies]) for verdict in (played, best))
    against = [(position, point) for position, point in ahead if position.turn != before.turn]
    if against and _balance(before, ahead) < _balance(before, avoided):
        position, point = against[0]
        return "leads_to_first_jare" if _placing_for_jare(position) else "leads_to_mill", point
    return "weakens", None


def _mills_along(position: Position, moves: Sequence[str]) -> list[tuple[Position, str]]:
    """Each mill of a line: the position before it, and the point that closes it."""
    found = []
    for move in moves:
        if point := _mills(position).get(move):
            found.append((position, point))
        position = position.play(move, draw_limits=False)
    return found


def _balance(before: Position, mills: list[tuple[Position, str]]) -> int:
    return sum(1 if position.turn == before.turn else -1 for position, _ in mills)


def _proved(verdict: Verdict) -> int:
    return verdict.win_in or 0


def _placing_for_jare(position: Position) -> bool:
    return position.variant.opening_removals and position.black_hand > 0


def _mills(position: Position) -> dict[str, str]:
    """The moves that make a mill which counts, each with the point that closes it."""
    if position.step or (_placing_for_jare(position) and position.first_jare):
        return {}
    board = position.variant.board
    own = position.white if position.turn == "white" else position.black

    def bit(point: str | None) -> int:
        return 1 << board.points.index(point) if point else 0

    def closes(move: Move) -> bool:
        pieces = own ^ bit(move.source) | bit(move.target)
        return any(mill & bit(move.target) and pieces & mill == mill for mill in board.mills)

    moves = position.legal_moves(draw_limits=False)
    return {str(move): move.target for move in moves if move.target and closes(move)}
