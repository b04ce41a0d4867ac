"""A game as it was written, before any rules are applied to it."""

import re
from dataclasses import dataclass, field, replace
from itertools import pairwise
from typing import Literal

from jare_engine.errors import quote
from jare_engine.records._scanner import read_result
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
_ROUTES_IN_A_ROW = 2
"""A paragraph with no more than these is one row of a list with blank lines, and not a game."""


@dataclass(slots=True)
class Entry:
    """A route, a capture, or something else that stood where a move should."""

    kind: Literal["route", "capture", "word", "junk"]
    text: str
    number: int | None = None
    """The move number written just before it."""
    starts_line: bool = False
    starts_paragraph: bool = False
    joined: bool = False
    """A capture with no gap between it and its route, or a slide with none at its dash."""
    after_prose: str = ""
    """A word from a line of prose just before it, which might be a move spelled very badly."""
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
    fault: tuple[RecordCause, str] | None = None
    """The first thing found wrong whatever the variant."""
    last_number: int | None = None
    lettered: bool = False
    """Whether any point is named, as in d6, and not numbered."""
    has_slides: bool = False
    has_prose: bool = False
    """Whether words were skipped between its tags and its result."""

    def refuse(self, cause: RecordCause, reason: str) -> None:
        self.fault = self.fault or (cause, reason)

    def has_tag(self, name: str) -> bool:
        return _tag_name(name) in self.tags

    def add_tag(self, name: str, value: str, *, bracketed: bool = True) -> None:
        name, value = _tag_name(name), one_line(value)
        if self.fault:
            return
        tags = self.tags if bracketed else self.labels
        if len(value) > MAX_TAG_CHARS:
            self.refuse("bad_tag", f"tag {quote(name)} has over {MAX_TAG_CHARS} characters")
        elif name in tags:
            if name.lower() in DERIVED_TAGS and tags[name] != value:
                self.refuse("bad_tag", f"it has two different {name} tags")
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

    def is_prose(self) -> bool:
        """Whether this is a title or a remark that only happens to hold something like a move."""
        if self.tags:
            return False
        moves = sum(entry.is_move for entry in self.entries)
        if not self.lettered:
            return moves < 4 and not (self.entries and self.entries[0].number == 1)
        if self.last_number is not None or moves > 4:
            return False
        words = sum(entry.kind == "word" for entry in self.entries)
        return words >= moves or self.entries[0].kind == "word"

    def may_dash_between_moves(self) -> bool:
        """Whether it opens like "1. d6 - f4" or "1. d6-f4 2. b4-d2", and not with a lone slide."""
        opening = self.entries[:2]
        if not opening or opening[0].kind != "route" or opening[0].is_placement:
            return False
        return not opening[0].joined or [entry.number for entry in opening] == [1, 2]

    def paragraphs(self) -> list["Draft"]:
        """The games that this may be, if only blank lines show where each begins. Else empty."""
        if self.all_tags() or self.fault or self.last_number is not None:
            return []
        parts: list[Draft] = []
        for entry in self.entries:
            if not parts or (entry.starts_paragraph and entry.is_placement):
                parts.append(Draft())
                entry = replace(entry, after_prose="")
            parts[-1].add(entry)
        routes = (sum(entry.kind == "route" for entry in part.entries) for part in parts)
        if len(parts) < 2 or min(routes) <= _ROUTES_IN_A_ROW:
            return []
        parts[-1].result = self.result
        return parts

    def find_row_numbers(self) -> None:
        """In a table of numbered points, a first column of 1, 2, 3… is not moves."""
        if self.lettered or self.last_number is not None:
            return
        rows = [pair for pair in pairwise(self.entries) if pair[0].starts_line]
        if len(rows) < 3 or any(
            first.text != str(number) or second.starts_line
            for number, (first, second) in enumerate(rows, 1)
        ):
            return
        for first, second in rows:
            second.number = int(first.text)
        row_numbers = {id(first) for first, _ in rows}
        self.entries = [entry for entry in self.entries if id(entry) not in row_numbers]


def _tag_name(written: str) -> str:
    name = written.replace(" ", "").replace("-", "")
    return _SPELLINGS.get(name.lower(), name)
