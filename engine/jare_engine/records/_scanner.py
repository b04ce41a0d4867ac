"""Cutting a file's text into tokens. Comments, variations and annotation marks end here.

Patterns run on the text's plain spelling, and tag values are cut from the original at the same
offsets. Whatever a pattern looks through is then consumed, which keeps the scan linear.
"""

import re
from collections.abc import Iterator
from typing import Literal, NamedTuple, cast

from jare_engine.records._spelling import plain
from jare_engine.records.limits import MAX_NESTING
from jare_engine.records.record import Result

Kind = Literal[
    "newline",
    "heading",  # "Game 2"
    "tag",  # [White "Ayaan"]
    "label",  # White: Ayaan
    "number",  # 12.
    "side",  # The "White:" or "W" before a move.
    "route",  # d6, d6-d5, or with numbered points 5 and 5-8
    "capture",  # xb4
    "aside",  # (xb4): a capture, or else a variation
    "result",
    "clock",
    "word",  # Looks like prose.
    "junk",  # Looks like a mistyped move.
    "unclosed",
    "too_deep",
]


class Token(NamedTuple):
    kind: Kind
    text: str = ""
    """Routes, captures and results are in their standard spelling, and a tag's is its name."""
    value: str = ""
    """A tag's value, a clock's seconds, a number's "...", or "joined" for d6-d5 or its xb4."""


_POINT = "[a-g][1-7]"
_DASH = r"(?:--(?=\w)|->?\s*+|[ ]*+(?:->?|>|to\b)[ ]*+)"
_END = r"(?!(?!x)\w|-(?!x)\w)"
_TAKES = "(?:x|takes?|captures?|removes?)"
# "White wins a piece" and "Black lost the initiative" are remarks.
_WINS = r"[ ](?:wins|won)\b(?![ ](?:an?|another|two|back|material|the(?![ ]game))\b)"
_LOSES = r"[ ](?:resign(?:s|ed)\b|(?:loses|lost)\b(?![ ](?!on[ ]time|by[ ]|the[ ]game)\w))"
_HALF = "(?:1/2|½|0[.,]5)"
_RESULT = rf"""
    (?P<white> 1[ ]*+[-:][ ]*+0(?!\w) | white{_WINS} | black{_LOSES} )
  | (?P<black> 0[ ]*+[-:][ ]*+1(?!\w) | black{_WINS} | white{_LOSES} )
  | (?P<draw> (?:{_HALF}[ ]*+[-:][ ]*+{_HALF}|1/2|½|1-1|drawn?)(?!\w) )
"""
_RESULTS: dict[str | None, Result] = {"white": "1-0", "black": "0-1", "draw": "1/2-1/2"}
_RESULT_ALONE = re.compile(_RESULT, re.VERBOSE)
_TOKEN = re.compile(
    rf"""
    [ ,|!?"'`_~+=>±∓⩲⩱∞□‼⁇⁈⁉•·]*+
    (?: (?P<route> (?P<source>{_POINT}) (?:{_DASH}?(?P<target>{_POINT}))? {_END} )
      | (?P<newline> \n )
      | (?P<date> [0-9]++(?:\.[0-9]++\.|/[0-9]++/|-[0-9]++-)[0-9]++ | [0-9]++(?::[0-9][0-9])++ )
      | {_RESULT}
      | (?P<number> (?P<digits>[0-9]{{1,4}}) (?:(?:\.\)|[.):])(?P<dots>[ ]?\.)?|(?={_POINT})) )
      | (?P<side> (?P<mover>white|black|[wb])[ :.]++(?=x?{_POINT}) )
      | (?P<numbered> (?P<first>[0-9]{{1,3}}+) (?:{_DASH}(?P<second>[0-9]{{1,2}}+))?
            (?!(?!x)\w|-[0-9]) )
      | (?P<capture> {_TAKES}\s*+(?P<victim>{_POINT}|[0-9]{{1,2}}+) {_END} )
      | (?P<aside> [(\[][ ]*+{_TAKES}[ ]*+(?P<bracketed>{_POINT}|[0-9]{{1,2}})[ ]*+[)\]] )
      | (?P<unfinished> (?<![^\s}})])\*(?=[ ]*+(?:[\n\[{{]|1\.|\Z)) )
      | (?P<opening> [{{(] )
      | (?P<semicolon> ; )
      | (?P<bracket> \[ )
      | (?P<skipped> (?:%|//)[^\n]*+ | \$[0-9]++ | :-?\) | [-./:*\#]++ | \Z
          | [\u2600-\u27bf\ufe0f\U0001f300-\U0001faff]++
          | (?:white|black|moves?|no|nr|place[ ]to|mill|jare|result|resign(?:s|ed|ation)?
              |wins|agreed|on[ ]time|by|gg|end)\b
          | (?:turn|round)(?=[ ]*+[0-9]{{1,4}}[.):]?[ ]*+{_POINT}) )
      | (?P<other> [^\s{{}}()\[;,|]++ | . )
    )""",
    re.VERBOSE,
)

