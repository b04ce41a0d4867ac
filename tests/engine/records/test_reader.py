"""Which variant a game is, where one game ends and the next begins, and what is refused."""

import pickle

import pytest

from jare_engine import VARIANTS
from jare_engine.records import (
    MAX_FILE_BYTES,
    MAX_GAMES,
    MAX_MOVES,
    MAX_NESTING,
    MAX_TAG_CHARS,
    MAX_TAGS,
    RecordError,
    read_records,
)
from tests.engine.records.games import MORRIS, SHAX, accepted, refused, rows, summary

LINE = rows(MORRIS)
OPENING = MORRIS[:6]
SHUFFLE = ("b6-d6", "d1-a1", "d6-b6", "a1-d1")
SLIDING = '[FEN "WW./W../.../...W../B../BB./.B. w 0 0 - - 0"]\n'
BLOCKADE = '[FEN "B.W/WWW/BWB/WWBBBW/BBB/BBB/WWW w 0 0 r2 - 0"]\n1. xa7'


@pytest.mark.parametrize(
    ("name", "variant"),
    [
        *((variant.name, variant.id) for variant in VARIANTS.values()),
        ("NINE MEN\u2019S MORRIS", "morris9"),
        ("9 mens morris", "morris9"),
        ("Mühle", "morris9"),
        ("twelve_mens_morris", "morris12"),
        ("shax-traditional", "shax-traditional"),
        ("Custom", "morris6"),
        ("?", "morris6"),
    ],
)
def test_a_variant_tag_comes_before_the_given_variant(name, variant):
    assert accepted(f'[Variant "{name}"] 1. a1', "morris6").start.variant.id == variant


@pytest.mark.parametrize(
    ("text", "variant"),
    [
        ("1. d6 f4", "morris9"),
        ("Variant: Shax\n1. d6 f4", "shax"),
        (rows(SHAX), "shax"),
        ("a7 d1 b6 d2 c5xd1", "morris12"),
        ("a5 c4", "morris6"),
        ("a2 b2", "morris3"),
        (BLOCKADE + " 1-0", "shax"),
        (BLOCKADE + " 1/2-1/2", "shax-traditional"),
    ],
)
def test_without_a_tag_the_moves_decide_the_variant(text, variant):
    assert accepted(text).start.variant.id == variant


def test_rival_readings_are_refused_by_name_until_one_is_chosen():
    error = refused(BLOCKADE)
    assert error.cause == "ambiguous_variant"
    assert "as Shax (1-0) and as Shax, traditional (1/2-1/2)" in error.message
    assert accepted(BLOCKADE, "shax-traditional").result == "1/2-1/2"
    assert "as Six Men's Morris (unfinished) and as Three" in refused("a3 c1").message


def test_an_imported_game_is_not_cut_short_by_our_draw_limits():
    game = accepted(SLIDING + " ".join(SHUFFLE * 40))
    assert (len(game.moves), game.result) == (160, "*")


def test_a_refusal_names_the_game_the_move_and_the_reason():
    _, error = read_records("1. d6 *\n1. d6 f4 2. b4 d6")
    assert error.message == "Game 2, move 2 (Black's d6): d6 is taken"
    copy = pickle.loads(pickle.dumps(error))
    assert (copy.index, copy.move_number, copy.cause) == (2, 2, "illegal_move")
    assert (copy.illegal.cause, copy.illegal.point) == ("point_taken", "d6")


def test_a_game_that_fits_no_variant_is_explained_by_the_likeliest():
    error = refused(rows(SHAX).replace("c5-d5", "c5-g1"))
    assert "move 14 (Black's c5-g1): g1 is taken, if it is Shax. As Nine" in error.message


