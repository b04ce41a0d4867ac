"""The corners of the rules in which mill programs have gone wrong, each with its board."""

import re

import pytest

from jare_engine import IllegalMove, Outcome, Position


def drawn(variant, fields, diagram):
    rows = (re.sub("[^WB.]", "", line) for line in diagram.splitlines())
    return Position.parse(variant, f"{'/'.join(filter(None, rows))} {fields}")


def victims(position, route):
    return {move[-2:] for move in position.legal_texts() if move.startswith(f"{route}x")}


ALL_IN_A_MILL = """
    W-----W-----.
    | .---.---. |
    | | .-.-. | |
    .-.-.   .-.-W
    | | .-.-. | |
    | .---.---. |
    B-----B-----B
"""
ONE_OUTSIDE_A_MILL = """
    W-----W-----.
    | .---.---. |
    | | .-B-. | |
    .-.-.   .-.-W
    | | .-.-. | |
    | .---.---. |
    B-----B-----B
"""


@pytest.mark.parametrize(("fields", "route"), [("w 0 0 - - 0", "g4-g7"), ("w 2 2 - - 0", "g7")])
def test_mills_stop_protecting_when_every_enemy_piece_is_in_one(fields, route):
    assert victims(drawn("morris9", fields, ALL_IN_A_MILL), route) == {"a1", "d1", "g1"}
    assert victims(drawn("morris9", fields, ONE_OUTSIDE_A_MILL), route) == {"d5"}


def test_a_jare_protects_nothing():
    position = drawn("shax", "w 0 0 - - 0", ONE_OUTSIDE_A_MILL)
    assert victims(position, "g4-g7") == {"a1", "d1", "g1", "d5"}


def test_a_mill_on_the_last_placement_captures_and_play_goes_on():
    diagram = """
        W-----B-----W
        | B---W---B |
        | | B-W-B | |
        W-B-W   B-B-W
        | | W-B-W | |
        | W---B---W |
        B-----W-----.
    """
    no_mill = drawn("morris12", "b 0 1 - - 0", diagram)
    assert no_mill.play("g1").outcome() == Outcome(None, "full_board")

    diagram = """
        W-----B-----W
        | B---W---B |
        | | B-W-B | |
        W-B-W   B-W-W
        | | W-B-W | |
        | W---W---B |
        B-----B-----.
    """
    position = drawn("morris12", "b 0 1 - - 0", diagram)
    assert "g1" not in position.legal_texts()
    after = position.play("g1xd6")
    assert (after.outcome(), after.legal_texts()) == (None, ["d5-d6"])


def test_a_first_jare_on_the_last_placement_gives_black_two_moves_in_a_row():
    diagram = """
        W-----W-----B
        | B---B---W |
        | | B-B-W | |
        W-W-B   B-B-W
        | | W-.-W | |
        | W---B---W |
        B-----B-----W
    """
    position = drawn("shax", "b 0 1 - - 0", diagram)
    steps = []
    for move in ("d3", "xa7", "xd6"):
        position = position.play(move)
        steps.append((position.turn, position.step))
    assert steps == [("black", "r1"), ("white", "r2"), ("black", None)]


def test_a_side_blocked_by_the_last_placement_loses_before_it_slides():
    diagram = """
        W-----B-----W
        | .---.---. |
        | | .-.-. | |
        B-.-.   .-.-B
        | | .-.-. | |
        | .---.---. |
        W-----.-----W
    """
    after = drawn("morris9", "b 0 1 - - 0", diagram).play("d1")
    assert (after.outcome(), after.legal_moves()) == (Outcome("black", "blocked"), [])


BOXED_IN = """
    W-----B-----W
    | .---B---. |
    | | .-.-. | |
    B-.-.   .-.-B
    | | .-.-. | |
    | .---B---. |
    W-----.-----.
"""


def test_a_blocked_shax_side_must_be_freed_and_then_moves():
    position = drawn("shax", "b 0 0 - - 4", BOXED_IN).play("d2-d1")
    assert (position.turn, position.step, position.outcome()) == ("black", "f", None)
    assert position.legal_texts() == ["a4-b4", "g4-f4", "g4-g1", "d1-d2", "d1-g1"]
    with pytest.raises(IllegalMove, match="must leave the blocked side a slide"):
        position.play("d6-d5")
    freed = position.play("a4-b4")
    assert (freed.turn, freed.step, freed.quiet) == ("white", None, 6)


def test_three_pieces_are_never_blocked_where_they_fly():
    assert "a7-c3" in drawn("morris9", "b 0 0 - - 4", BOXED_IN).play("d2-d1").legal_texts()


def test_leaving_a_mill_and_returning_captures_again():
    position = drawn("shax", "w 0 0 - - 0", ONE_OUTSIDE_A_MILL)
    for move in ("g4-g7xd5", "a1-a4", "g7-g4", "a4-b4", "g4-g7xb4"):
        position = position.play(move)
    assert position.outcome() == Outcome("white", "two_pieces")


@pytest.mark.parametrize(
    ("diagram", "quiet", "reason"),
    [(ALL_IN_A_MILL, 10, "three_piece_limit"), (ONE_OUTSIDE_A_MILL, 10**12, "move_limit")],
)
def test_draw_limits_can_be_switched_off(diagram, quiet, reason):
    position = drawn("morris9", f"w 0 0 - - {quiet}", diagram)
    assert position.outcome() == Outcome(None, reason)
    assert position.outcome(draw_limits=False) is None
    move = position.legal_moves(draw_limits=False)[0]
    assert position.play(move, draw_limits=False).quiet == quiet + 1
