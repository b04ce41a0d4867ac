"""From Medium up, a first jare that is one move away is made or blocked."""

import random
from dataclasses import replace

import pytest

from jare_engine import Position, opponent
from jare_engine.ai.first_jare import urgent_placements

SHAX = ["shax", "shax-traditional"]


def jare_makers(position, side):
    """By the rules alone: the placements with which `side` would make the first jare."""
    # With pieces to spare, placing does not end, so the position still names the jare's maker.
    trial = replace(position, turn=side, white_hand=5, black_hand=5)
    return {move for move in trial.legal_texts() if trial.play(move).first_jare}


def races(variant):
    """Positions of random games in which nobody has a jare yet, with each side's ways to one."""
    dice = random.Random(13)
    for _ in range(25):
        position = Position.start(variant)
        while position.black_hand:
            own = jare_makers(position, position.turn)
            yield position, own, jare_makers(position, opponent(position.turn))
            if not (others := [move for move in position.legal_texts() if move not in own]):
                break
            position = position.play(dice.choice(others))


@pytest.mark.parametrize("variant", SHAX)
@pytest.mark.parametrize("time_ms", [0, 5, 1_500])
def test_medium_and_up_make_the_first_jare_or_else_block_it(player, variant, time_ms):
    made = blocked = 0
    for seed, (position, own, enemy) in enumerate(races(variant)):
        if own or len(enemy) == 1:
            made, blocked = made + bool(own), blocked + (not own)
            # Choosing between two jares takes the top levels their whole time.
            for level in range(4, 9 if len(own) < 2 or time_ms == 0 else 6):
                move = player.choose(position, level, seed=seed, time_ms=time_ms)
                if move not in (own or enemy):
                    # Only the tables may overrule it, and only for a better result.
                    assert level == 8, position
                    exact = player.solution.moves(position)
                    assert all(
                        exact[move].preference() > exact[m].preference() for m in own or enemy
                    )
    assert min(made, blocked) > 30


def test_easy_still_lets_a_learner_make_the_first_jare(player):
    threatened = Position.start("shax").play("d6").play("d2").play("b6")
    moves = [player.choose(threatened, 2, seed=seed, time_ms=60_000) for seed in range(30)]
    assert moves.count("f6") < 20


@pytest.mark.parametrize(
    ("variant", "text"),
    [
        pytest.param("shax", "WW./.../.B./W...../B../.B./... b 8 9 - - 0", id="two threats"),
        pytest.param("shax", "WW./.../.../....../.../.../BBB w 9 9 - b 0", id="race over"),
        pytest.param("shax", "WW./.../..B/....../.../W.B/.B. b 0 1 - - 0", id="empty hand"),
        pytest.param("morris9", "WW./.../.../....../.../.../B.. b 7 8 - - 0", id="no race"),
    ],
)
def test_the_search_is_left_free_when_no_one_placement_settles_the_race(variant, text):
    assert urgent_placements(Position.parse(variant, text)) == []
