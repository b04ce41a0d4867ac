"""What holds in every position: those of seeded random games, and those that anyone may set up."""

import contextlib
import copy
import pickle
import random
from functools import cache

import pytest

from jare_engine import VARIANTS, IllegalMove, Move, NotationError, Position
from tests.engine.playouts import playout

pytestmark = pytest.mark.parametrize("variant", VARIANTS)


def random_setups(variant, count):
    rng, rules = random.Random(variant), VARIANTS[variant]
    while count:
        cells = [*"W" * rng.randint(0, rules.pieces), *"B" * rng.randint(0, rules.pieces)]
        cells += "." * (len(rules.board.points) - len(cells))
        rng.shuffle(cells)
        rows = "/".join("".join(cells.pop() for _ in range(n)) for n in rules.board.rows)
        rest = rng.choice(["w 0 0", "b 0 0", "w 1 1", "b 0 1", "b 2 3", "w 3 3"])
        rest += rng.choice([" - -", " - -", " - w", " r1 -", " r2 -", " f -"])
        with contextlib.suppress(NotationError):
            yield Position.parse(variant, f"{rows} {rest} {rng.choice([0, 9, 29, 99])}")
            count -= 1


@cache
def positions(variant):
    played = [position for seed in range(12) for position in playout(variant, seed)[0]]
    return played + list(random_setups(variant, 100))


def test_a_position_is_either_over_or_has_a_legal_move(variant):
    for position in positions(variant):
        for limits in (True, False):
            over = position.outcome(draw_limits=limits) is not None
            assert over != bool(position.legal_texts(draw_limits=limits)), position


def test_every_move_leads_to_a_position_whose_text_round_trips(variant):
    for position in positions(variant)[::4]:
        for move in position.legal_moves()[::3]:
            assert Move.parse(str(move)) == move
            after = position.play(move)
            assert Position.parse(variant, str(after)) == after, (position, move)


def test_play_accepts_exactly_the_listed_moves(variant):
    rng, points = random.Random(1), VARIANTS[variant].board.points
    for position in positions(variant)[::12]:
        legal = position.legal_texts()
        assert len(set(legal)) == len(legal)
        routes = {move.partition("x")[0] for move in rng.sample(legal, min(len(legal), 3))}
        tried = {*legal, *points, *(f"{route}x{p}" for route in {"", *routes} for p in points)}
        tried |= routes - {""} | {f"{a}-{b}" for a in rng.sample(points, 5) for b in points}
        accepted = set()
        for move in tried:
            with contextlib.suppress(IllegalMove):
                position.play(move)
                accepted.add(move)
        assert accepted == set(legal), position


def test_symmetries_preserve_moves_and_outcomes(variant):
    board = VARIANTS[variant].board
    for position in positions(variant)[::25]:
        cells, rest = str(position).split(" ", 1)
        cells = cells.replace("/", "")
        for symmetry in board.symmetries:
            moved = (cells[symmetry.index(index)] for index in range(len(cells)))
            rows = "/".join("".join(next(moved) for _ in range(n)) for n in board.rows)
            image = Position.parse(variant, f"{rows} {rest}")
            to = {p: board.points[i] for p, i in zip(board.points, symmetry, strict=True)}.get
            moves = {(to(m.source), to(m.target), to(m.capture)) for m in position.legal_moves()}
            assert {(m.source, m.target, m.capture) for m in image.legal_moves()} == moves
            assert image.outcome() == position.outcome()


def test_positions_are_values(variant):
    position = positions(variant)[5]
    copies = [pickle.loads(pickle.dumps(position)), copy.deepcopy(position), eval(repr(position))]
    assert {position, *copies} == {position}
    assert all(twin.legal_texts() == position.legal_texts() for twin in copies)
    with pytest.raises(AttributeError):
        position.quiet = 1


def test_move_texts_are_shared_between_games(variant):
    position = positions(variant)[5]
    for text, move in zip(position.legal_texts(), position.legal_moves(), strict=True):
        assert str(move) is text is str(Move.parse("".join(text)))
