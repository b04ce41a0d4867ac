"""The kernel has its own move generator. It must agree with the plain rules everywhere."""

import json
import random
from pathlib import Path

import numpy as np
import pytest

from jare_engine import VARIANTS, NotationError, Position
from tests.engine.playouts import playout

VECTORS = json.loads((Path(__file__).parent.parent / "rules-vectors.json").read_text())


@pytest.fixture(scope="module")
def assert_agree():
    from jare_engine.ai.encoding import encode_position, encode_variant, move_text
    from jare_engine.ai.kernel import rules
    from jare_engine.ai.kernel.jit import offline
    from jare_engine.ai.kernel.layout import MAX_MOVES, Node

    @offline
    def expand(game, node, limits, moves, mills, children):
        ending = rules.verdict(game, node, limits)
        if ending != rules.UNDECIDED:
            return ending, 0, 0
        count = rules.generate(game, node, moves, False)
        for index in range(count):
            child = rules.play(game, node, moves[index])
            for field in range(len(child)):
                children[index, field] = child[field]
            children[index, -1] = rules.verdict(game, child, limits)
        return ending, count, rules.generate(game, node, mills, True)

    games = {variant: encode_variant(variant) for variant in VARIANTS.values()}
    moves, mills = np.zeros((2, MAX_MOVES), np.int32)
    children = np.zeros((MAX_MOVES, len(Node._fields) + 1), np.int64)

    def winner(ending, node):
        """Who has won by the kernel's verdict: a side, None for a draw, or "nobody yet"."""
        if ending == rules.UNDECIDED:
            return "nobody yet"
        return None if ending == rules.DRAWN else ("white", "black")[node.side ^ (ending < 0)]

    def check(position, limits=True):
        def expected(position):
            outcome = position.outcome(draw_limits=limits)
            return outcome.winner if outcome else "nobody yet"

        variant, node = position.variant, encode_position(position)
        ending, count, mill_count = expand(games[variant], node, limits, moves, mills, children)
        assert winner(ending, node) == expected(position), repr(position)
        texts = [move_text(variant, move) for move in moves[:count].tolist()]
        assert sorted(texts) == sorted(position.legal_texts(draw_limits=limits)), repr(position)
        if not (variant.mill_wins or position.black_hand):
            closing = {move_text(variant, move) for move in mills[:mill_count].tolist()}
            assert closing == {text for text in texts if "x" in text[1:]}, repr(position)
        for text, (*fields, ending) in zip(texts, children[:count].tolist(), strict=True):
            after, child = position.play(text, draw_limits=limits), Node(*fields)
            assert winner(ending, child) == expected(after), f"{position!r} {text}"
            if expected(after) == "nobody yet":
                child = child._replace(quiet=min(child.quiet, variant.quiet_limit))
                assert child == encode_position(after), f"{position!r} {text}"

    return check


@pytest.mark.parametrize("variant", VARIANTS)
def test_agrees_on_every_vector(assert_agree, variant):
    vectors = VECTORS[variant]
    for case in vectors["positions"]:
        assert_agree(Position.parse(variant, case["position"]))
    for game in vectors["games"]:
        position = Position.start(variant)
        for move in game["moves"].split():
            assert_agree(position)
            position = position.play(move)
        assert_agree(position)


@pytest.mark.parametrize("variant", VARIANTS)
def test_agrees_throughout_random_games(assert_agree, variant):
    for seed in range(12):
        limits = seed % 4 > 0
        for position in playout(variant, seed, draw_limits=limits)[0]:
            assert_agree(position, limits)


@pytest.mark.parametrize("variant", VARIANTS)
def test_agrees_on_positions_set_up_by_hand(assert_agree, variant):
    """Crowded boards, empty ones and blockades, which games seldom reach."""
    rules, dice, checked = VARIANTS[variant], random.Random(variant), 0
    while checked < 300:
        hand = dice.choice([0, 0, 0, 1, 1, 2])
        turn, step = dice.choice("wb"), dice.choice(["-", "-", "-", "f", "r1", "r2"])
        counts = [dice.choice([0, 3, 3, 4, *[rules.pieces - hand] * 4]) for _ in range(2)]
        cells = list(("W" * counts[0] + "B" * counts[1]).ljust(len(rules.board.points), "."))
        dice.shuffle(cells)
        rows = "/".join("".join(cells.pop() for _ in range(size)) for size in rules.board.rows)
        hands = f"{hand - (hand > 0 and turn == 'b')} {hand}"
        try:
            position = Position.parse(variant, f"{rows} {turn} {hands} {step} - 0")
        except NotationError:
            continue
        # The player asks the plain rules whether a game is over before it asks the kernel.
        if not position.outcome():
            assert_agree(position)
            checked += 1