_LABELS = "event|site|date|round|white|black|result|variant|fen|setup"
_LINE_START = re.compile(
    rf"""
    [ ]*+
    (?: (?P<heading> [-=*\# ]*+(?:game|partie|spiel|ciyaar(?:ta)?)[ ]*+(?:\#|no\.?)?[ ]*+[0-9]++
            [.:)]? )
      | (?P<comment> (?:;|\#[ ])[^\n]*+ )
      | (?P<position> (?:[wb.]++(?:/[wb.]++){{2,6}}|[o@*x]{{8}}(?:/[o@*x]{{8}}){{2}})[ ][wb][ ]
            [^\n]*+ )
      | (?P<name>{_LABELS})[ ]*+:[ ]*+(?!x?{_POINT}(?![^\Wx]))(?P<label>[^\n]*+)
    )""",
    re.VERBOSE,
)

_TAG_START = re.compile(rf'\[ *+(?:([^\W\d][\w -]{{0,63}}+)[:= ]*+(?=")|({_LABELS})\b[:= ]*+)')
_ESCAPED_VALUE = re.compile(r'"((?:[^"\\\n]|\\.)*+)" *+\]')
_ESCAPE = re.compile(r'\\(["\\])')
_QUOTED_VALUE = re.compile(r'"([^\n]*?)" *+\]')
_BARE_VALUE = re.compile(r"'?([^\n\]]*?)'?\]")
_COMMAND = re.compile(r"\[%[^\n\[\]]*+\]")
_CLOCK = re.compile(r"\[%clk ++(?:([0-9]{1,6}):)?([0-9]{1,3}):([0-9]{1,2})(?:\.[0-9]*+)? *+\]")
_ONLY_MOVES = re.compile(rf"(?:{_POINT}|[-0-9x .,;:*/½!?]|(?:white|black) (?:resigns|wins))*+")
_ONE_MOVE = re.compile(rf" *+{_POINT}(?: ?[-x] ?{_POINT})*+ *+$", re.MULTILINE)
_NUMBERED_MOVE = re.compile(rf" *+([0-9]{{1,4}})[.)] *+{_POINT}")
_LIST = re.compile(rf"""\s*+\[(\s*+["']?{_POINT}[^\[\]]*+)\]\s*+""")
_REMARK = re.compile(rf"(?:(?!{_POINT})[^\[\]\n])*+\]")
_PROSE = re.compile(r"[^\W\d_]{3}|[^\W\x00-\x7f]|^[0-9]{4}")
# What is left open stops at the next game, so that it spoils only its own.
_NEXT_GAME = rf'\n(?= *+\[ *+\w++ *+"| *+\n *+1\. *+{_POINT})'
_IN_COMMENT = re.compile(rf"[{{}}]|{_NEXT_GAME}")
_IN_VARIATION = re.compile(rf"[(){{;]|{_NEXT_GAME}")


def read_result(text: str) -> Result:
    """The result that a tag's value states."""
    match = _RESULT_ALONE.match(plain(text).strip())
    return _RESULTS[match.lastgroup] if match else "*"


