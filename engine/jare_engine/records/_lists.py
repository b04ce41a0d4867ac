"""The lenient reader: finding the games in typed lists, where no tag or result may part them."""

import re
from collections.abc import Iterator
from itertools import pairwise

from jare_engine.errors import quote
from jare_engine.records._draft import Draft
from jare_engine.records._markup import Broken, Tag, split_markup
from jare_engine.records._pgn import PgnReader, Token, is_pgn, pgn_tokens
from jare_engine.records._prose import is_prose, names_a_point, without_remark, without_title
from jare_engine.records._spelling import read_result
from jare_engine.records._typed import typed_lines

_HEADING = re.compile(
    r"^[-=*#\t ]*+(?:game|partie|spiel|ciyaar(?:ta)?)[^\S\n]*+(?:#|no\.?)? *+\d++[.:)]?",
    re.IGNORECASE | re.MULTILINE,
)
_BLACK_FIRST = re.compile(
    r"^[^\w\n]*+(?:(?:move|no)[^\w\n]++)?black[,;|\t\" ]++white(?![^\n,;|\t\" ])",
    re.IGNORECASE | re.MULTILINE,
)
_PLACEMENTS_OF_A_NEW_GAME = 4
"""So many in a row, after sliding has begun, are the next game and not mistyped slides."""
_MOVES_IN_A_ROW = 2


def split_games(text: str) -> Iterator[Draft]:
    """The games of a file, without the titles and remarks that only look like games."""
    nearest, any_found = None, False
    for draft in _drafts(text):
        if not _is_title(draft):
            any_found = True
            yield _without_row_numbers(draft)
        elif draft.entries or draft.fault:
            nearest = nearest or draft
    if nearest and not any_found:  # It gives the most useful refusal.
        yield nearest


def _drafts(text: str) -> Iterator[Draft]:
    reader = PgnReader()
    for piece in split_markup(text):
        if isinstance(piece, Broken):
            reader.read_broken(piece)
        elif isinstance(piece, Tag):
            _read_tag(reader, piece)
        else:
            strict = reader.game.tags and is_pgn(piece)
            for token in pgn_tokens(piece) if strict else _list_tokens(reader, piece):
                reader.read_token(token)
                while reader.ended:
                    yield reader.ended.pop(0)
        while reader.ended:
            yield reader.ended.pop(0)
    reader.end_game()
    yield from reader.ended


def _read_tag(reader: PgnReader, tag: Tag) -> None:
    game = reader.game
    # Right under a game, "Result: 1-0" is that game's result and must not pass to the next one.
    is_under_game = game.entries or (reader.count and reader.newlines < 2 and not game.all_tags())
    if tag.name == "result" and not tag.bracketed and is_under_game:
        reader.read_token(Token("result", read_result(tag.value)))
        return
    # Taken for a game, a stray move or two would part the next game from the tags above them.
    is_stray = 0 < len(game.entries) <= _MOVES_IN_A_ROW and game.tags and not game.result
    is_new_tag = tag.bracketed and not game.has_tag(tag.name)
    if is_stray and is_new_tag and (game.last_number is None or reader.newlines < 2):
        stray = game.entries[0].text
        game.refuse("not_a_move", f"{quote(stray)} stands among its tags", stray)
        game.entries.clear()
    elif len(game.entries) == 1 and is_new_tag and not (game.all_tags() or game.last_number):
        reader.game = Draft()  # A title such as "B2".
    reader.read_tag(tag)


def _list_tokens(reader: PgnReader, text: str) -> Iterator[Token]:
    """The tokens of typed move text. `reader` must be given each one before the next is taken."""
    for index, part in enumerate(_HEADING.split(text)):
        if index and reader.game.entries:
            reader.end_game()
        if _BLACK_FIRST.search(part):
            reader.game.refuse("move_numbers", "its table has Black's column before White's")
        for line in typed_lines(part):
            game = reader.game
            if is_prose(line, reader):
                if game.entries or (game.tags and not game.result):
                    word = next(token.text for token in line if token.kind in ("word", "junk"))
                    game.skipped[len(game.entries)] = word
                reader.newlines = 0
                continue
            for token in without_remark(line if game.entries else without_title(line)):
                yield _with_bare_numbers(reader, token)
                _part_after_slides(reader)


def _with_bare_numbers(reader: PgnReader, token: Token) -> Token:
    """Where points have names, a bare 12 is a move number and not a numbered point."""
    entries = reader.game.entries
    if token.kind != "route":
        return token
    if token.text.isdigit() and reader.game.lettered and not reader.number:
        return Token("number", token.text)
    first_is_bare = len(entries) == 1 and entries[0].is_numeric and entries[0].number is None
    if first_is_bare and entries[0].text.isdigit() and names_a_point(token):
        first = entries.pop()
        reader.number = reader.number or Token("number", first.text)
    return token


def _part_after_slides(reader: PgnReader) -> None:
    """Without numbers, a line that opens with placements after slides is the next game."""
    game = reader.game
    if game.has_slides and game.last_number is None:
        run = game.entries[-_PLACEMENTS_OF_A_NEW_GAME:]
        if run and run[0].starts_line and all(entry.is_placement for entry in run):
            del game.entries[-_PLACEMENTS_OF_A_NEW_GAME:]
            reader.end_game()
            for entry in run:
                reader.game.add(entry)


def _is_title(draft: Draft) -> bool:
    """Whether this is a title or a remark that only happens to hold something like a move."""
    if draft.tags:
        return False
    moves = sum(entry.is_move for entry in draft.entries)
    if not draft.lettered:
        return moves < 4 and not (draft.entries and draft.entries[0].number == 1)
    if draft.last_number is not None or moves > 4:
        return False
    words = sum(entry.kind == "word" for entry in draft.entries)
    return words >= moves or draft.entries[0].kind == "word"


def _without_row_numbers(draft: Draft) -> Draft:
    """In a table of numbered points, a first column of 1, 2, 3… is not moves."""
    if draft.lettered or draft.last_number is not None:
        return draft
    rows = [pair for pair in pairwise(draft.entries) if pair[0].starts_line]
    if len(rows) > 2 and all(
        first.text == str(number) and not second.starts_line
        for number, (first, second) in enumerate(rows, 1)
    ):
        for first, second in rows:
            first.text, second.number = "", int(first.text)
        draft.entries = [entry for entry in draft.entries if entry.text]
    return draft


def paragraphs(draft: Draft) -> list[Draft]:
    """The games that a draft may be, if only blank lines show where each begins. Else empty."""
    if draft.all_tags() or draft.fault or draft.last_number is not None:
        return []
    parts: list[Draft] = []
    for index, entry in enumerate(draft.entries):
        if not parts or (entry.starts_paragraph and entry.is_placement):
            parts.append(Draft())
        elif index in draft.skipped:
            parts[-1].skipped[len(parts[-1].entries)] = draft.skipped[index]
        parts[-1].add(entry)
    routes = (sum(entry.kind == "route" for entry in part.entries) for part in parts)
    if len(parts) < 2 or min(routes) <= _MOVES_IN_A_ROW:
        return []
    parts[-1].result = draft.result
    return parts
