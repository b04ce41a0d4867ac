"""Moves as people type them: turning them into PGN's tokens, and telling them from prose."""

import re
from collections.abc import Iterator
from itertools import pairwise
from typing import cast

from jare_engine.records._draft import Draft
from jare_engine.records._pgn import Token
from jare_engine.records._spelling import POINT, RESULT, RESULTS, TAKES, plain

_DASH = r"(?:--(?=\w)|->?\s*+|[ ]*+(?:->?|>|to\b)[ ]*+)"
_END = r"(?!(?!x)\w|-(?!x)\w)"
_TOKEN = re.compile(
    rf"""
    [ ,|!?"'`_~+=>±∓⩲⩱∞□‼⁇⁈⁉•·]*+
    (?: (?P<route> (?P<source>{POINT}) (?:{_DASH}?(?P<target>{POINT}))? {_END} )
      | (?P<newline> \n )
      | (?P<date> [0-9]++(?:\.[0-9]++\.|/[0-9]++/|-[0-9]++-)[0-9]++ | [0-9]++(?::[0-9][0-9])++ )
      | {RESULT}
      | (?P<number> (?P<digits>[0-9]{{1,4}}) (?:(?:\.\)|[.):])(?P<dots>[ ]?\.)?|(?={POINT})) )
      | (?P<side> (?:white|black|[wb])[ :.]++(?=x?{POINT}) )
      | (?P<numbered> (?P<first>[0-9]{{1,3}}+) (?:{_DASH}(?P<second>[0-9]{{1,2}}+))?
            (?!(?!x)\w|-[0-9]) )
      | (?P<capture> (?P<bracket>[(\[][ ]*+)? {TAKES}\s*+(?P<victim>{POINT}|[0-9]{{1,2}}+) {_END}
            (?(bracket)[ ]*+[)\]]) )
      | (?P<unfinished> (?<!\S)\*(?=[ ]*+(?:[\n\[]|1\.|\Z)) )
      | \{{(?P<clock>[0-9]++)\}}
      | (?P<skipped> \$[0-9]++ | :-?\) | [-./:*\#]++ | \Z
          | [\u2600-\u27bf\ufe0f\U0001f300-\U0001faff]++
          | (?:white|black|moves?|no|nr|place[ ]to|mill|jare|result|resign(?:s|ed|ation)?
              |wins|agreed|on[ ]time|by|gg|end)\b
          | (?:turn|round)(?=[ ]*+[0-9]{{1,4}}[.):]?[ ]*+{POINT}) )
      | (?P<other> [^\s{{}}()\[,|]++ | . )
    )""",
    re.VERBOSE,
)
_PROSE = re.compile(r"[^\W\d_]{3}|[^\W\x00-\x7f]|^[0-9]{4}")
_LINE_TOKENS = 256
"""A longer line is judged in pieces of this size, so that it is never held whole."""
_FIRST = Token("number", "1")


def typed_lines(original: str) -> Iterator[list[Token]]:
    """The tokens of each line, and each line end as a line of its own. A result ends a line too."""
    line: list[Token] = []
    for match in _TOKEN.finditer(plain(original)):
        if match.lastgroup == "newline":
            yield from (line, [Token("newline")])
            line = []
        elif token := _token(match, original, line):
            line.append(token)
            if token.kind == "result" or len(line) == _LINE_TOKENS:
                yield line
                line = []
    yield line


def _token(match: re.Match[str], original: str, line: list[Token]) -> Token | None:
    kind = cast(str, match.lastgroup)
    start, end = match.span(kind)
    match kind:
        case "route" | "numbered":
            points = filter(None, match.group("source", "target", "first", "second"))
            return Token("route", "-".join(points), " " not in match[kind])
        case "capture" if match["bracket"] and line and line[-1].kind != "route":
            return None  # Anywhere but after a route, "(xb4)" is a variation.
        case "capture":
            return Token("capture", f"x{match['victim']}", original[start - 1 : start].isdigit())
        case "number":
            return Token("number", match["digits"], bool(match["dots"]) or original[end - 1] == "…")
        case "side":
            return Token("side", "white" if match[kind][0] == "w" else "black")
        case "white" | "black" | "draw" | "unfinished":
            return Token("result", RESULTS.get(kind, "*"))
        case "clock":
            return Token("clock", match[kind])
        case "skipped":
            return None
    is_word = kind == "date" or _PROSE.search(match[kind])
    return Token("word" if is_word else "junk", original[start:end])


def names_a_point(token: Token) -> bool:
    return token.kind in ("route", "capture") and token.text.lstrip("x")[0].isalpha()


def is_prose(line: list[Token], game: Draft, *, set_apart: bool, move_due: bool) -> bool:
    """Whether a line can be skipped. Skipping a move would misread the game, so in doubt it can't.

    It is `set_apart` if a blank line precedes it. A move is due after a move number.
    """
    kinds = {token.kind for token in line}
    if not kinds & {"word", "junk"}:
        return False
    if any(a.kind == "number" and b.kind == "route" for a, b in pairwise(line)):
        return False
    if any(map(names_a_point, line)):
        return "word" in kinds and _is_sentence(line, set_apart)
    if "word" not in kinds:
        return not game.entries and not re.search(r"\d", "".join(token.text for token in line))
    # "1. Something" is a title, unless a "2." follows it or it comes right after the tags.
    if line[0] == _FIRST and Token("number", "2") in line:
        return False
    if not game.entries:
        return not (line[0] == _FIRST and game.tags)
    if move_due or (not game.lettered and "route" in kinds):
        return False
    return line[0].kind != "number" or not game.may_continue_with(int(line[0].text))


def _is_sentence(line: list[Token], set_apart: bool) -> bool:
    """Whether a line only mentions its points: "I think d6 was bad", but not "then he took d6"."""
    if line[0].kind == "number" or names_a_point(line[0]):
        return False
    if any(a.text.endswith(":") and names_a_point(b) for a, b in pairwise(line)):
        return False
    words = sum(token.kind == "word" or token.text.isalpha() for token in line)
    if words < 2 * sum(map(names_a_point, line)):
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
