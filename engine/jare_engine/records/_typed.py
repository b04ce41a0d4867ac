"""Moves as people type them: every spelling becomes one of PGN's tokens."""

import re
from collections.abc import Iterator
from typing import cast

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
      | (?P<number> (?P<digits>[0-9]{{1,4}})
            (?:(?:\.\)|\.0(?![\w:-])|[.):])(?P<dots>[ ]?\.)?|(?={POINT})) )
      | (?P<side> (?:white|black|[wb])[ :.]++(?=x?{POINT}) )
      | (?P<numbered> (?P<first>[0-9]{{1,3}}+) (?:{_DASH}(?P<second>[0-9]{{1,2}}+))?
            (?!(?!x)\w|-[0-9]) )
      | (?P<capture> (?P<bracket>[(\[][ ]*+)? {TAKES}\s*+(?P<victim>{POINT}|[0-9]{{1,2}}+) {_END}
            (?(bracket)[ ]*+[)\]]) )
      | (?P<unfinished> (?<!\S)\*(?=[ ]*+(?:[\n\[]|1\.|\Z)) )
      | \{{(?P<clock>[0-9]{{1,12}})\}}
      | (?P<skipped> \$[0-9]++ | :-?\) | [-./:*\#]++ | \Z
          | [\u2600-\u27bf\ufe0f\U0001f300-\U0001faff]++
          | (?:white|black|moves?|no|nr|place[ ]to|mill|jare|result|resign(?:s|ed|ation)?
              |agreed|on[ ]time|by|gg|end)\b
          | (?:turn|round)(?=[ ]*+[0-9]{{1,4}}[.):]?[ ]*+{POINT}) )
      | (?P<other> [^\s{{}}()\[,|]++ | . )
    )""",
    re.VERBOSE,
)
_PROSE = re.compile(r"[^\W\d_]{3}|[^\W\x00-\x7f]|^[0-9]{4}")
_LINE_TOKENS = 256
"""A longer line is judged in pieces of this size, so that it is never held whole."""


def typed_lines(original: str) -> Iterator[list[Token]]:
    """The tokens of each line, and each line end as a line of its own. A result ends a line too."""
    line: list[Token] = []
    for match in _TOKEN.finditer(plain(original)):
        if match.lastgroup == "newline":
            yield from (line, [Token("newline")])
            line = []
        elif token := _token(match, original, line):
            opens_row = match["source"] and len(line) == 1
            if opens_row and line[0].kind == "route" and line[0].text.isdigit():
                line[0] = Token("number", line[0].text)  # A table's row number.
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
            return Token("result", RESULTS.get(kind, "*"), not match[kind][0].isalpha())
        case "clock":
            return Token("clock", match[kind])
        case "skipped":
            return None
    is_word = kind == "date" or _PROSE.search(match[kind])
    return Token("word" if is_word else "junk", original[start:end])
