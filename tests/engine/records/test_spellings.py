"""One game, as programs, editors and people write it."""

import json
import re

import pytest

from jare_engine import VARIANTS, Position
from tests.engine.records.games import EXPECTED, MORRIS, SAMPLES, SHAX, accepted, rows

LINE = rows(MORRIS)
COLUMN = rows(MORRIS, between="\n")
TAGGED = (SAMPLES / "tagged.pgn").read_text(encoding="utf-8")
POINTS = VARIANTS["morris9"].board.points
NUMERIC = tuple(re.sub("[a-g][1-7]", lambda m: str(POINTS.index(m[0]) + 1), m) for m in MORRIS)

SPELLINGS = {
    "no numbers": " ".join(MORRIS),
    "a move a line": "\n".join(MORRIS),
    "double spaced": "\n\n".join(MORRIS),
    "double-spaced rows": rows(MORRIS, "{white} {black}", "\n\n"),
    "in paragraphs": "\n\n".join(" ".join(MORRIS[at : at + 6]) for at in range(0, 36, 6)),
    "commas": ", ".join(MORRIS) + ".",
    "semicolons": "; ".join(MORRIS),
    "semicolons between pairs": rows(MORRIS, between="; "),
    "a JSON list": "moves: " + ", ".join(f'"{move}"' for move in MORRIS),
    "bullets": "".join(f"- {move}\n" for move in MORRIS),
    "tight": rows(MORRIS, "{n}.{white} {black}"),
    "brackets": rows(MORRIS, "{n}) {white} {black}"),
    "dots and brackets": rows(MORRIS, "{n}.) {white} {black}"),
    "turns": rows(MORRIS, "Turn {n}: {white} {black}", "\n") + " END",
    "colons": rows(MORRIS, "Move {n}: {white}, {black}", "\n"),
    "every move numbered": " ".join(f"{n}. {move}" for n, move in enumerate(MORRIS, 1)),
    "captures numbered": rows(" ".join(MORRIS).replace("x", " x").split()),
    "black's numbers": rows(MORRIS, "{n}. {white} {n}... {black}"),
    "ellipses": rows(MORRIS, "{n}. {white} {n}\u2026 {black}"),
    "spaced dots": rows(MORRIS, "{n}. {white} {n}. ... {black}"),
    "sides named": rows(MORRIS, "White: {white}\nBlack: {black}", "\n"),
    "tabs": "No.\tWhite\tBlack\n" + rows(MORRIS, "{n}\t{white}\t{black}", "\r\n"),
    "spreadsheet": "Move,White,Black\n" + rows(MORRIS, '"{n}","{white}","{black}",', "\n"),
    "a column of notes": rows(MORRIS, "{n},{white},{black},checked", "\n"),
    "decimal row numbers": rows(MORRIS, "{n}.0,{white},{black}", "\n"),
    "European spreadsheet": "Zug;Weiß;Schwarz\n" + rows(MORRIS, "{n};{white};{black}", "\n"),
    "Markdown": "| # | W | B |\n|---|---|---|\n"
    + rows(MORRIS, "| {n} | {white} | {black} |", "\n"),
    "a cell a line": rows(MORRIS, "{n}\n{white}\n{black}", "\n"),
    "an empty last row": COLUMN + "\n19.",
    "capitals": TAGGED.upper(),
    "small letters": TAGGED.lower(),
    "one line": TAGGED.replace("\n", " "),
    "no spaces between tags": TAGGED.replace("\n", ""),
    "indented": TAGGED.replace("\n", "  \n\t"),
    "quoted mail": TAGGED.replace("\n", "\n> "),
    "code fence": f"```pgn\n{TAGGED}```",
    "old Mac": TAGGED.replace("\n", "\r"),
    "doubled returns": TAGGED.replace("\n", "\r\r\n"),
    "no-break spaces": TAGGED.replace(" ", "\xa0"),
    "direction marks": LINE.replace(" ", "\u200e \u200f"),
    "full width": "".join(chr(ord(c) + 0xFEE0) if c != " " else "\u3000" for c in LINE),
    "Arabic digits": LINE.translate({48 + digit: 0x660 + digit for digit in range(10)}),
    "Cyrillic look-alikes": LINE.translate(str.maketrans("acex", "\u0430\u0441\u0435\u0445")),
    **{f"dash {dash!a}": TAGGED.replace("-", dash) for dash in "\u2010\u2011\u2013\u2014\u2212"},
    **{f"slide {s!a}": LINE.replace("-", s) for s in ("", " - ", "--", " -> ", "\u2192", " to ")},
    **{f"take {s!a}": LINE.replace("x", s) for s in (" x", " x ", "\xd7", "\nx", ", take ")},
    "wrapped inside moves": LINE.replace("-", "-\n").replace("x", "x\n"),
    "captures in brackets": re.sub("(x..)", r" (\1)", LINE),
    "a comment before the capture": LINE.replace("x", " {mill} x"),
    "marks": rows(MORRIS, "{n}. {white}!? $14 {black}?? +/- \xb1"),
    "stars": re.sub("(x..)", r"\1*", COLUMN),
    "comments": rows(MORRIS, "{n}. {white} {{not a1 (or 1-0;\n [x] {{sic}}}} {black}"),
    "line comments": "% export 2. a1\n" + rows(MORRIS, "{n}. {white} {black} ; or a1 {{", "\n"),
    "commented-out lines": COLUMN.replace("\n3.", "\n; 3. a1 g1\n# a1 is bad\n3."),
    "variations": rows(MORRIS, "{n}. {white} ({n}. a1 {{:)}} (g1; no) 1-0) {n}... {black}"),
    "a variation on a capture": LINE.replace("d2xd5", "d2xd5 (xa4)"),
    "phases named": COLUMN.replace("\n10.", "\n\nMoving phase\n10."),
    "numbers restart for the slides": rows(MORRIS[:18]) + "\n" + rows(MORRIS[18:]),
    "a title on the line": "Ayaan v Idil: " + " ".join(MORRIS),
    "a title before the 1": "My best game 1. " + LINE[3:],
    "a signature": COLUMN + "\n\nSent from my phone",
    "words after the result": LINE + " 0-1 Idil takes the cup (at last)",
    "the score above the moves": TAGGED.replace("\n\n", "\n0-1\n"),
    "the score among the tags": TAGGED.replace('[Result "0-1"]', "Result 0-1"),
    "a dash between the sides": rows(MORRIS, "{n}. {white} - {black}", "\n"),
    "a dash between all moves": " \u2013 ".join(MORRIS),
    "a semicolon between the sides": rows(MORRIS, "{n}. {white} ; {black}", "\n"),
    "a semicolon before the last row": LINE.replace(" 18.", " ; 18."),
    "sides by initial": rows(MORRIS, "W: {white}\nB: {black}", "\n"),
    "numbers without a gap": rows(MORRIS, "{n}{white} {black}", "\n"),
    "JSON": json.dumps(MORRIS, indent=1),
    "captures in words and brackets": re.sub("x(..)", r" [takes \1]", LINE),
    "remarks in brackets": COLUMN.replace("\n3.", " [good move] \U0001f44d :)\n3.") + " gg",
    "remarks that name points": "My d6 opening\n"
    + COLUMN.replace("\n3.", "\nHere a1 was better\nWhite wins a piece soon\n3.")
    + "\n\nI should have played a1",
    "numbered points with dashes": rows(NUMERIC, "{n}. {white} - {black}", "\n"),
    "numbered points": rows(NUMERIC),
    "numbered points, bare": " ".join(NUMERIC),
    "numbered points, spaced": rows(NUMERIC).replace("x", " x ").replace("-", " \u2013 "),
    "numbered points in a table": rows(NUMERIC, "{n}\t{white}\t{black}", "\n"),
}