@pytest.mark.parametrize(
    ("text", "cause", "words"),
    [
        ('[Variant "Lasker Morris"] 1. d6', "unknown_variant", "'Lasker Morris' is not a variant"),
        ('[Variant "\u6210\u4e09\u68cb"] 1. d6', "unknown_variant", "is not a variant"),
        ('[Variant "Shax"][Variant "Mill"] 1. d6', "bad_tag", "two different Variant tags"),
        ('[White "Ayaan]\n[Black "Idil"]\n1. d6', "unclosed", "a tag is never closed"),
        ('[FEN "nonsense"] 1. d6', "bad_position", "7 fields"),
        ('[SetUp "1"] 1. d6', "bad_position", "no FEN tag"),
        (
            "OOO*****/@@******/******** w p r 3 6 2 7 1 0\nxd6",
            "bad_position",
            "middle of a capture",
        ),
        ('[White "Ayaan"]', "no_moves", "no moves"),
        ('[White "Ayaan"]\ncorner, middle, corner\n1-0', "no_moves", "no moves"),
        (LINE + " 1-0", "wrong_result", "its result is 1-0, but on the board it ends 0-1"),
        ('[Result "1-0"] 1. d6 0-1', "wrong_result", "tag is '1-0', but its moves end with 0-1"),
        (LINE + " 19. g4-g7", "illegal_move", "move 19 (White's g4-g7): the game is over"),
        (LINE.replace("d2xd5", "d2xd5xa4"), "illegal_move", "a move takes one piece"),
        ("1. d6 f4 2. b4 {oops 3. a1 g1", "unclosed", "a comment after move 2 is never closed"),
        ("d6 {oops f4 b4 {fine} a1", "unclosed", "a comment"),
        ("1. d6 (1. f4 b4 2. a1", "unclosed", "a variation after move 1"),
        # Each of these would be a legal game, but the wrong one, if the odd part were skipped.
        ("1. d6 f4 2. banana", "not_a_move", "move 2: 'banana' is not a move"),
        ("d6 banana f4", "not_a_move", "move 1: 'banana' is not a move"),
        ("d6\nbanana\nf4", "not_a_move", "'banana' is not a move"),
        ("d66\nf4\nb4", "not_a_move", "'d66' is not a move"),
        ("d6\nf4\nh8", "not_a_move", "'h8' is not a move"),
        ("d6; f4; zz; b4", "not_a_move", "'zz' is not a move"),
        ("1. d6 f4) 2. b4", "not_a_move", "')' is not a move"),
        ("d6 f4\nand then he played b4", "not_a_move", "'and' is not a move"),
        ('[Variant "Shax"]\nd6\n[White "Idil"]\n\n1. a1', "not_a_move", "'d6' stands among its"),
        ("White: d6 b4 a1\nBlack: f4 d2 g1", "move_numbers", "(b4): it is written as White's"),
        ("Move,Black,White\n1,f4,d6\n2,d2,b4", "move_numbers", "Black's column before White's"),
        ("1... d6 f4 b4", "move_numbers", "it is written as Black's"),
        ("d6 - d5 a1 - a4", "illegal_move", "a piece must be placed"),
        ("1. d6 f4 2. b4 - a1", "illegal_move", "a piece must be placed"),
        ("1. 20 25", "not_a_move", "25 is not a point"),
        ("1. d6 f4 2. 20 b4", "not_a_move", "'20' is not a move"),
        ("1. 20 12 2. 8 14.", "not_a_move", "stray number, 14"),
        ("1. d6 f4 2. b4 3. a1 g1", "move_numbers", "move 3: a move before it is missing"),
        ("1. d6 f4 g7 2. b4 a1", "move_numbers", "move 2: a move before it is missing or extra"),
        ("1. d6 f4 3. a1 g1", "move_numbers", "move 3"),
        ("2. d6 f4 3. b4", "move_numbers", "move 2"),
        (SLIDING + "1. b6-d6 d1-a1 3. d6-b6", "move_numbers", "missing between 1 and 3"),
    ],
    ids=lambda value: ascii(value[-30:]),
)
def test_a_bad_game_is_refused_with_its_reason(text, cause, words):
    error = refused(text)
    assert (error.index, error.cause) == (1, cause)
    assert error.message.startswith("Game 1")
    assert words in error.message


@pytest.mark.parametrize(
    "form",
    [
        '[Event "x"]\n{numbered} *\n',
        '[Event "x"]\n\n{numbered}\n\n',
        '[Event "x"] {bare} ',
        'Club night\n\n[Event "x"]\n{numbered} *\n\nA good d6 game.\n',
        "{numbered}\n",
        "{numbered} ",
        "{bare} *\n",
        "{bare}\n",
        "Game 7\n{bare}\n",
        "Ayaan against Idil\n{numbered}\n\n",
        "White: Ayaan\nBlack: Idil\n{bare}\n",
    ],
    ids=ascii,
)
def test_games_are_told_apart_with_or_without_tags_and_results(form):
    games = [MORRIS[:24], MORRIS, SHAX, OPENING]
    assert summary("".join(form.format(numbered=rows(g), bare=" ".join(g)) for g in games)) == games


@pytest.mark.parametrize("gap", ["\n\n", "\r\n \r\n\r\n", "\n\nAnother one\n"], ids=ascii)
def test_blank_lines_part_bare_games_that_never_come_to_sliding(gap):
    games = [("d6", "f4", "b4"), ("a1", "g1", "d7", "d2"), OPENING, MORRIS]
    text = gap.join(map(" ".join, games))
    assert summary(text) == games
    assert [game.result for game in read_records(f"d6 f4 b4{gap}d6 g1 d7 1-0")] == ["*", "1-0"]


