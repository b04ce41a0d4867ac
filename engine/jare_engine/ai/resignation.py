"""When the computer gives up. This part only counts pieces; `Player.resigns` adds a search."""

from collections.abc import Sequence
from itertools import accumulate

from jare_engine import Position
from jare_engine.ai.levels import LEVELS, PERFECT, is_placing
from jare_engine.ai.material import lead

# A game must have been hopeless on this many of the computer's turns running.
TURNS = 3
# This many pieces behind, a proved loss is hopeless. With one more, so is a very bad score.
BEHIND, FAR_BEHIND = 3, 4
HOPELESS_SCORE = -400


def turns_behind(level: int, start: Position, moves: Sequence[str]) -> list[Position]:
    """The mover's last turns, newest first, if it may resign and was `BEHIND` on all of them.

    Otherwise the list is empty. A game that was set up with the mover already behind is never
    resigned, because whoever set it up wants to finish it. That includes a game which starts from
    the position in which an earlier one was resigned.
    """
    if level == PERFECT or not LEVELS[level].resigns:
        return []
    positions = list(accumulate(moves, Position.play, initial=start))
    side = positions[-1].turn
    if (lead(start) if start.turn == side else -lead(start)) <= -BEHIND:
        return []
    turns = [position for position in reversed(positions) if position.turn == side][:TURNS]
    return turns if len(turns) == TURNS and all(map(is_behind, turns)) else []


def is_behind(position: Position) -> bool:
    """Whether placing is over, and the side to move is at least `BEHIND` pieces down."""
    return not is_placing(position) and lead(position) <= -BEHIND


def is_hopeless(position: Position, score: int, *, proved: bool) -> bool:
    """Whether a search's score leaves no hope to a mover that `is_behind`."""
    return score <= HOPELESS_SCORE and (proved or lead(position) <= -FAR_BEHIND)
