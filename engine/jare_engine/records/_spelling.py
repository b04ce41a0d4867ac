"""From text as people type it to one spelling."""

import re
import string

from jare_engine.records.record import Result

# These patterns match the output of `plain`.
POINT = "[a-g][1-7]"
TAKES = "(?:x|takes?|captures?|removes?)"
# "White wins a piece" and "Black lost the initiative" are remarks.
_WINS = r"[ ](?:wins|won)\b(?![ ](?:an?|another|two|back|material|the(?![ ]game))\b)"
_LOSES = r"[ ](?:resign(?:s|ed)\b|(?:loses|lost)\b(?![ ](?!on[ ]time|by[ ]|the[ ]game)\w))"
_HALF = "(?:1/2|½|0[.,]5)"
RESULT = rf"""
    (?P<white> 1[ ]*+[-:][ ]*+0(?!\w) | white{_WINS} | black{_LOSES} )
  | (?P<black> 0[ ]*+[-:][ ]*+1(?!\w) | black{_WINS} | white{_LOSES} )
  | (?P<draw> (?:{_HALF}[ ]*+[-:][ ]*+{_HALF}|1/2|½|1-1|drawn?)(?!\w) )
"""
RESULTS: dict[str | None, Result] = {"white": "1-0", "black": "0-1", "draw": "1/2-1/2"}
# What other Windows encodings have at the bytes of Windows-1252's signs for times and a half.
_TIMES_ELSEWHERE = "\u0427\uff97"
_HALF_ELSEWHERE = "\u02dd\u0405\uff7d"


def _span(first: int, last: int) -> str:
    return "".join(map(chr, range(first, last + 1)))


def _plain_spellings() -> dict[int, str]:
    alike = {
        " ": "\t\x1a\xa0\xad\u061c\u1680\u202f\u205f\u2060\u3000\ufeff"
        + _span(0x2000, 0x200F)
        + _span(0x202A, 0x202E)
        + _span(0x2066, 0x2069),
        "\n": "\v\f\x85\u2028\u2029",
        "-": "\u2043\u2212\u2500\u30fc\ufe58\ufe63" + _span(0x2010, 0x2015),
        ">": "\u2192\u21d2\u2794\u27f6",
        '"': "\xab\xbb\u2033" + _span(0x201C, 0x201F),
        "'": "\xb4\u2032" + _span(0x2018, 0x201B),
        ".": "\u2026\u3002",
        ",": "\u060c\u3001",
        "/": "\u2044\u2215",
        "|": "\u2502",
        # The multiplication signs, and the Cyrillic letters that look like Latin ones.
        "x": "\xd7\u2715\u2716\u2a2f\u0425\u0445" + _TIMES_ELSEWHERE,
        "½": _HALF_ELSEWHERE,
        "a": "\u0410\u0430",
        "c": "\u0421\u0441",
        "e": "\u0415\u0435",
    }
    table = {ord(letter): plain for plain, letters in alike.items() for letter in letters}
    table |= {ord(letter): letter.lower() for letter in string.ascii_uppercase}
    table |= {code + 0xFEE0: chr(code).lower() for code in range(0x21, 0x7F)}  # Full-width forms.
    table |= {zero + digit: str(digit) for zero in (0x660, 0x6F0) for digit in range(10)}  # Arabic.
    return table


_PLAIN_SPELLINGS = _plain_spellings()


def plain(text: str) -> str:
    """Lower case, with ASCII for its look-alikes. Every character keeps its offset."""
    return text.translate(_PLAIN_SPELLINGS)


def read_result(text: str) -> Result:
    """The result that a text starts with, in any spelling, or `*`."""
    match = re.match(RESULT, plain(text).strip(), re.VERBOSE)
    return RESULTS[match.lastgroup] if match else "*"
