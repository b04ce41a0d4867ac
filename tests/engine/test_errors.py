"""Every refusal says why, in words and with a key."""

import pickle
from typing import get_args

import pytest

from jare_engine import IllegalCause, IllegalMove, Move, NotationCause, NotationError, Position

EMPTY = ".../.../.../....../.../.../..."
PIECES = "WW./.B./.../W....W/.../.../BBB"
BOXED_IN = "WBW/.B./.../B....B/.../.../WB."
PLACING = ("morris9", f"{PIECES} w 2 2 - - 0")
SLIDING = ("morris9", f"{PIECES} w 0 0 - - 0")

ILLEGAL = [
    (PLACING, "d6", "point_taken", "d6", "d6 is taken"),
    (PLACING, "a2", "no_such_point", "a2", "a2 is not a point of this board"),
    (PLACING, "g4-f4", "must_place", None, "must be placed"),
    (PLACING, "xd6", "must_place", None, "must be placed"),
    (PLACING, "g7", "must_capture", "g7", "g7 makes a mill, which must capture"),
    (PLACING, "g7xa1", "in_mill", "a1", "a1 is in a mill"),
    (PLACING, "g7xg7", "own_piece", "g7", "g7 holds the mover's own piece"),
    (PLACING, "g7xc3", "point_empty", "c3", "c3 is empty"),
    (PLACING, "c3xd6", "no_mill", "c3", "c3 makes no mill"),
    (SLIDING, "c3", "must_slide", None, "no piece is left in hand"),
    (SLIDING, "c3-c4", "point_empty", "c3", "c3 is empty"),
    (SLIDING, "d6-d5", "not_your_piece", "d6", "d6 holds the other side's piece"),
    (SLIDING, "a4-c4", "not_adjacent", "c4", "c4 is not next to a4"),
    (SLIDING, "a4-a4", "point_taken", "a4", "a4 is taken"),
    (SLIDING, "d7-g7xd6", "no_mill", "g7", "g7 makes no mill"),
    (("morris9", f"{PIECES} w 0 0 - - 50"), "a4-b4", "game_over", None, "the game is over"),
    (("shax", f"{PIECES} w 2 2 - - 0"), "g7xd6", "no_capture_now", None, "captures nothing"),
    (("shax", f"{PIECES} w 0 0 r1 - 0"), "a4-b4", "must_remove", None, "must be removed first"),
    (("shax", f"{PIECES} w 0 0 r2 - 0"), "xa4", "own_piece", "a4", "a4 holds the mover's own"),
    (("shax", f"{BOXED_IN} b 0 0 f - 0"), "d6-d5", "must_free", None, "blocked side a slide"),
    (("morris3", ".../.../... w 3 3 - - 0"), "b2", "banned_first_point", "b2", "b2 is closed"),
]

IMPOSSIBLE = [
    ("chess", "", "unknown_variant", "'chess' is not a variant"),
    ("shax", "", "malformed_position", "7 fields, not 0"),
    ("morris6", f"{EMPTY} w 6 6 - - 0", "malformed_position", "rows have 3, 3, 4, 3, 3 cells"),
    ("shax", f"?{EMPTY[1:]} w 12 12 - - 0", "malformed_position", "a7 is '?'"),
    ("shax", f"{EMPTY} x 12 12 - - 0", "malformed_position", "side to move"),
    ("shax", f"{EMPTY} w -1 12 - - 0", "malformed_position", "White's hand"),
    ("shax", f"{EMPTY} w 12 12 r3 - 0", "malformed_position", "the step"),
    ("shax", f"{EMPTY} w 12 12 - x 0", "malformed_position", "first jare"),
    ("shax", f"{EMPTY} w 12 12 - - \xb2", "malformed_position", "quiet count"),
    ("shax", f"{EMPTY} w 12 12 - - {'9' * 5000}", "malformed_position", "at most 200 characters"),
    ("morris9", f"{PIECES} w 6 6 - - 0", "too_many_pieces", "White has more than the 9 pieces"),
    ("morris9", f"{EMPTY} w 0 0 - - 0", "too_few_pieces", "both sides"),
    ("morris9", f"{PIECES} w 1 2 - - 0", "hands_mismatch", "must be equal"),
    ("morris9", f"{PIECES} b 2 2 - - 0", "hands_mismatch", "one more"),
    ("morris9", f"{PIECES} b 1 0 - - 0", "hands_mismatch", "one more"),
    ("morris9", f"{PIECES} w 0 0 r1 - 0", "impossible_step", "has no step r1"),
    ("shax", f"{PIECES} w 1 1 r1 - 0", "impossible_step", "after the last placement"),
    ("shax", f"{PIECES} w 0 0 f - 0", "impossible_step", "needs a blocked side"),
    ("morris9", f"{PIECES} w 1 1 - w 0", "impossible_first_jare", "has no first jare"),
    ("shax", f"{PIECES} w 0 0 - w 0", "impossible_first_jare", "only while pieces are in hand"),
    ("shax", f"{BOXED_IN} w 0 0 - - 0", "freeing_due", "White is blocked"),
]


@pytest.mark.parametrize(("position", "move", "cause", "point", "words"), ILLEGAL)
def test_an_illegal_move_is_told_why(position, move, cause, point, words):
    with pytest.raises(IllegalMove) as refusal:
        Position.parse(*position).play(move)
    for error in (refusal.value, pickle.loads(pickle.dumps(refusal.value))):
        assert (error.cause, error.point) == (cause, point)
        assert words in str(error)


@pytest.mark.parametrize(("variant", "text", "cause", "words"), IMPOSSIBLE, ids=lambda v: v[:50])
def test_an_impossible_position_is_told_why(variant, text, cause, words):
    with pytest.raises(NotationError) as refusal:
        Position.parse(variant, text)
    for error in (refusal.value, pickle.loads(pickle.dumps(refusal.value))):
        assert error.cause == cause
        assert words in str(error)


def test_every_listed_cause_can_happen():
    assert {case[2] for case in ILLEGAL} == set(get_args(IllegalCause))
    assert {case[2] for case in IMPOSSIBLE} | {"malformed_move"} == set(get_args(NotationCause))


@pytest.mark.parametrize(
    "text",
    ["", "x", "d6x", "d6-", "-d6", "D6", "d6\n", "h8", "d6xb4xa1", "\0", "\ud800", "d6" * 10**5],
    ids=lambda text: ascii(text[:10]),
)
def test_malformed_moves_get_a_short_printable_message(text):
    for attempt in (Move.parse, Position.start("shax").play):
        with pytest.raises(NotationError, match="is not a move") as refusal:
            attempt(text)
        assert refusal.value.cause == "malformed_move"
        assert str(refusal.value).isprintable()
        assert len(str(refusal.value)) < 100


@pytest.mark.parametrize("parts", [{}, {"source": "d6"}, {"target": "d6-d5"}, {"capture": "z"}])
def test_a_move_cannot_be_built_from_parts_that_make_none(parts):
    with pytest.raises(NotationError):
        Move(**parts)
