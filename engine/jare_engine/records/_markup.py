"""Separating tags from move text, and removing comments and variations from the move text.

Patterns run on the text's plain spelling, and the pieces are cut from the original at the same
offsets. Whatever a pattern looks through is then consumed, which keeps the cost linear.
"""

import re
from collections.abc import Iterator
from typing import Literal, NamedTuple

from jare_engine.records._spelling import POINT, TAKES, plain
from jare_engine.records.limits import MAX_NESTING


class Tag(NamedTuple):
    name: str
    value: str
    bracketed: bool = True


class Broken(NamedTuple):
    """A tag, comment or variation that cannot be read to its end."""

    cause: Literal["unclosed", "too_deep"]
    what: str


_COMMON_TAGS = "event|site|date|round|white|black|result|variant|fen|setup"
_MARKUP = re.compile(
    rf"""
      ^[ ]*+(?P<position> (?:[wb.]++(?:/[wb.]++){{2,6}} | [o@*x]{{8}}(?:/[o@*x]{{8}}){{2}})
                          [ ][wb][ ].*+ )
    | ^[ ]*+(?P<name>{_COMMON_TAGS})[ ]*+:[ ]*+(?!x?{POINT}(?![^\Wx]))(?P<label>.*+)
    | (?P<comment> ^[ ]*+(?:;|\#[ ]).*+ | (?<![^\s0-9])(?:%|//).*+ | \[%[^\n\[\]]*+\] )
    | (?P<capture> [(\[][ ]*+{TAKES}[ ]*+(?:{POINT}|[0-9]{{1,2}})[ ]*+[)\]] )
    | (?P<tag> \[[ ]*+(?:(?P<quoted>[^\W\d][\w -]{{0,63}}+)[:= ]*+(?=")
                        |(?P<bare>{_COMMON_TAGS})\b[:= ]*+) )
    | (?P<remark> \[[^\[\]\n]*+\] )
    | (?P<nested> [{{(] )
    | (?P<semicolon> ; )
    """,
    re.VERBOSE | re.MULTILINE,
)
_ESCAPED_VALUE = re.compile(r'"((?:[^"\\\n]|\\.)*+)" *+\]')
_QUOTED_VALUE = re.compile(r'"(.*?)" *+\]')
_BARE_VALUE = re.compile(r"'?([^\n\]]*?)'?\]")
_AFTER_A_TAG = re.compile(rf" *+\n? *+\[|\s*+(?:1(?![-:/0-9])|{POINT})")
_CLOCK = re.compile(r"\[%clk ++(?:([0-9]{1,6}):)?([0-9]{1,3}):([0-9]{1,2})(?:\.[0-9]*+)? *+\]")
_LETTERS = re.compile(r"[^\W\d_]{3}|[^\W\x00-\x7f]")
_JSON_LIST = re.compile(rf"""\s*+\[(\s*+["']?{POINT}[^\[\]]*+)\]\s*+""")
_ONLY_MOVES = re.compile(rf"(?:{POINT}|[-0-9x .,;:*/½!?]|(?:white|black) (?:resigns|wins))*+")
_ONE_MOVE = re.compile(rf" *+{POINT}(?: ?[-x] ?{POINT})*+[ !?]*+")
_ROW_NUMBER = re.compile(rf"\b([0-9]{{1,4}})[.)] *+(?={POINT})")
# What is left open stops at the next game, so that it spoils only its own.
_NEXT_GAME = rf'\n(?= *+\[ *+\w++ *+"| *+\n *+1\. *+{POINT})'
_INSIDE = {
    "{": re.compile(rf"[{{}}]|{_NEXT_GAME}"),
    # A semicolon that touches a word is only punctuation: "(a blunder; see move 9)".
    "(": re.compile(rf"[(){{]|(?<=\s);.*+|{_NEXT_GAME}"),
}


