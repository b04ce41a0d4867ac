"""The published positions, move lists, outcomes and move-tree counts of every variant."""

import json
from dataclasses import asdict
from pathlib import Path

import pytest

from jare_engine import VARIANTS, Position

VECTORS = json.loads(Path(__file__).with_name("rules-vectors.json").read_text())


def cases(kind):
    return [
        pytest.param(variant, case, id=f"{variant}: {case.get('name', number)}")
        for variant, vectors in VECTORS.items()
        for number, case in enumerate(vectors[kind])
    ]


def perft(position, depth):
    moves = position.legal_texts()
    return len(moves) if depth == 1 else sum(perft(position.play(m), depth - 1) for m in moves)


def assert_matches(position, case):
    outcome = position.outcome()
    assert str(position) == case["position"]
    assert sorted(map(str, position.legal_moves())) == case["legal"]
    assert (outcome and asdict(outcome)) == case["outcome"]


def test_every_variant_has_vectors():
    assert list(VECTORS) == list(VARIANTS)


@pytest.mark.parametrize("variant", VECTORS)
def test_move_tree_from_the_start_has_the_known_size(variant):
    start, counts = Position.start(variant), VECTORS[variant]["perft"]
    assert str(start) == VECTORS[variant]["start"]
    assert [perft(start, depth + 1) for depth in range(len(counts))] == counts


@pytest.mark.parametrize(("variant", "case"), cases("positions"))
def test_position_has_the_known_moves_and_outcome(variant, case):
    position = Position.parse(variant, case["position"])
    assert_matches(position, case)
    if "play" in case:
        assert str(position.play(case["play"])) == case["gives"]
    if "perft3" in case:
        assert perft(position, 3) == case["perft3"]


@pytest.mark.parametrize(("variant", "case"), cases("games"))
def test_game_reaches_the_known_position(variant, case):
    position = Position.start(variant)
    for move in case["moves"].split():
        position = position.play(move)
    assert_matches(position, case)
