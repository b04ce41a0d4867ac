"""One game, as a record holds it."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal

from jare_engine.position import Position
from jare_engine.sides import Side

Result = Literal["1-0", "0-1", "1/2-1/2", "*"]

TAG_NAME = re.compile(r"[A-Za-z][A-Za-z0-9_]{0,63}")

DERIVED_TAGS = frozenset({"result", "variant", "setup", "fen"})
"""Tags, in lower case, that repeat a record's other fields and so are not among its `tags`."""

# Controls and line breaks, lone surrogates, and the marks that reverse the text after them.
_NOT_TEXT = re.compile(r"[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff\ufeff]+")


@dataclass(frozen=True, slots=True)
class Record:
    start: Position
    moves: tuple[str, ...] = ()
    tags: Mapping[str, str] = field(default_factory=dict, hash=False)
    """Event, White, Black and so on. Result, Variant, SetUp and FEN come from the other fields."""
    result: Result = "*"
    clocks_ms: tuple[int | None, ...] = ()
    """The mover's clock after each move, or empty. A record file keeps whole seconds."""

    def positions(self) -> list[Position]:
        """The start, and the position after each move. No draw limit cuts the game short."""
        positions = [self.start]
        for move in self.moves:
            positions.append(positions[-1].play(move, draw_limits=False))
        return positions


def result_for(winner: Side | None) -> Result:
    """The result of a game that is over."""
    return "1/2-1/2" if winner is None else "1-0" if winner == "white" else "0-1"


def one_line(value: str) -> str:
    """A tag's value as one line of plain text."""
    return _NOT_TEXT.sub(" ", value).strip()
