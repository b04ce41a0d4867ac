"""A game's moves as a replay shows them, each with its position, time and clocks."""

from jare_engine import Position
from jare_server.games.clock import Clock
from jare_server.games.game import Game
from jare_server.games.history import History, state_of
from jare_server.web.messages import pre_encoded

from .messages import Ply


def state_and_plies(history: History) -> tuple[Game, list[Ply]]:
    return state_of(history), pre_encoded(plies(history))


def position_after(history: History, move: int | None) -> tuple[Position, bool]:
    """The position after so many moves, or the last, and whether it can no longer change."""
    last = len(history.moves)
    shown = last if move is None else min(move, last)
    return history.positions[shown], history.game.status == "ended"


def plies(history: History) -> list[Ply]:
    """A move made elsewhere may have no clock, and has no time but what the clocks imply."""
    terms = history.game.terms
    control, elsewhere = terms.time_control, history.game.policy.imported or terms.offline
    increment_ms = control.increment * 1000 if control else 0
    clock = Clock.set_to(control) if control else None
    found = []
    for played in history.moves:
        moved, side = played.event, played.side
        elapsed_ms: int | None = None if elsewhere else played.elapsed_ms
        if elsewhere and clock and moved.clock:
            spent_ms = clock.remaining_ms(side) - moved.clock.remaining_ms(side)
            elapsed_ms = max(0, spent_ms + increment_ms)
        clock = moved.clock or clock
        position = str(played.position)
        white_ms, black_ms = (clock.white_ms, clock.black_ms) if clock else (None, None)
        found.append(Ply(moved.move, side, position, elapsed_ms, white_ms, black_ms))
    return found
