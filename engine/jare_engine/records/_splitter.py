"""Finding the games among a file's tokens, and telling their moves from the prose around them.

Skipping a line that held a move would misread the game, so in doubt a line counts as moves, and
its words get the game refused.
"""

from collections.abc import Iterable, Iterator
from itertools import pairwise
from typing import Literal, cast

from jare_engine.errors import quote
from jare_engine.records._draft import Draft, Entry
from jare_engine.records._scanner import Token, read_result
from jare_engine.records.limits import MAX_NESTING
from jare_engine.records.record import Result

_LINE_TOKENS = 256
"""A longer line is judged in pieces of this size, so that it is never held whole."""
_STRAY_ENTRIES = 2
"""So few between two tags, with no result, are a slip of the hand and not a game."""
_PLACEMENTS_OF_A_NEW_GAME = 4
"""So many in a row, after sliding has begun, are the next game and not mistyped slides."""


def split_games(tokens: Iterable[Token]) -> Iterator[Draft]:
    splitter = _Splitter()
    line: list[Token] = []
    for token in tokens:
        if token.kind in ("newline", "tag", "label", "heading"):
            splitter.read_line(line)
            splitter.read_boundary(token)
        else:
            line.append(token)
            if token.kind != "result" and len(line) < _LINE_TOKENS:
                continue
            splitter.read_line(line)
        line.clear()
        yield from splitter.found
        splitter.found.clear()
    splitter.read_line(line)
    yield from splitter.finish()