class Scanner:
    def __init__(self, text: str) -> None:
        self._original = text
        self._text = plain(text)
        self._at = 0
        if listed := _LIST.fullmatch(self._text):
            self._at, self._text = listed.start(1), self._text[: listed.end(1)]
        self._last_number = 0
        self._routes_in_row = 0
        """Since the last move number or line end."""
        self._semicolons_separate = False

    def __iter__(self) -> Iterator[Token]:
        yield from self._line_start()
        while self._at < len(self._text):
            match = _TOKEN.match(self._text, self._at)
            assert match is not None  # The last branch takes any character.
            self._at = match.end()
            kind = cast(str, match.lastgroup)
            if kind == "route":
                yield self._route(match[kind], *match.group("source", "target"))
            elif kind == "number":
                ellipsis = match["dots"] or self._original[self._at - 1] == "…"
                self._last_number, self._routes_in_row = int(match["digits"]), 0
                yield Token("number", match["digits"], "..." if ellipsis else "")
            elif kind == "newline":
                yield Token("newline")
                yield from self._line_start()
            elif kind != "skipped" and (token := self._rarer_token(kind, match)):
                yield token

    def _route(self, written: str, source: str, target: str | None) -> Token:
        self._routes_in_row += 1
        if target is None:
            return Token("route", source)
        return Token("route", f"{source}-{target}", "" if " " in written else "joined")

    def _rarer_token(self, kind: str, match: re.Match[str]) -> Token | None:
        start = match.start(kind)
        match kind:
            case "numbered":
                return self._route(match[kind], *match.group("first", "second"))
            case "side":
                return Token("side", "white" if match["mover"][0] == "w" else "black")
            case "capture":
                joined = self._text[start - 1 : start].isdigit()
                return Token("capture", f"x{match['victim']}", "joined" if joined else "")
            case "aside":
                return Token("aside", f"x{match['bracketed']}")
            case "white" | "black" | "draw" | "unfinished":
                return Token("result", _RESULTS.get(kind, "*"))
            case "opening" if match[kind] == "(":
                return self._skip_variation()
            case "opening":
                return self._skip_comment() or self._clock(start)
            case "semicolon":
                self._semicolon(start)
                return None
            case "bracket":
                return self._bracket(start)
        prose = kind == "date" or _PROSE.search(match[kind])
        return Token("word" if prose else "junk", self._original[start : self._at])

    def _line_start(self) -> Iterator[Token]:
        self._semicolons_separate, self._routes_in_row = False, 0
        match = _LINE_START.match(self._text, self._at)
        if match is None:
            return
        self._at = match.end()
        if match["heading"]:
            yield Token("heading")
        elif match["position"]:
            yield Token("tag", "FEN", self._original[match.start("position") : self._at])
        elif match["name"]:
            yield Token("label", match["name"], self._original[match.start("label") : self._at])

    def _bracket(self, start: int) -> Token | None:
        if command := _COMMAND.match(self._text, start):
            self._at = command.end()
            return self._clock(start)
        tag = _TAG_START.match(self._text, start)
        if tag is None:
            remark = _REMARK.match(self._text, self._at)
            if remark is None or not _PROSE.search(remark[0]):
                return Token("junk", "[")
            self._at = remark.end()
            return None
        name = self._original[tag.start(1) : tag.end(1)].strip() if tag[1] else tag[2]
        value = _ESCAPED_VALUE.match(self._original, tag.end())
        # People leave inner quotes unescaped, editors curl the outer ones, and some omit them.
        value = value or (_QUOTED_VALUE if tag[1] else _BARE_VALUE).match(self._text, tag.end())
        if value is None:
            self._skip_line()
            return Token("unclosed", "tag")
        self._at = value.end()
        return Token("tag", name, _ESCAPE.sub(r"\1", self._original[value.start(1) : value.end(1)]))

    def _clock(self, start: int) -> Token | None:
        clock = _CLOCK.search(self._text, start, self._at)
        if clock is None:
            return None
        hours, minutes, seconds = map(int, clock.groups("0"))
        return Token("clock", value=str((hours * 60 + minutes) * 60 + seconds))

    def _semicolon(self, start: int) -> None:
        """In PGN it starts a comment. Spreadsheets and people also put it between moves."""
        if self._semicolons_separate:
            return
        moves = _ONLY_MOVES.match(self._text, self._at)
        assert moves is not None
        ends_line = self._text[moves.end() : moves.end() + 1] in ("", "\n")
        touches_move = self._text[start - 1] != " "
        numbered = _NUMBERED_MOVE.match(self._text, self._at)
        if (
            ";" in moves[0].lstrip("; ")
            or (ends_line and touches_move)
            or (ends_line and numbered and int(numbered[1]) == self._last_number + 1)
            or (self._routes_in_row == 1 and _ONE_MOVE.match(self._text, self._at))
        ):
            self._semicolons_separate = True
        else:
            self._skip_line()

    def _skip_line(self) -> None:
        end = self._text.find("\n", self._at)
        self._at = len(self._text) if end < 0 else end

    def _skip_comment(self) -> Token | None:
        return self._skip_nested(_IN_COMMENT, "{", "}", "comment")

    def _skip_variation(self) -> Token | None:
        return self._skip_nested(_IN_VARIATION, "(", ")", "variation")

    def _skip_nested(
        self, marks: re.Pattern[str], opening: str, closing: str, what: str
    ) -> Token | None:
        """Move past the closing mark, and return what was wrong on the way, if anything."""
        depth, fault = 1, None
        while depth:
            mark = marks.search(self._text, self._at)
            if mark is None or mark[0] == "\n":
                self._at = mark.start() if mark else len(self._text)
                return fault or Token("unclosed", what)
            self._at = mark.end()
            if mark[0] == opening:
                depth += 1
                if depth > MAX_NESTING:
                    fault = fault or Token("too_deep", what)
            elif mark[0] == closing:
                depth -= 1
            elif mark[0] == "{":
                fault = self._skip_comment() or fault
            elif self._text[mark.start() - 1] in " \n":
                # A semicolon after a word is only punctuation: "(a blunder; see move 9)".
                self._skip_line()
        return fault