def split_markup(original: str) -> Iterator[str | Tag | Broken]:
    """The tags of a file and the move text between them, where a clock appears as `{SECONDS}`."""
    text = plain(original)
    if listed := _JSON_LIST.fullmatch(text):
        original, text = original[listed.start(1) : listed.end(1)], listed[1]
    kept: list[str] = []
    at = separators_end = 0
    while mark := _MARKUP.search(text, at):
        kind, start = mark.lastgroup, mark.start()
        kept.append(original[at:start])
        at = mark.end()
        found: Tag | Broken | None = None
        if kind == "position":
            found = Tag("FEN", original[start:at])
        elif kind == "label":
            found = Tag(mark["name"], original[mark.start("label") : at], bracketed=False)
        elif kind == "tag":
            at, found = _read_tag(original, text, mark)
            if mark["bare"] and isinstance(found, Tag) and _is_remark(kept, text, at):
                found = None
        elif kind == "nested":
            at, found = _skip_nested(text, at, mark[0])
        elif kind == "semicolon" and at > separators_end:
            separators_end = _line_end(text, at)
            at = at if _separates_moves(text, start, separators_end) else separators_end
        elif kind == "capture" or (kind == "remark" and not _LETTERS.search(mark[0])):
            kept.append(mark[0])
        if found:
            yield from ("".join(kept), found)
            kept.clear()
        elif text[start] in "{[" and (clock := _CLOCK.search(text, start, at)):
            hours, minutes, seconds = map(int, clock.groups("0"))
            kept.append(f" {{{(hours * 60 + minutes) * 60 + seconds}}} ")
        else:
            kept.append(" ")
    yield "".join([*kept, original[at:]])


def _line_end(text: str, at: int) -> int:
    end = text.find("\n", at)
    return len(text) if end < 0 else end


def _read_tag(original: str, text: str, start: re.Match[str]) -> tuple[int, Tag | Broken]:
    """Where a tag ends, and the tag. Inner quotes may be unescaped, or outer ones missing."""
    name = start["bare"] or original[start.start("quoted") : start.end("quoted")]
    value = _ESCAPED_VALUE.match(original, start.end())
    value = value or (_BARE_VALUE if start["bare"] else _QUOTED_VALUE).match(text, start.end())
    if value is None:
        return _line_end(text, start.end()), Broken("unclosed", "tag")
    written = original[value.start(1) : value.end(1)]
    return value.end(), Tag(name.strip(), re.sub(r'\\(["\\])', r"\1", written))


def _is_remark(before: list[str], text: str, end: int) -> bool:
    """Whether what looks like a tag without quotes is a remark, as in [Black thinks for ages].

    `before` is the text since the last tag. A real tag follows another, or opens a game.
    """
    if len(before) == 1 and not before[0].strip():
        return False
    return not (before[-1].rstrip(" \t").endswith("\n") and _AFTER_A_TAG.match(text, end))


def _skip_nested(text: str, at: int, opening: str) -> tuple[int, Broken | None]:
    """Where a comment or variation ends, and what was wrong inside it, if anything."""
    what = "comment" if opening == "{" else "variation"
    depth, broken = 1, None
    while depth:
        mark = _INSIDE[opening].search(text, at)
        if mark is None or mark[0] == "\n":
            return mark.start() if mark else len(text), broken or Broken("unclosed", what)
        at = mark.end()
        if mark[0] == "{" != opening:
            at, inner = _skip_nested(text, at, "{")
            broken = inner or broken
        else:
            depth += (mark[0] == opening) - (mark[0] in ")}")
        if depth > MAX_NESTING:
            broken = broken or Broken("too_deep", what)
    return at, broken


def _separates_moves(text: str, at: int, line_end: int) -> bool:
    """Whether a line's first semicolon stands between moves. In PGN it starts a comment."""
    before, after = text[text.rfind("\n", 0, at) + 1 : at], text[at + 1 : line_end]
    moves = _ONLY_MOVES.match(after)
    if moves and (";" in moves[0].lstrip("; ") or (moves[0] == after and before[-1] != " ")):
        return True
    *earlier, row = _ROW_NUMBER.split(before)
    if (next_row := _ROW_NUMBER.match(after.lstrip())) and earlier:
        return bool(_ONLY_MOVES.fullmatch(after)) and int(next_row[1]) == int(earlier[-1]) + 1
    return bool(_ONE_MOVE.fullmatch(row) and _ONE_MOVE.fullmatch(after))
