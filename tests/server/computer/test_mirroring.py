import pytest

from jare_engine import Position
from jare_server.games.mirroring import mirrors


def after(moves, variant="shax"):
    position = Position.start(variant)
    for move in moves.split():
        position = position.play(move)
    return position


LIVE = after("d6 d2 a1 g4")


@pytest.mark.parametrize(
    "copy",
    [
        pytest.param(after("a1 g4 d6 d2"), id="another order"),
        pytest.param(after("d6 d2 g1 a4"), id="reflected"),
        pytest.param(after("d6 d2 c3 e4"), id="inside out"),
        pytest.param(after("d6 d2 a1 g4 b6"), id="a move further"),
        pytest.param(after("d6 d2 a1 g4", "morris9"), id="another variant"),
        pytest.param(
            Position.parse("shax", ".../.B./.../.....W/.../.W./B.. b 9 10 - - 0"), id="colours"
        ),
    ],
)
def test_a_disguised_copy_is_recognised(copy):
    assert mirrors(copy, LIVE)


def test_another_game_and_a_shared_first_few_moves_are_no_copy():
    assert not mirrors(after("d6 d2 a1 f4"), LIVE)
    assert not mirrors(after("d6 d2 a1 g4", "morris12"), LIVE)
    assert not mirrors(after("d6 d2 a1"), after("d6 d2 a1"))
