"""A game as it was written, before any rules are applied to it."""

import re
from dataclasses import dataclass, field
from typing import Literal

from jare_engine.errors import IllegalCause, IllegalMove, NotationCause, quote
from jare_engine.records._spelling import read_result
from jare_engine.records.errors import RecordCause
from jare_engine.records.limits import MAX_MOVES, MAX_TAG_CHARS, MAX_TAGS
from jare_engine.records.record import DERIVED_TAGS, TAG_NAME, Result, one_line

_SPELLINGS = {
    name.lower(): name
    for name in (
        *("Event", "Site", "Date", "Round", "White", "Black", "Result", "Variant", "SetUp", "FEN"),
        *("WhiteElo", "BlackElo", "TimeControl", "Termination"),
    )
}
_POINT_NUMBER = re.compile("x?[0-9]")


@dataclass
class Misfit(Exception):
    """Why a game cannot be read. The fields after `reason` are those of `RecordError`."""

    cause: RecordCause
    reason: str
    text: str | None = None
    rule: IllegalCause | NotationCause | None = None
    illegal: IllegalMove | None = None


@dataclass(slots=True)
class Entry:
    """A route, a capture, or something else that stood where a move should.

    A route is a placement or a slide. A word looks like prose, and junk like a mistyped move.
    """

    kind: Literal["route", "capture", "word", "junk"]
    text: str
    number: int | None = None
    """The move number written just before it."""
    starts_line: bool = False
    starts_paragraph: bool = False
    joined: bool = False
    """A capture with no gap between it and its route, or a slide with none at its dash."""
    clock_ms: int | None = None
    side: str | None = None
    """Whose move the text says it is."""

    @property
    def is_move(self) -> bool:
        return self.kind == "route" or self.kind == "capture"

    @property
    def is_placement(self) -> bool:
        return self.kind == "route" and "-" not in self.text

    @property
    def is_numeric(self) -> bool:
        return self.is_move and _POINT_NUMBER.match(self.text) is not None


@dataclass(slots=True)
class Draft:
    tags: dict[str, str] = field(default_factory=dict)
    labels: dict[str, str] = field(default_factory=dict)
    """Tags typed without brackets. They may be only a title, so real tags override them."""
    entries: list[Entry] = field(default_factory=list)
    result: Result | None = None
    """The result written after the moves."""
    fault: Misfit | None = None
    """The first thing found wrong whatever the variant."""
    last_number: int | None = None
    lettered: bool = False
    """Whether any point is named, as in d6, and not numbered."""
    has_slides: bool = False
    skipped: dict[int, str] = field(default_factory=dict)
    """A word from each skipped line of prose, by the index of the entry that follows it."""

    def refuse(self, cause: RecordCause, reason: str, text: str | None = None) -> None:
        self.fault = self.fault or Misfit(cause, reason, text)

    def has_tag(self, name: str) -> bool:
        return _tag_name(name) in self.tags

    def add_tag(self, name: str, value: str, bracketed: bool) -> None:
        name, value = _tag_name(name), one_line(value)
        if self.fault:
            return
        tags = self.tags if bracketed else self.labels
        if len(value) > MAX_TAG_CHARS:
            self.refuse("bad_tag", f"tag {quote(name)} has over {MAX_TAG_CHARS} characters", name)
        elif name in tags:
            if name.lower() in DERIVED_TAGS and tags[name] != value:
                self.refuse("bad_tag", f"it has two different {name} tags", name)
        elif name.lower() not in DERIVED_TAGS and len(self.own_tags()) >= MAX_TAGS:
            self.refuse("bad_tag", f"it has over {MAX_TAGS} tags")
        elif TAG_NAME.fullmatch(name):
            tags[name] = value

    def add(self, entry: Entry) -> None:
        if len(self.entries) > 3 * MAX_MOVES:  # A move may be a row number, a route and a capture.
            self.refuse("too_many_moves", f"it has over {MAX_MOVES} moves")
            return
        self.entries.append(entry)
        if entry.number is not None:
            self.last_number = entry.number
        if entry.kind == "route":
            self.lettered = self.lettered or entry.text[0].isalpha()
            self.has_slides = self.has_slides or "-" in entry.text

    def all_tags(self) -> dict[str, str]:
        return self.labels | self.tags

    def own_tags(self) -> dict[str, str]:
        """The tags that a record keeps."""
        return {k: value for k, value in self.all_tags().items() if k.lower() not in DERIVED_TAGS}

    def stated_results(self) -> set[Result]:
        results = {self.result or "*", read_result(self.all_tags().get("Result", ""))}
        return results - {"*"}

    def row_is_complete(self) -> bool:
        """Whether the moves are numbered, and the next one would need a number of its own."""
        numbers = [entry.number for entry in self.entries[-4:] if entry.kind == "route"][-2:]
        return len(numbers) == 2 and numbers[0] is not None

    def may_continue_with(self, number: int) -> bool:
        return number - (self.last_number or 0) in (0, 1)


def _tag_name(written: str) -> str:
    name = written.replace(" ", "").replace("-", "")
    return _SPELLINGS.get(name.lower(), name)
