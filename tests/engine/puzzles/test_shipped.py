"""The shipped puzzles, held against the plain rules and a search that shares no code with them."""

from collections import Counter
from functools import cache
from random import Random

import pytest

from jare_engine import Move
from jare_engine.ai.puzzles.files import read_puzzles
from jare_engine.ai.puzzles.puzzle import THEMES

LEAST = {"shax": 1000, "shax-traditional": 1000, "morris9": 500}
shipped = cache(read_puzzles)
each_variant = pytest.mark.parametrize("variant", LEAST)


def captures(position):
    return [move for move in position.legal_moves() if move.target and move.capture]


def keeps_its_pieces(position, solver):
    if outcome := position.outcome():
        return outcome.winner == solver
    if position.turn == solver:
        return any(keeps_its_pieces(position.play(m), solver) for m in position.legal_moves())
    return not captures(position)


def reaches(goal, before, move):
    """Whether the solver's move does what docs/puzzles.md says of the goal."""
    solver, after = before.turn, before.play(move)
    outcome = after.outcome()
    if goal == "first_jare":
        own = after.white if solver == "white" else after.black
        mills = before.variant.board.mills
        return bool(before.black_hand) and any(own & mill == mill for mill in mills)
    if goal == "win":
        return bool(outcome) and outcome.winner == solver
    if goal == "blockade":
        won = bool(outcome) and (outcome.winner, outcome.reason) == (solver, "blocked")
        return won or (not outcome and (after.turn, after.step) == (solver, "f"))
    if not (move.target and move.capture and keeps_its_pieces(after, solver)):
        return False
    if goal == "capture":
        return True
    if outcome or after.turn == solver:
        return False
    back = (move.target, move.source)
    return all(
        any((again.source, again.target) == back for again in captures(after.play(reply)))
        for reply in after.legal_moves()
    )


def is_spoiled(goal, before, reply):
    if goal == "first_jare":
        return reaches(goal, before, reply)
    return goal != "win" and bool(reply.target and reply.capture)


def works(goal, before, move, left):
    if reaches(goal, before, move):
        return True
    return left > 1 and can_force(goal, before.play(move), before.turn, left - 1)


@cache
def can_force(goal, position, solver, left):
    moves = position.legal_moves()
    if position.turn == solver:
        return any(works(goal, position, move, left) for move in moves)
    if not moves or any(is_spoiled(goal, position, reply) for reply in moves):
        return False
    return all(can_force(goal, position.play(reply), solver, left) for reply in moves)


def turns_of(puzzle):
    position, turns = puzzle.position, []
    for text in puzzle.solution:
        if position.turn == puzzle.position.turn:
            turns.append((position, Move.parse(text)))
        else:
            assert not is_spoiled(puzzle.goal, position, Move.parse(text)), puzzle.id
        position = position.play(text)
    return turns


@each_variant
def test_there_are_enough_with_every_theme_and_difficulty(variant):
    puzzles = shipped(variant)
    assert len({puzzle.position for puzzle in puzzles}) == len(puzzles) >= LEAST[variant]
    themes = Counter(puzzle.theme for puzzle in puzzles)
    assert set(themes) == set(THEMES[variant])
    assert min(themes.values()) >= 10
    difficulties = Counter(puzzle.difficulty for puzzle in puzzles)
    assert len(difficulties) == 3
    assert min(difficulties.values()) >= 30


def test_no_two_have_the_same_id():
    ids = [puzzle.id for variant in THEMES for puzzle in shipped(variant)]
    assert len(set(ids)) == len(ids)


@each_variant
def test_every_solution_is_short_and_legal_and_ends_in_its_goal(variant):
    for puzzle in shipped(variant):
        turns = turns_of(puzzle)
        assert 2 <= len(turns) == puzzle.moves <= 4, puzzle.id
        last, move = turns[-1]
        assert str(move) == puzzle.solution[-1] and str(move) in puzzle.accepted, puzzle.id
        finishing = [str(m) for m in last.legal_moves() if reaches(puzzle.goal, last, m)]
        assert list(puzzle.accepted) == finishing, puzzle.id
        for (before, right), refutations in zip(turns, puzzle.refutations, strict=True):
            assert str(right) not in refutations, puzzle.id
            for wrong, reply in refutations.items():
                assert reply in before.play(wrong).legal_texts(), puzzle.id


@each_variant
def test_in_a_sample_of_each_theme_the_solution_works_and_every_other_move_fails(variant):
    for theme in THEMES[variant]:
        for puzzle in Random(1).sample([p for p in shipped(variant) if p.theme == theme], 6):
            goal, solver = puzzle.goal, puzzle.position.turn
            for number, (before, move) in enumerate(turns_of(puzzle)):
                left = puzzle.moves - number
                right = [str(m) for m in before.legal_moves() if works(goal, before, m, left)]
                assert right == ([str(move)] if left > 1 else list(puzzle.accepted)), puzzle.id
                for wrong, reply in puzzle.refutations[number].items():
                    after = before.play(wrong)
                    assert is_spoiled(goal, after, Move.parse(reply)) or not (
                        left > 1 and can_force(goal, after.play(reply), solver, left - 1)
                    ), puzzle.id
    can_force.cache_clear()