def test_paragraphs_that_are_legal_both_as_one_game_and_as_several_are_refused():
    assert summary("d6 f4 b4 d2\n\na7 g1 c5 e3") == [(1, "ambiguous_games")]
    assert len(summary("1. d6 f4 2. b4 d2\n\n1. a7 g1 2. c5 e3")) == 2


@pytest.mark.parametrize(
    "text", ["d6 f4\n\nb4 a1\n\ng1 d7", '[Event "x"]\nd6 f4 b4\n\na1 g1 d7', "d6 f4 b4\na1 g1 d7"]
)
def test_rows_tagged_games_and_wrapped_lines_are_not_parted(text):
    assert summary(text) == [("d6", "f4", "b4", "a1", "g1", "d7")]


def test_a_bad_paragraph_spoils_only_itself_unless_it_is_part_of_a_longer_game():
    games = summary("d6 f4 b4\n\na1 a1 g1\n\nd7 d2 d1")
    assert games == [("d6", "f4", "b4"), (2, "illegal_move"), ("d7", "d2", "d1")]
    mistyped = f"{' '.join(OPENING)}\n\n{' '.join(MORRIS[6:-1])} a1-a1"
    assert summary(mistyped) == [(1, "illegal_move")]


def test_a_result_line_does_not_pass_to_the_next_game():
    games = read_records("1. d6 f4 1-0\nResult: 1-0\n\n1. a1 g1\n\nResult: 0-1\n1. a4")
    assert [game.result for game in games] == ["1-0", "0-1", "*"]


@pytest.mark.parametrize("tags", ["", '[Event "x"]\n\n'], ids=["bare", "tagged"])
@pytest.mark.parametrize(
    ("bad", "cause"),
    [
        ("1. d6 d6 1-0", "illegal_move"),
        ("1. zz9 f4", "not_a_move"),
        ("1. corner middle 2. edge", "not_a_move"),
        ("1. d6 {never closed 1-0", "unclosed"),
        ("1. d6 (1. f4 {nor this", "unclosed"),
        ("1. d6 " + "(" * 5000 + ")" * 5000, "too_deep"),
    ],
    ids=lambda value: value[:20],
)
def test_a_bad_game_spoils_only_itself(tags, bad, cause):
    text = "\n\n".join(tags + game for game in (rows(OPENING), bad, LINE))
    assert summary(text) == [OPENING, (2, cause), MORRIS]


def test_a_game_with_no_moves_keeps_its_tags_from_the_next():
    text = '[Event "a"]\n[Variant "Shax"]\n\n[Event "b"]\n\n' + LINE
    assert summary(text) == [(1, "no_moves"), MORRIS]


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "no_games"),
        (b"\xef\xbb\xbf \r\n", "no_games"),
        (b"Dear Idil,\nI forgot the file.", "no_games"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR" + bytes(range(256)), "not_text"),
        (b"%PDF-1.7\n1. d6 f4", "not_text"),
        (LINE.encode() + f"\n{LINE} *\n{LINE}".encode("utf-16-le"), "not_text"),
        (b"{\\rtf1 1. d6 f4}", "not_text"),
        (b" " * (MAX_FILE_BYTES + 1), "too_large"),
        (b"d6 *\n" * (MAX_GAMES + 1), "too_many_games"),
    ],
    ids=lambda value: ascii(value[:12]),
)
def test_a_whole_file_is_refused_at_the_call(data, cause):
    with pytest.raises(RecordError) as refusal:
        read_records(data)
    assert (refusal.value.cause, refusal.value.index) == (cause, None)


def test_an_unknown_given_variant_is_refused():
    with pytest.raises(RecordError, match="'chess' is not a variant"):
        read_records("1. d6", "chess")


@pytest.mark.parametrize(
    ("make", "limit", "cause"),
    [
        (lambda n: SLIDING + " ".join((SHUFFLE * n)[:n]), MAX_MOVES, "too_many_moves"),
        (lambda n: "1. d6 " + "(" * n + ")" * n, MAX_NESTING, "too_deep"),
        (lambda n: "1. d6 " + "{" * n + "}" * n, MAX_NESTING, "too_deep"),
        (lambda n: f'[Event "{"e" * n}"] 1. d6', MAX_TAG_CHARS, "bad_tag"),
        (lambda n: "".join(f'[T{i} ""]' for i in range(n)) + "1. d6", MAX_TAGS, "bad_tag"),
    ],
    ids=["moves", "variations", "comments", "tag length", "tags"],
)
def test_a_limit_can_be_reached_but_not_passed(make, limit, cause):
    accepted(make(limit), "morris9")
    error = refused(make(limit + 1), "morris9")
    assert error.cause == cause
    assert str(limit) in error.message


def test_a_short_game_of_numbered_points_is_not_taken_for_a_title():
    assert summary("1. 5 14 2. 11\n1. d6") == [("d6", "f4", "b4"), ("d6",)]
