"""Every position, move and claim in the lessons and on the rules pages, against the engine."""

import json
from dataclasses import replace
from pathlib import Path

import pytest

from jare_engine import VARIANTS, Move, Outcome, Position

FOLDER = Path(__file__).parents[2] / "web_client/pages/learn"
LESSONS, DIAGRAMS, GUIDES = (
    json.loads((FOLDER / f"{name}.json").read_text()) for name in ("lessons", "diagrams", "guides")
)


def bit(position, point):
    return 1 << position.variant.board.points.index(point)


def in_mill(position, point):
    mills = [mill for mill in position.variant.board.mills if mill & bit(position, point)]
    return any(side & mill == mill for mill in mills for side in (position.white, position.black))


def neighbours(position, point):
    board = position.variant.board
    return board.neighbours[board.points.index(point)]


def mill_points(position, side):
    """Where `side` could make a mill, were it to move."""
    position = replace(position, turn=side, step=None)
    moves = position.legal_moves()
    return {move.target for move in moves if in_mill(position.play(move), move.target)}


def unstoppable(position):
    """Whatever Black does, White can then make a mill."""
    answers = position.legal_moves()
    return answers and all(mill_points(position.play(move), "white") for move in answers)


def takes_junction(move, after):
    return neighbours(after, move.target).bit_count() == 4


def makes_mill(move, after):
    return in_mill(after, move.target)


def captures(move, after):
    return move.capture is not None


def stops_black(move, after):
    return not mill_points(after, "black")


def keeps_irmaan(move, after):
    return move.capture and neighbours(after, move.source) & ~after.white == 0


def opens_safely(move, after):
    return move.source in mill_points(after, "white") and unstoppable(after)


# For each turn of a step, what its words ask for. The moves accepted must be exactly these.
GOALS = {
    "place": [takes_junction],
    "block": [stops_black],
    "double": [lambda move, after: len(mill_points(after, "white")) == 2],
    "first": [lambda move, after: after.first_jare == "white" and not move.capture],
    "mill": [captures],
    "remove": [lambda move, after: after.step == "r2" and mill_points(after, "white")],
    "answer": [lambda move, after: after.turn == "black" and stops_black(move, after)],
    "slide": [lambda move, after: move.source and move.target == "b4"],
    "capture": [captures],
    "protected": [lambda move, after: move.capture in ("c5", "e4")],
    "irmaan": [keeps_irmaan, keeps_irmaan],
    "oodan": [
        lambda move, after: (after.turn, after.step) == ("white", "f"),
        lambda move, after: after.turn == "black" and after.legal_moves() and not move.capture,
    ],
    "swing": [opens_safely, captures],
    "blockade": [lambda move, after: after.outcome() == Outcome("white", "blocked")],
    "fly": [stops_black],
    "win": [lambda move, after: after.outcome() == Outcome("white", "two_pieces")],
}
SLIPS = {
    "single": lambda move, after: len(mill_points(after, "white")) == 1,
    "left": lambda move, after: move.source in ("d6", "d2") and not makes_mill(move, after),
    "gap": lambda move, after: f"d7-{move.source}" in after.legal_texts(),
    "once": lambda move, after: move.capture and move.source == "d5",
}


def matching(position, listed):
    moves = position.legal_moves()
    return {move for move in moves if listed in (str(move), str(move).partition("x")[0])}


def step_position(lesson, name):
    (step,) = (step for step in LESSONS[lesson] if step["id"] == name)
    return Position.parse(lesson, step["position"])


@pytest.mark.parametrize(
    ("lesson", "step"),
    [
        pytest.param(lesson, step, id=f"{lesson}-{step['id']}")
        for lesson, steps in LESSONS.items()
        for step in steps
    ],
)
def test_a_step_accepts_exactly_the_moves_that_do_what_it_asks(lesson, step):
    positions = [Position.parse(lesson, step["position"])]
    for turn, goal in zip(step["turns"], GOALS[step["id"]], strict=True):
        following, used = [], set()
        for position in positions:
            assert position.turn == "white"
            used |= {listed for listed in turn["accept"] if matching(position, listed)}
            accepted = set().union(*(matching(position, listed) for listed in turn["accept"]))
            assert accepted
            assert accepted == {m for m in position.legal_moves() if goal(m, position.play(m))}
            for slip in turn.get("slips", []):
                slips = matching(position, slip["move"]) - accepted
                assert slips
                assert all(SLIPS[slip["why"]](move, position.play(move)) for move in slips)
            for move in accepted:
                after = position.play(move)
                if "replies" in turn:
                    after = after.play(next(r for r in turn["replies"] if r in after.legal_texts()))
                following.append(after)
        assert used == set(turn["accept"])
        positions = following


