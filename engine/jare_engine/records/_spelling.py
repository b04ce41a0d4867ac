"""From text as people type it to one spelling."""

import string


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
        "x": "\xd7\u2715\u2716\u2a2f\u0425\u0445",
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
