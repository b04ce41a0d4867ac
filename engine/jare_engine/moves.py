"""A move and its text."""

import re
import sys
from dataclasses import dataclass, field

from jare_engine.errors import NotationError, quote

_MOVE = re.compile(r"(?:(?:([a-g][1-7])-)?([a-g][1-7]))?(?:x([a-g][1-7]))?")


@dataclass(frozen=True, slots=True)
class Move:
    """One player's whole turn. A placement has no source; an opening removal is only a capture."""

    source: str | None = None
    target: str | None = None
    capture: str | None = None
    _text: str = field(init=False, repr=False, compare=False)

    def __post_init__(self) -> None:
        text = (
            (f"{self.source}-" if self.source else "")
            + (self.target or "")
            + (f"x{self.capture}" if self.capture else "")
        )
        if _split(text) != (self.source, self.target, self.capture):
            raise _malformed(text)
        object.__setattr__(self, "_text", sys.intern(text))

    @classmethod
    def parse(cls, text: str) -> "Move":
        """Read `d6`, `d6xb4`, `d6-d5`, `d6-d5xb4` or `xb4`, or raise NotationError."""
        return cls(*_split(text))

    def __str__(self) -> str:
        return self._text

    def __repr__(self) -> str:
        return f"Move.parse({self._text!r})"


def _split(text: str) -> tuple[str | None, str | None, str | None]:
    match = _MOVE.fullmatch(text)
    if not text or match is None:
        raise _malformed(text)
    return match[1], match[2], match[3]


def _malformed(text: str) -> NotationError:
    return NotationError(
        f"{quote(text)} is not a move: write d6, d6xb4, d6-d5, d6-d5xb4 or xb4", "malformed_move"
    )
