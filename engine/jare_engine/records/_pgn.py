"""The strict reader: PGN's tags and move text become drafts, and nothing is guessed or skipped."""

import re
from collections.abc import Iterator
from typing import Literal, NamedTuple, cast

from jare_engine.records._draft import Draft, Entry
from jare_engine.records._markup import Broken, Tag
from jare_engine.records._spelling import POINT
from jare_engine.records.limits import MAX_NESTING
from jare_engine.records.record import Result

Kind = Literal["newline", "number", "side", "route", "capture", "clock", "result", "word", "junk"]


class Token(NamedTuple):
    """A piece of move text in its standard spelling. See `Entry` for the kinds of move."""

    kind: Kind
    text: str = ""
    joined: bool = False
    """Whether it was written without gaps. For a number, whether "..." follows it, and for a
    result, whether it was written as a score."""


_TOKEN = re.compile(
    rf"""[ !?]*+(?: (?P<newline>\n) | (?P<number>[0-9]{{1,4}})\.(?:\.\.)?
    | (?P<route>{POINT}(?:-{POINT})?)(?![^\sx!?]) | (?P<capture>x{POINT})(?![^\sx!?])
    | \{{(?P<clock>[0-9]{{1,12}})\}} | (?<!\S)(?P<result>1-0|0-1|1/2-1/2|\*)(?=\s*+\Z)
    | --(?=\s) | \$[0-9]++ | \Z )""",
    re.VERBOSE,
)


def is_pgn(move_text: str) -> bool:
    """Whether the text starts with a move number and holds nothing but PGN's tokens."""
    if not re.match(r"\s*+[0-9]++\.", move_text):
        return False
    at = 0
    while at < len(move_text) and (match := _TOKEN.match(move_text, at)):
        at = match.end()
    return at == len(move_text)


def pgn_tokens(move_text: str) -> Iterator[Token]:
    for match in _TOKEN.finditer(move_text):
        if kind := match.lastgroup:
            joined = kind == "route" or move_text[match.start(kind) - 1].isdigit()
            joined = match[0].endswith("...") if kind == "number" else joined
            yield Token(cast(Kind, kind), match[kind], joined)


class PgnReader:
    """Collects tags and tokens into `game`, and moves each game to `ended` when it is over."""

    def __init__(self) -> None:
        self.game = Draft()
        self.ended: list[Draft] = []
        self.count = 0
        """How many games have ended."""
        self.newlines = 1
        """How many line ends have passed since the last tag or token."""
        self.number: Token | None = None
        """The move number that is waiting for its move."""
        self._side: str | None = None
        self._blank_line = False

    def read_tag(self, tag: Tag) -> None:
        # A game with no moves shows its end by two of: a result, a blank line, a repeated tag.
        repeats = tag.bracketed and self.game.has_tag(tag.name)
        if self.game.entries or bool(self.game.result) + (self.newlines > 1) + repeats >= 2:
            self.end_game()
        self.game.add_tag(*tag)
        self.number, self.newlines = None, 0

    def read_broken(self, broken: Broken) -> None:
        if broken.what == "tag" and self.game.entries and self.newlines:
            self.end_game()
        after = f" after move {self.game.last_number}" if self.game.last_number else ""
        self.newlines = 0
        if broken.cause == "too_deep":
            self.game.refuse(
                "too_deep", f"{broken.what}s{after} are nested over {MAX_NESTING} deep"
            )
            return
        self.game.refuse("unclosed", f"a {broken.what}{after} is never closed")
        if broken.what != "tag":  # It ran on to the start of the next game.
            self.end_game()

    def read_token(self, token: Token) -> None:
        match token.kind:
            case "newline":
                self.newlines, self._side = self.newlines + 1, None
                self._blank_line |= self.newlines > 1
            case "number":
                self.number, self._side = token, None
            case "side":
                self._side = token.text
            case "clock" if self.game.entries:
                self.game.entries[-1].clock_ms = int(token.text) * 1000
            case "result":
                self._read_result(cast(Result, token.text))
                self.newlines = 0
            case "route" | "capture" | "word" | "junk":
                self._add(Entry(token.kind, token.text, joined=token.joined, side=self._side))

    def end_game(self) -> None:
        game, number = self.game, self.number
        if game.entries and number and not game.may_continue_with(int(number.text)):
            game.refuse("not_a_move", f"it ends with a stray number, {number.text}", number.text)
        self.ended.append(game)
        self.count += 1
        self.game, self.number = Draft(), None

    def _add(self, entry: Entry) -> None:
        number, self.number = self.number, None
        entry.number = int(number.text) if number else None
        if number and number.joined:
            entry.side = entry.side if self.game.entries else "black"
        elif self._starts_another_game(entry):
            self.end_game()
        entry.starts_line, entry.starts_paragraph = self.newlines > 0, self._blank_line
        self.newlines, self._blank_line = 0, False
        self.game.add(entry)

    def _starts_another_game(self, entry: Entry) -> bool:
        entries = self.game.entries
        if entry.number != 1 or not entries or (entry.is_move and not entry.is_placement):
            return False
        # After a single move, a second "1." is more likely Black's reply than another game.
        return self.newlines > 1 or any(later.kind != "capture" for later in entries[1:3])

    def _read_result(self, result: Result) -> None:
        game = self.game
        if not (game.entries or game.tags):
            return
        if game.result and result not in ("*", game.result):
            game.refuse("wrong_result", f"it has two results, {game.result} and {result}", result)
        game.result = result if result != "*" else game.result or "*"
        # Some people put the score between the tags and the moves.
        if game.entries or result == "*":
            self.end_game()
