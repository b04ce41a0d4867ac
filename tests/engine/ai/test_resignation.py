"""From Medium up the computer gives up a hopeless game, and no other."""

import pytest

from jare_engine import Position
from jare_engine.ai.levels import LEVELS
from jare_engine.ai.resignation import is_behind, turns_behind

# White has nine pieces to seven, and swings one between two jares.
LONG_DEFEAT = Position.parse("shax", "WWW/W.W/B.B/WW..WB/BB./W../B.B w 0 0 - - 0")
MOVES = ["d7-d6xc5", "g1-d1", "d6-d7xe5", "d1-g1", "d7-d6xg4", "g1-d1", "d6-d7xc3"]


def resigns(player, level, start, moves):
    return player.resigns(turns_behind(level, start, moves))


@pytest.mark.parametrize("level", LEVELS)
def test_medium_and_up_resign_on_the_third_hopeless_turn(player, level):
    answers = [resigns(player, level, LONG_DEFEAT, MOVES[:count]) for count in range(8)]
    assert not any(answers[:5])
    assert answers[6:] == [False, level >= 4]


def test_a_game_that_was_set_up_as_lost_is_played_out(player):
    start = LONG_DEFEAT.play(MOVES[0])
    assert resigns(player, 8, LONG_DEFEAT, MOVES)
    assert not resigns(player, 8, start, MOVES[1:])


def test_nothing_is_given_up_while_pieces_are_still_to_be_placed():
    assert not is_behind(Position.parse("morris9", "WWW/WWW/.../....../.../.../B.. b 2 3 - - 0"))


def test_a_side_far_behind_plays_on_when_the_draw_is_in_reach(player):
    cells = "WW./W.W/.../WW..WB/.../W../B.B b 0 0 - -"
    assert player.resigns([Position.parse("shax", f"{cells} 0")])
    assert not player.resigns([Position.parse("shax", f"{cells} 99")])


@pytest.mark.parametrize("variant", ["shax-traditional", "morris9"])
def test_in_self_play_only_the_loser_would_have_resigned(player, variant):
    from benchmarks.engine.players import Computer, play
    from benchmarks.engine.resignation import resignations

    games = play(Computer(LEVELS[5], 1), Computer(LEVELS[5], 2), variant, 16)
    winners_and_resigners = [
        (game.winner, side)
        for game in games
        for side in dict(resignations(player, 5, Position.start(variant), game.moves))
    ]
    assert len(winners_and_resigners) >= 4
    assert set(winners_and_resigners) <= {("white", "black"), ("black", "white")}