class _Splitter:
    def __init__(self) -> None:
        self.found: list[Draft] = []
        self._game = Draft()
        self._any_found = False
        self._doubtful: Draft | None = None
        self._newlines = 1
        """Since the last token that was not one."""
        self._blank_line = False
        """Whether there has been one since the last entry."""
        self._number: int | None = None
        self._ellipsis = False
        self._prose = ""
        self._side: str | None = None
        """Who was last named on this line, since its last move number."""

    def read_boundary(self, token: Token) -> None:
        if token.kind == "newline":
            self._newlines, self._side = self._newlines + 1, None
            self._blank_line |= self._newlines > 1
            return
        game = self._game
        if token.kind == "label" and token.text == "result":
            # Right under a game it is that game's result, and must not pass to the next one.
            under_ended_game = self._any_found and self._newlines < 2 and not game.all_tags()
            if game.entries or under_ended_game:
                self._end_with(read_result(token.value))
                return
        # A game with no moves shows its end by two of: a result, a blank line, a repeated tag.
        repeats = token.kind == "tag" and game.has_tag(token.text)
        if token.kind == "tag" and not repeats:
            self._drop_stray_moves()
        if game.entries or bool(game.result) + (self._newlines > 1) + repeats >= 2:
            self._end_game()
        if token.kind != "heading":
            self._game.add_tag(token.text, token.value, bracketed=token.kind == "tag")
            self._number, self._newlines = None, 0

    def _drop_stray_moves(self) -> None:
        """Taken for a game, they would part the next one from the tags above them."""
        game = self._game
        if not 0 < len(game.entries) <= _STRAY_ENTRIES or game.result:
            return
        if game.tags and (game.last_number is None or self._newlines < 2):
            game.refuse("not_a_move", f"{quote(game.entries[0].text)} stands among its tags")
        elif len(game.entries) > 1 or game.last_number is not None or game.labels:
            return
        game.entries.clear()
        game.last_number, game.lettered, game.has_slides = None, False, False

    def read_line(self, line: list[Token]) -> None:
        if not line:
            return
        if self._is_prose(line):
            if self._game.entries:
                self._prose = next(token.text for token in line if token.kind in ("word", "junk"))
            self._game.has_prose |= bool(self._game.tags) and not self._game.result
            line = [token for token in line if token.kind in ("unclosed", "too_deep")]
        elif not self._game.entries:
            line = _without_title(line)
        for token in line:
            self._read(token)
        if not line or line[-1].kind != "number":
            self._newlines = 0

    def finish(self) -> list[Draft]:
        self._end_game()
        # With no game in the file, what came nearest to one gives the most useful refusal.
        return [self._doubtful] if self._doubtful and not self._any_found else self.found

    def _is_prose(self, line: list[Token]) -> bool:
        game = self._game
        kinds = {token.kind for token in line}
        if "word" not in kinds and "junk" not in kinds:
            return False
        if any(a.kind == "number" and b.kind == "route" for a, b in pairwise(line)):
            return False
        if any(_names_a_point(token) for token in line):
            return _is_sentence(line, set_apart=self._newlines > 1)
        if "word" not in kinds:
            junk = "".join(token.text for token in line)
            return not game.entries and not any(letter.isdigit() for letter in junk)
        # "1. Something" is a title, unless a "2." follows it or it comes right after the tags.
        first = line[0] == Token("number", "1")
        if first and Token("number", "2") in line:
            return False
        if not game.entries:
            return not (first and game.tags)
        if self._number is not None or (not game.lettered and "route" in kinds):
            return False
        return line[0].kind != "number" or int(line[0].text) - (game.last_number or 0) not in (0, 1)

    def _read(self, token: Token) -> None:
        game = self._game
        match token.kind:
            case "number":
                self._number, self._ellipsis = int(token.text), bool(token.value)
                self._side = None
            case "side":
                self._side = token.text
            case "route" if game.lettered and token.text.isdigit() and self._number is None:
                self._number = int(token.text)
            case "route" | "capture" | "word" | "junk":
                self._add(token.kind, token)
            case "aside" if game.entries and game.entries[-1].kind == "route":
                self._add("capture", token)
            case "clock" if game.entries:
                game.entries[-1].clock_ms = int(token.value) * 1000
            case "result":
                self._end_with(cast(Result, token.text))
            case "unclosed" | "too_deep":
                self._refuse(token)

    def _refuse(self, token: Token) -> None:
        if token.text == "tag" and self._game.entries and self._newlines:
            self._end_game()
        game = self._game
        after = f" after move {game.last_number}" if game.last_number else ""
        if token.kind == "too_deep":
            game.refuse("too_deep", f"{token.text}s{after} are nested over {MAX_NESTING} deep")
            return
        game.refuse("unclosed", f"a {token.text}{after} is never closed")
        if token.text != "tag":  # It ran on to the start of the next game.
            self._end_game()

    def _add(self, kind: Literal["route", "capture", "word", "junk"], token: Token) -> None:
        number, self._number = self._number, None
        entry = Entry(kind, token.text, number, joined=bool(token.value), after_prose=self._prose)
        entry.starts_line, entry.starts_paragraph = self._newlines > 0, self._blank_line
        entries = self._game.entries
        entry.side = "black" if self._ellipsis and not entries else self._side
        # After a single move, a second "1." is more likely Black's reply than another game.
        restarts = number == 1 and bool(entries) and not self._ellipsis
        restarts = restarts and (self._newlines > 1 or _has_two_moves(entries))
        self._newlines, self._prose, self._ellipsis, self._blank_line = 0, "", False, False
        if len(entries) == 1 and entries[0].is_numeric and entries[0].text.isdigit():
            # Only now does it show that the first "1" was a move number and not a point.
            if entries[0].number is None and kind == "route" and _is_lettered(token):
                first = int(entries.pop().text)
                entry.number, entry.after_prose = first if number is None else number, ""
        elif restarts and (entry.is_placement or not entry.is_move):
            self._end_game()
            entry.after_prose = ""
        self._game.add(entry)
        if self._game.has_slides and self._game.last_number is None:
            self._split_unnumbered()

    def _split_unnumbered(self) -> None:
        entries = self._game.entries
        run = entries[-_PLACEMENTS_OF_A_NEW_GAME:]
        if run[0].starts_line and all(entry.is_placement for entry in run):
            del entries[-_PLACEMENTS_OF_A_NEW_GAME:]
            self._end_game()
            run[0].after_prose = ""
            for entry in run:
                self._game.add(entry)

    def _end_with(self, result: Result) -> None:
        game = self._game
        if not (game.entries or game.tags):
            return
        if game.result and result not in ("*", game.result):
            game.refuse("wrong_result", f"it has two results, {game.result} and {result}")
        game.result = result if result != "*" else game.result or "*"
        # Some people put the score between the tags and the moves.
        if game.entries or result == "*":
            self._end_game()

    def _end_game(self) -> None:
        game, number = self._game, self._number
        self._game, self._number, self._prose = Draft(), None, ""
        if game.entries and number is not None and number - (game.last_number or 0) not in (0, 1):
            game.refuse("not_a_move", f"it ends with a stray number, {number}")
        if not game.is_prose():
            game.find_row_numbers()
            self.found.append(game)
            self._any_found = True
        elif game.entries or game.fault:
            self._doubtful = self._doubtful or game


def _is_lettered(token: Token) -> bool:
    return token.text.lstrip("x")[0].isalpha()


def _names_a_point(token: Token) -> bool:
    return token.kind in ("route", "capture") and _is_lettered(token)


def _is_sentence(line: list[Token], *, set_apart: bool) -> bool:
    """Whether a line only mentions its points: "I think d6 was bad", but not "then he took d6"."""
    if line[0].kind == "number" or _names_a_point(line[0]):
        return False
    if any(a.text.endswith(":") and _names_a_point(b) for a, b in pairwise(line)):
        return False
    words = sum(token.kind == "word" or token.text.isalpha() for token in line)
    if "word" not in {token.kind for token in line} or words < 2 * sum(map(_names_a_point, line)):
        return False
    return not _names_a_point(line[-1]) or (set_apart and words >= 4)


def _has_two_moves(entries: list[Entry]) -> bool:
    return len(entries) > 2 or (len(entries) == 2 and entries[1].kind != "capture")


def _without_title(line: list[Token]) -> list[Token]:
    """The moves of a line such as "Ayaan v Idil: d6 f4" or "My best game 1. d6 f4"."""
    start = 0
    for index, token in enumerate(line):
        if token == Token("number", "1"):
            return line[index:]
        if _names_a_point(token):
            break
        if token.kind == "word" and token.text.endswith(":"):
            start = index + 1
        elif token.kind == "route" and index == 0:
            break
    return line[start:]
