"""A game's moves as a replay shows them, each with its position, time and clocks."""

from jare_server.games.clock import Clock
from jare_server.games.history import History

from .messages import Ply


def plies(history: History) -> list[Ply]:
    """An imported move may have no clock, and has no time but what the clocks imply."""
    control, imported = history.game.terms.time_control, history.game.policy.imported
    increment_ms = control.increment * 1000 if control else 0
    clock = Clock.set_to(control) if control else None
    found = []
    for played in history.moves:
        moved, side = played.event, played.side
        elapsed_ms: int | None = None if imported else played.elapsed_ms
        if imported and clock and moved.clock:
            spent_ms = clock.remaining_ms(side) - moved.clock.remaining_ms(side)
            elapsed_ms = max(0, spent_ms + increment_ms)
        clock = moved.clock or clock
        position = str(played.position)
        white_ms, black_ms = (clock.white_ms, clock.black_ms) if clock else (None, None)
        found.append(Ply(moved.move, side, position, elapsed_ms, white_ms, black_ms))
    return found