TITLES = [
    "Saved games",
    "Game 1",
    "12",
    "25.12.2026 19:30",
    "1. Club night, round 3: Ayaan - Idil 1-0",
    "=====\n# Games :)\n=====",
    "Export (part 1",
    "[draft] A1 league",
    "The d6 f4 opening",
    "B2",
    "Date: last week",
    "\u68cb\u8c31",
]


@pytest.mark.parametrize("name", EXPECTED)
def test_samples_give_their_moves(name):
    game = accepted((SAMPLES / name).read_bytes())
    assert {"variant": game.start.variant.id, "moves": " ".join(game.moves)} == EXPECTED[name]


@pytest.mark.parametrize("text", SPELLINGS.values(), ids=SPELLINGS)
def test_any_spelling_gives_the_same_game(text):
    game = accepted(text.encode())
    assert (game.start, game.moves, game.result) == (Position.start("morris9"), MORRIS, "0-1")


@pytest.mark.parametrize("title", TITLES, ids=ascii)
def test_a_title_above_the_tags_is_skipped(title):
    assert accepted(f"{title}\n{TAGGED}") == accepted(TAGGED)


@pytest.mark.parametrize("title", TITLES[:6], ids=ascii)
def test_a_title_above_bare_moves_is_skipped(title):
    assert accepted(f"{title}\n{COLUMN}").moves == MORRIS


