"""Telling titles and remarks from moves.

Skipping a move would misread the game. So in doubt words count as moves, and get the game refused.
"""

import re
from itertools import pairwise

from jare_engine.records._pgn import PgnReader, Token

_FIRST = Token("number", "1")
_ARROWS = ("←", "⇐", "<")


def names_a_point(token: Token) -> bool:
    return token.kind in ("route", "capture") and token.text.lstrip("x")[0].isalpha()


def is_prose(line: list[Token], reader: PgnReader) -> bool:
    """Whether a whole line can be skipped, given what `reader` has read before it."""
    game = reader.game
    kinds = {token.kind for token in line}
    if not kinds & {"word", "junk"}:
        return False
    if _has_numbered_move(line):
        return False
    if any(map(names_a_point, line)):
        return "word" in kinds and _is_sentence(line, reader)
    if "word" not in kinds:
        return not game.entries and not re.search(r"\d", "".join(token.text for token in line))
    # "1. Something" is a title, unless a "2." follows it or it comes right after the tags.
    if line[0] == _FIRST and Token("number", "2") in line:
        return False
    if not game.entries:
        return not (line[0] == _FIRST and game.tags)
    if reader.number or (not game.lettered and "route" in kinds):
        return False
    return line[0].kind != "number" or not game.may_continue_with(int(line[0].text))


def _is_sentence(line: list[Token], reader: PgnReader) -> bool:
    """Whether a line only mentions its points: "I think d6 was bad", but not "then he took d6"."""
    game, set_apart = reader.game, reader.newlines > 1
    if line[0].kind in ("number", "capture"):
        return False
    words, points = _count_words(line), sum(map(names_a_point, line))
    is_list = any(a.text.endswith(":") and names_a_point(b) for a, b in pairwise(line))
    # No move is expected after a game, after a blank line, or where its number is missing.
    after_game = reader.count and not (game.entries or game.tags)
    after_moves = game.entries and not reader.number and (set_apart or game.row_is_complete())
    if (after_game or after_moves) and words >= points and not (is_list and points > 1):
        return True
    if is_list or names_a_point(line[0]) or words < 2 * points:
        return False
    return not names_a_point(line[-1]) or (set_apart and words >= 4)


def without_title(line: list[Token]) -> list[Token]:
    """The moves of a line such as "Ayaan v Idil: d6 f4" or "My best game 1. d6 f4"."""
    start = 0
    for index, token in enumerate(line):
        if token == _FIRST:
            return line[index:]
        if names_a_point(token) or (token.kind == "route" and index == 0):
            break
        if token.kind == "word" and token.text.endswith(":"):
            start = index + 1
    return line[start:]


def without_remark(line: list[Token]) -> list[Token]:
    """The moves of a line such as "3. f6 b2 what a slip" or "b2 ← a1 was better"."""
    odd = (index for index, token in enumerate(line) if token.kind in ("word", "junk"))
    start = next(odd, len(line))
    moves, rest = line[:start], line[start:]
    if not rest or not moves or moves[-1].kind == "number" or _has_numbered_move(rest):
        return line
    numbers = [index for index, token in enumerate(moves) if token.kind == "number"]
    in_row = sum(token.kind == "route" for token in moves[numbers[-1] :]) if numbers else 0
    words = _count_words(rest)
    is_remark = (
        rest[0].text.startswith(_ARROWS)
        or (rest[0].text.lower().rstrip(".!") == "wins" and not any(map(names_a_point, rest)))
        # Where Black's move is still to come, one word may be that move, misspelled.
        or (in_row == 1 and words > 1 and _count_words(rest[:1]) and not any(map(_is_move, rest)))
        or (in_row == 2 and words > 0 and not re.search(r"\d", rest[0].text))
    )
    score = [token for token in rest if token.kind == "result" and token.joined]
    return moves + score if is_remark else line


def _is_move(token: Token) -> bool:
    return token.kind in ("route", "capture")


def _has_numbered_move(line: list[Token]) -> bool:
    return any(a.kind == "number" and b.kind == "route" for a, b in pairwise(line))


def _count_words(line: list[Token]) -> int:
    return sum(t.kind == "word" or (t.kind == "junk" and t.text.isalpha()) for t in line)
