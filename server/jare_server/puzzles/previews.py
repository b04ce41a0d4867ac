"""What a link to a puzzle shows in a chat: the task and the board, but not the theme."""

import re
from typing import cast

from jare_engine.ai.puzzles.puzzle import THEMES, Goal
from jare_server.archive.previews import Card

from .messages import PuzzleVariant
from .puzzles import Puzzles

_PUZZLE = re.compile(rf"/puzzles/(?:daily/(?P<variant>{'|'.join(THEMES)})|(?P<id>\w{{1,64}}))/?")
_TASKS: dict[Goal, str] = {
    "first_jare": "make the first jare",
    "capture": "win a piece",
    "swing": "set up a capture on every move",
    "blockade": "leave the other side with no slide",
    "win": "win the game",
}


async def puzzle_card(puzzles: Puzzles, path: str) -> Card | None:
    """Raises `Refused` for a puzzle that does not exist."""
    match = _PUZZLE.fullmatch(path)
    if match is None:
        return None
    daily = cast(PuzzleVariant | None, match["variant"])
    puzzle = await (puzzles.daily(daily) if daily else puzzles.find(match["id"]))
    position = puzzle.position
    return Card(
        f"{position.variant.name} puzzle",
        f"{position.turn.title()} to play, and {_TASKS[puzzle.goal]} in {puzzle.moves} moves.",
        f"/api/puzzles/{puzzle.id}/board.png",
    )