@pytest.mark.parametrize("mark", ["", "\ufeff"], ids=["no mark", "mark"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "utf-16-be", "utf-32-le", "utf-32-be"])
def test_unicode_is_read_with_or_without_a_byte_order_mark(encoding, mark):
    assert accepted((mark + TAGGED).encode(encoding)) == accepted(TAGGED)


def test_windows_text_keeps_its_letters():
    text = f'[White "Jürgen"]\n[Black "Šime"]\n{rows(MORRIS[:20])} 1/2\u20131/2\x1a'
    game = accepted(text.encode("cp1252"))
    assert (game.tags, game.result) == ({"White": "Jürgen", "Black": "Šime"}, "1/2-1/2")


@pytest.mark.parametrize("tags", ["", '[White "Jürgen"]\n'], ids=["bare", "tagged"])
def test_windows_signs_in_moves_and_results_are_read(tags):
    assert accepted((tags + LINE.replace("x", "\xd7")).encode("cp1252")).moves == MORRIS
    assert accepted(f"{tags}{rows(MORRIS[:20])} ½-½".encode("cp1252")).result == "1/2-1/2"


def test_a_file_that_mixes_encodings_keeps_its_moves():
    data = '[White "Jürgen"]\n'.encode() + f'[Black "Šime"]\n{LINE}'.encode("cp1252")
    assert accepted(data).moves == MORRIS


@pytest.mark.parametrize(("white", "black"), [("Иван", "Юля"), ("Пётр", "Ян")], ids=ascii)
def test_short_russian_names_need_more_words_beside_them_but_never_cost_the_moves(white, black):
    tags = f'[White "{white}"]\n[Black "{black}"]\n'
    assert accepted(f"{tags}1. d6".encode("cp1251")).moves == ("d6",)
    game = accepted(f'[Event "Первенство города по мельнице"]\n{tags}{LINE}'.encode("cp1251"))
    assert (game.tags["White"], game.tags["Black"]) == (white, black)


@pytest.mark.parametrize(
    ("encoding", "white", "black"),
    [
        ("cp1250", "Łukasz", "Dvořák"),
        ("cp1250", "Michał", "Paweł"),
        ("cp1252", "Éloïse Ørsted", "¿Ñuño? £5"),
        ("cp1252", "Renée", "\u2014I\u2019m lost"),
        ("cp932", "山田", "能登ソラ"),
        ("gbk", "王伟", "李娜"),
        ("cp950", "許志明", "林美玲"),
    ],
    ids=ascii,
)
def test_names_show_which_windows_encoding_a_file_has(encoding, white, black):
    data = f'[White "{white}"]\n[Black "{black}"]\n1. d6'.encode(encoding)
    assert accepted(data).tags == {"White": white, "Black": black}


