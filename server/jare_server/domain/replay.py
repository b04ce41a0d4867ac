"""A game's course: the moves that stand in its log, with their positions, times and clocks."""

from collections.abc import Sequence

from msgspec import Struct

from jare_engine import Position
from jare_server.protocol.study import Ply

from . import events
from .clock import Clock
from .events import Event
from .game import begin


class Course(Struct, frozen=True):
    """`positions` has the start, and then the position after each move."""

    terms: events.Created
    positions: list[Position]
    moves: list[events.Moved]
    elapsed_ms: list[int]
    ending: events.Ended | None


def course(log: Sequence[Event]) -> Course:
    terms = log[0]
    assert isinstance(terms, events.Created)
    moves: list[events.Moved] = []
    elapsed_ms: list[int] = []
    turn_began = terms.at
    for event in log:
        if isinstance(event, events.Moved):
            moves.append(event)
            elapsed_ms.append(event.at - turn_began)
        elif isinstance(event, events.TookBack):
            del moves[-event.count :], elapsed_ms[-event.count :]
        if isinstance(event, events.Moved | events.TookBack | events.Joined):
            turn_began = event.at
    positions = [begin("", terms).start]
    for moved in moves:
        positions.append(positions[-1].play(moved.move, draw_limits=False))
    ending = log[-1] if isinstance(log[-1], events.Ended) else None
    return Course(terms, positions, moves, elapsed_ms, ending)


def plies(played: Course) -> list[Ply]:
    """An imported move may have no clock, and has no time but what the clocks imply."""
    control, imported = played.terms.time_control, played.terms.source == "import"
    increment_ms = control.increment * 1000 if control else 0
    clock = Clock.set_to(control) if control else None
    found = []
    for index, moved in enumerate(played.moves):
        side = played.positions[index].turn
        elapsed_ms: int | None = None if imported else played.elapsed_ms[index]
        if imported and clock and moved.clock:
            spent_ms = clock.remaining_ms(side) - moved.clock.remaining_ms(side)
            elapsed_ms = max(0, spent_ms + increment_ms)
        clock = moved.clock or clock
        position = str(played.positions[index + 1])
        white_ms, black_ms = (clock.white_ms, clock.black_ms) if clock else (None, None)
        found.append(Ply(moved.move, side, position, elapsed_ms, white_ms, black_ms))
    return found
