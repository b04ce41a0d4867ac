"""Files that could be taken for another game, and the data that a refusal carries."""

import json
import pickle

import pytest

from jare_engine import VARIANTS, NotationError, Position
from jare_engine.records import read_position
from tests.engine.records.games import MORRIS, SAMPLES, accepted, refused, rows, summary

TRICKY = SAMPLES / "tricky"
EXPECTED = json.loads((TRICKY / "expected.json").read_text(encoding="utf-8"))
OPENING = ("e3", "a7", "c4", "g1", "f6", "b2")
COLUMN = rows(OPENING, between="\n")
SANMILL = "*O******/******@*/*******O b p p 2 7 1 8 0 0 -1 -1 -1 -1 0 0 2 ids:nodes"
REMARKS = [
    "d7 wins",
    "D7 wins!",
    "d7-g7 wins",
    "f6 looked slow to Tove afterwards.",
    "d7 or e5 next time",
    "I should have played d7",
    "Better: d7",
    "d7 ayaa ka fiicnaa",
    "[Black thinks for ages]",
    "[White should have played d7]",
    "[d7 was better]",
]


@pytest.mark.parametrize("name", EXPECTED)
def test_tricky_samples_give_their_result(name):
    data, expected = (TRICKY / name).read_bytes(), EXPECTED[name]
    if "refused" in expected:
        assert refused(data).message == f"Game 1, {expected['refused']}"
        assert accepted(data, "shax").start.variant.id == "shax"
    else:
        game = accepted(data)
        assert game.start.variant.id == expected["variant"]
        assert " ".join(game.moves) == expected["moves"]


def test_shax_is_guessed_from_a_tenth_placement_and_not_sooner():
    placements = VARIANTS["shax"].board.points[::2] + VARIANTS["shax"].board.points[1::2]
    assert accepted(rows(placements[:19])).start.variant.id == "shax"
    assert refused(rows(placements[:18])).choices == ("shax",)


def test_a_capture_from_a_mill_does_not_make_a_morris_position_shax():
    error = refused('[FEN "WW./W../.../...W.W/B../.B./BBB w 0 0 - - 0"] 1. g4-g7xa1')
    assert (error.rule, error.choices) == ("in_mill", ("shax",))


def test_a_morris_game_with_one_capture_left_out_is_explained_as_morris():
    error = refused(rows(MORRIS).replace("d2xd5", "d2"))
    assert error.message == "Game 1, move 5, Black's d2 makes a mill, which must capture"


@pytest.mark.parametrize("gap", ["\n", "\n\n", " *\n", " 1-0\n\n"], ids=ascii)
@pytest.mark.parametrize("remark", REMARKS)
def test_a_remark_under_the_moves_is_neither_a_move_nor_a_game(gap, remark):
    assert summary(COLUMN + gap + remark) == [OPENING]
    assert summary(f'[Event "x"]\n{COLUMN}{gap}{remark}\n\n[Event "y"]\n{COLUMN}') == [OPENING] * 2


@pytest.mark.parametrize("remark", REMARKS)
def test_a_remark_between_rows_or_apart_from_a_bare_list_is_skipped(remark):
    assert summary(COLUMN.replace("\n3.", f"\n{remark}\n3.")) == [OPENING]
    assert summary(f"{' '.join(OPENING)}\n\n{remark}") == [OPENING]


@pytest.mark.parametrize(
    "remark",
    ["oops", "<- d7 was better", "better was d7", "a slip, nearly a draw", "[Black slips]"],
)
def test_a_remark_beside_a_row_is_skipped(remark):
    game = accepted(f"{COLUMN} {remark}")
    assert (game.moves, game.result) == (OPENING, "*")
    assert accepted(f"{COLUMN} {remark}\n4. d7").moves == (*OPENING, "d7")


def test_a_score_after_a_remark_is_kept():
    assert accepted(f"{COLUMN} Rafiq gives up 1-0").result == "1-0"


@pytest.mark.parametrize(
    "text",
    ["1. e3 corner", "1. e3 then a7", "1. e3 a7 c4 was better", "1. e3 a7 h8 oops", "e3\na7 oops"],
)
def test_words_that_may_stand_for_a_move_or_hide_one_are_refused(text):
    assert refused(text).cause == "not_a_move"


def test_tags_without_quotes_still_start_a_game():
    games = summary(f"{COLUMN}\n[White Ayaan]\n[Black Idil]\n{COLUMN}\n\n[White Idil]\n\nd6 f4")
    assert games == [OPENING, OPENING, ("d6", "f4")]


def test_a_chosen_variant_stands_in_for_a_name_that_is_not_known():
    text = '[Variant "Club rules"] 1. d6'
    assert (refused(text).cause, refused(text).text) == ("unknown_variant", "Club rules")
    assert accepted(text, "morris12").start.variant.id == "morris12"


def test_a_refusal_carries_its_parts_to_another_process():
    error = pickle.loads(pickle.dumps(refused("1. g7 c3 2. g4 b6 3. g1")))
    assert (error.index, error.move_number, error.side, error.text) == (1, 3, "white", "g1")
    assert (error.rule, error.read_as, error.choices) == ("must_capture", "morris9", ("shax",))
    assert str(error) == error.message
    assert refused("1. d6 " + "z" * 500).text == "z" * 24


def test_a_position_is_read_alone_as_it_is_in_a_record():
    ours = "W../.../..W/.B..../.../.../... b 7 8 - - 0"
    for text in (SANMILL, ours, f" {ours}\n".replace("...", "…")):
        assert read_position("morris9", text) == Position.parse("morris9", ours)
    for variant, text in (("morris6", SANMILL), ("morris9", "")):
        with pytest.raises(NotationError):
            read_position(variant, text)