@pytest.mark.parametrize(
    ("encoding", "remark"),
    [
        # Each has a character whose second byte is that of a brace or a backslash.
        ("cp932", "本"),
        ("cp932", "本図は a1 が可能"),
        ("gbk", "a1 " + b"\x87{".decode("gbk")),
        ("gbk", b"\xd5}".decode("gbk") + " a1 更好"),
        ("cp950", "成功開局 a1"),
        # And these would be such characters, with the closing brace.
        ("cp1252", "joué"),
        ("cp1252", "\u201cI\u2019m lost\u201d"),
        ("cp1251", "это хороший ход"),
    ],
    ids=ascii,
)
def test_a_comment_ends_at_its_brace_in_every_encoding(encoding, remark):
    assert accepted(f"d6 {{{remark}}} f4 {{ok}} b4".encode(encoding)).moves == ("d6", "f4", "b4")


def test_an_endless_run_of_double_bytes_does_not_stall_the_choice_of_encoding():
    assert accepted(b"d6 {" + b"\x88@" * 300_000 + b"a} f4").moves == ("d6", "f4")


@pytest.mark.parametrize(
    ("tag", "name"),
    [
        ("[White \u201cAyaan\u201d]", "Ayaan"),
        ('[White "Ayaan "Fox" Ali"]', 'Ayaan "Fox" Ali'),
        ('[White "[club] Ayaan"]', "[club] Ayaan"),
        ('[White "Ayaan\\"]', "Ayaan\\"),
        ('[ WHITE  "Ayaan" ]', "Ayaan"),
        ("[white Ayaan]", "Ayaan"),
        ("[White 'Ayaan']", "Ayaan"),
        ("White: Ayaan", "Ayaan"),
    ],
)
def test_loosely_written_tags_are_read(tag, name):
    assert accepted(f"{tag}\n1. d6").tags == {"White": name}


@pytest.mark.parametrize(
    ("result", "spellings"),
    [
        (
            "1-0",
            ["1\u20130", "1 - 0", "1:0", "Black resigns", "White wins on time", "\nResult: 1-0"],
        ),
        ("0-1", ["0\u20141", "resigns 0-1", "\nWhite resigned.", "White lost on time"]),
        ("1/2-1/2", ["½-½", "1/2 - 1/2", "0.5-0.5", "0,5:0,5", "1/2", "draw agreed"]),
        ("*", ["*", "", "\nWhite wins a piece", "\nBlack lost the initiative"]),
    ],
)
def test_results_are_read_in_any_spelling(result, spellings):
    assert {accepted(f"1. d6 f4 {spelling}").result for spelling in spellings} == {result}


@pytest.mark.parametrize(
    "removals", ["d1 xe5 xd5", "d1xe5 xd5", "d1xe5xd5", "d1 \u2014 x e5, x d5"]
)
def test_shax_removals_are_not_taken_for_captures_of_the_last_placement(removals):
    game = accepted(" ".join(SHAX).replace("d1 xe5 xd5", removals))
    assert (game.start.variant.id, game.moves) == ("shax", SHAX)


def test_shax_may_be_numbered_in_plain_pairs():
    assert accepted(rows(SHAX)).moves == SHAX


def test_clocks_go_with_their_moves():
    text = (
        "1. a7 {ok [%clk 1:00:02.5]} b6 (1... d5 {[%clk 0:00:09]}) 2. d7 b4 3. g7 xb4 [%clk 4:58]"
    )
    assert accepted(text).clocks_ms == (3_602_000, None, None, None, 298_000)


@pytest.mark.parametrize("form", ['[FEN "{}"]\r\n[SetUp "1"]\r\n', "{}\n"])
@pytest.mark.parametrize(
    "fen",
    [
        "*O******/******@*/*******O b p p 2 7 1 8 0 0 -1 -1 -1 -1 0 0 2 ids:nodes",
        "W../.../..W/.B..../.../.../... b 7 8 - - 0",
    ],
)
def test_a_start_position_is_read_in_our_notation_and_sanmills(form, fen):
    game = accepted(form.format(fen) + "2... d6 3. g1")
    assert str(game.start) == "W../.../..W/.B..../.../.../... b 7 8 - - 0"
    assert game.moves == ("d6", "g1")