def test_the_shax_lesson_tells_the_truth_about_its_positions():
    first = step_position("shax", "remove")
    assert first.step == "r1"
    assert matching(replace(first.play("xb6"), turn="white", step=None), "b4-b6")
    assert first.play("xb6").play("xb4") == step_position("shax", "slide")
    assert step_position("shax", "answer").step == "r2"
    assert mill_points(step_position("shax", "answer"), "black") == {"d2"}
    capture = step_position("shax", "capture")
    assert any(move.capture and in_mill(capture, move.capture) for move in capture.legal_moves())
    irmaan = step_position("shax", "irmaan")
    assert all(unstoppable(irmaan.play(move)) for move in matching(irmaan, "d6-d7"))


@pytest.mark.parametrize(("lesson", "name"), [("shax", "oodan"), ("morris9", "blockade")])
def test_black_has_one_way_left_before_the_blockade(lesson, name):
    assert replace(step_position(lesson, name), turn="black").legal_texts() == ["a4-b4"]


def shows_a_mill(position, diagram):
    return any(in_mill(position, point) for point in position.variant.board.points)


def arrow(goal):
    def claim(position, diagram):
        moves = map(Move.parse, diagram["arrows"])
        return all(goal(move, position.play(move)) for move in moves)

    return claim


def every_slide_of_one_piece(position, diagram):
    source = Move.parse(diagram["arrows"][0]).source
    return set(diagram["arrows"]) == {str(m) for m in position.legal_moves() if m.source == source}


def ringed(points):
    return lambda position, diagram: set(diagram["rings"]) == points(position)


# By a diagram's name, less the 3 or 6 that marks a smaller board's version of it.
CLAIMS = {
    "jare": shows_a_mill,
    "mill": shows_a_mill,
    "diagonal": lambda position, diagram: in_mill(position, "a7") and in_mill(position, "c5"),
    "first": arrow(GOALS["first"][0]),
    "remove": arrow(lambda move, after: after.step == "r2"),
    "holes": lambda position, diagram: (
        mill_points(position, "black") == {"d2"} and arrow(stops_black)(position, diagram)
    ),
    "slide": every_slide_of_one_piece,
    "capture": lambda position, diagram: arrow(lambda move, _: in_mill(position, move.capture))(
        position, diagram
    ),
    "protected": lambda position, diagram: (
        in_mill(position, "a1") and arrow(captures)(position, diagram)
    ),
    "irmaan": lambda position, diagram: all(
        keeps_irmaan(move, position.play(move)) for move in matching(position, *diagram["arrows"])
    ),
    "oodan": lambda position, diagram: position.step == "f",
    "blockade": arrow(GOALS["blockade"][0]),
    "fly": lambda position, diagram: position.white.bit_count() == 3,
    "swing": lambda position, diagram: mill_points(position, "white") == {"b6"},
    "double": ringed(lambda position: mill_points(position, "white")),
    "place": ringed(lambda position: set(position.legal_texts())),
    "junctions": ringed(
        lambda position: {m.target for m in position.legal_moves() if takes_junction(m, position)}
    ),
}


def diagram_names(guide):
    return {guide["cover"], *guide["play"].values(), *guide["tips"].values()} - {None}


@pytest.mark.parametrize("variant", VARIANTS)
def test_each_diagram_shows_what_its_passage_says(variant):
    for name in diagram_names(GUIDES[variant]):
        diagram = DIAGRAMS[name]
        position = Position.parse(variant, diagram["position"])
        assert all(matching(position, move) for move in diagram.get("arrows", [])), name
        assert CLAIMS[name.rstrip("36")](position, diagram), name


def test_every_diagram_is_on_some_page():
    assert set().union(*map(diagram_names, GUIDES.values())) == set(DIAGRAMS)
