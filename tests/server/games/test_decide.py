import itertools
import random
from contextlib import suppress

import msgspec
import pytest

from jare_engine import VARIANTS
from jare_server.errors import Refused
from jare_server.games.commands import (
    Abort,
    Accept,
    Claim,
    Decline,
    Join,
    Move,
    Offer,
    Resign,
    Tick,
)
from jare_server.games.decide import Repeated
from jare_server.games.events import Ended, Event
from jare_server.games.game import COMPUTER
from jare_server.games.history import replay
from tests.support.games import WHITE_WINS_MORRIS3, Table


def refusal(table, command, at=None):
    with pytest.raises(Refused) as raised:
        table.do(command, at)
    return raised.value.problem


def agree(table, asker, kind):
    table.do(Offer(asker, kind))
    table.do(Accept("black" if asker == "white" else "white", table.game.seq))


def test_the_first_stranger_takes_the_free_seat_and_joining_again_changes_nothing():
    table = Table(white=None)
    assert table.do(Join("black")) == []
    assert refusal(table, Move("black", 0, "d6")).code == "not_started"
    table.do(Join("friend"))
    assert (table.game.status, table.game.white) == ("playing", "friend")
    assert table.do(Join("friend")) == []
    assert refusal(table, Join("third")).code == "game_full"


@pytest.mark.parametrize(
    ("command", "code", "message"),
    [
        (Move("white", 1, "d5"), "not_your_turn", "It is not your turn."),
        (Move("black", 1, "d6"), "illegal_move", "d6 is taken"),
        (Move("black", 1, "six"), "bad_notation", "'six' is not a move"),
        (Move("black", 9, "d5"), "stale", "The board has changed"),
        (Move("watcher", 1, "d5"), "not_a_player", "You are not playing"),
    ],
)
def test_a_bad_move_is_refused_with_its_cause(command, code, message):
    problem = refusal(Table().play("d6"), command)
    assert problem.code == code
    assert problem.message.startswith(message)


def test_a_move_stands_though_an_offer_came_after_the_seq_that_it_names():
    table = Table().play("d6")
    table.do(Offer("white", "draw"))
    table.do(Move("black", 1, "d5"))
    assert table.game.moves == ("d6", "d5")


def test_an_old_move_that_has_become_legal_again_is_not_played():
    table = Table("morris3").play("a1", "c1", "b3", "a3", "c2", "b1")
    old = Move("white", table.game.seq, "a1-a2")
    table.do(old)
    table.play("c1-b2", "a2-a1", "b2-c1")
    assert "a1-a2" in table.game.position.legal_texts()
    with pytest.raises(Repeated):
        table.do(old)
    assert refusal(table, Move("white", old.seq, "b3-c3")).code == "stale"


def test_a_move_resent_after_it_was_taken_back_is_not_played():
    table = Table().play("d6", "d5")
    old = Move("white", table.game.seq, "a1")
    table.do(old)
    agree(table, "white", "takeback")
    assert refusal(table, old).code == "stale"
    assert table.game.moves == ("d6", "d5")


def test_the_winning_move_resent_is_a_repeat_and_not_an_error():
    table = Table("morris3").play(*WHITE_WINS_MORRIS3)
    assert table.result == ("white", "mill")
    with pytest.raises(Repeated):
        table.do(Move("white", 4, "a3"))


def test_a_game_can_be_aborted_only_until_each_side_has_moved():
    table = Table().play("d6")
    table.do(Abort("black"))
    assert (*table.result, table.game.quitter) == (None, "aborted", "black")
    assert refusal(Table().play("d6", "d5"), Abort("white")).code == "too_late"


def test_a_draw_offer_lapses_when_the_opponent_moves_but_not_when_its_maker_does():
    table = Table().play("d6", "d5")
    table.do(Offer("white", "draw"))
    offer_seq = table.game.seq
    assert refusal(table, Accept("white", offer_seq)).code == "no_offer"
    assert table.play("a1").game.offers
    table.play("a4")
    assert refusal(table, Accept("black", offer_seq)).code == "no_offer"


def test_accepting_names_the_offer_so_an_old_yes_does_not_answer_a_new_question():
    table = Table().play("d6", "d5")
    table.do(Offer("white", "draw"))
    first = table.game.seq
    table.do(Decline("black", first))
    assert refusal(table, Offer("white", "draw")).cause == "repeated"
    table.play("a1").do(Offer("white", "draw"))
    assert refusal(table, Accept("black", first)).code == "no_offer"
    table.do(Accept("black", table.game.seq))
    assert table.result == (None, "agreement")


def test_a_player_whose_time_is_up_cannot_take_a_draw_before_the_timer_fires():
    table = Table(clock=(60, 0)).play("d6", "d5")
    table.do(Offer("black", "draw"))
    table.do(Accept("white", table.game.seq), at=60_000)
    assert table.result == ("black", "timeout")


def test_two_draw_offers_make_a_draw():
    table = Table().play("d6", "d5")
    table.do(Offer("white", "draw"))
    table.do(Offer("black", "draw"))
    assert table.result == (None, "agreement")


@pytest.mark.parametrize(("asker", "left"), [("white", ("d6", "d5")), ("black", ("d6",))])
def test_a_takeback_goes_back_to_the_askers_last_turn(asker, left):
    table = Table(clock=(60, 0)).play("d6", "d5", "a1")
    agree(table, asker, "takeback")
    assert table.game.moves == left
    assert table.game.position.turn == table.game.clock.running == asker


def test_rated_games_have_no_takebacks():
    table = Table(clock=(60, 0), rated=True).play("d6", "d5")
    assert refusal(table, Offer("white", "takeback")).cause == "rated"


def test_the_computer_and_a_shared_device_need_no_agreement_to_a_takeback():
    table = Table(source="computer", black=COMPUTER).play("d6", "d5")
    table.do(Offer("white", "takeback"))
    assert table.game.moves == ()
    table = Table(source="self", black="white").play("d6", "d5")
    table.do(Offer("white", "takeback"))
    assert table.game.moves == ("d6",)
    table.do(Resign("white"))
    assert table.result == ("white", "resignation")


def test_the_first_jare_is_remembered_after_placing_and_forgotten_by_a_takeback():
    table = Table("shax", position="WWB/BBW/BBW/WWBBBW/W.W/WBW/BBW b 0 1 - - 0").play("d3")
    assert table.game.first_jare == "black"
    agree(table, "black", "takeback")
    assert table.game.first_jare is None
    no_jare = "BWW/BBW/BBW/.WWBWW/WBW/BWB/WBB b 0 1 - - 0"
    assert Table("shax-traditional", position=no_jare).play("a4").game.first_jare is None


def test_a_claim_needs_the_whole_countdown():
    table = Table(clock=(180, 2)).play("d6", "d5")
    assert refusal(table, Claim("white", "win", None)).code == "cannot_claim"
    assert refusal(table, Claim("white", "win", 23_000)).retry_after_ms == 1_000
    table.do(Claim("white", "draw", 24_000))
    assert (*table.result, table.game.quitter) == (None, "abandoned", "black")
    assert refusal(Table().play("d6", "d5"), Claim("white", "win", 10**9)).code == "cannot_claim"


ENDINGS = {
    "resign": (Resign("white"), 1_000),
    "flag": (Tick(), 600_000),
    "draw": (Accept("white", 5), 1_000),
    "claim": (Claim("black", "win", 60_000), 1_000),
    "winning move": (Move("white", 4, "a3"), 1_000),
}


@pytest.mark.parametrize(("first", "second"), list(itertools.permutations(ENDINGS, 2)))
def test_two_endings_together_give_one_result(first, second):
    table = Table("morris3", clock=(60, 0)).play(*WHITE_WINS_MORRIS3[:-1])
    table.do(Offer("black", "draw"))
    table.do(*ENDINGS[first])
    result = table.result
    with suppress(Refused):
        table.do(*ENDINGS[second])
    assert table.result == result != (None, None)
    assert sum(isinstance(event, Ended) for event in table.log) == 1


@pytest.mark.parametrize("variant", VARIANTS)
def test_the_stored_log_rebuilds_the_live_state_at_every_step(variant):
    dice, table = random.Random(variant), Table(variant, clock=(600, 2))
    while table.game.status != "ended":
        game, side = table.game, dice.choice(["white", "black"])
        at = game.at + dice.randrange(2_000)
        with suppress(Refused):
            if game.offers and game.offers[0].kind == "takeback":
                table.do(dice.choice([Accept, Decline])(side, game.offers[0].seq), at)
            elif dice.random() < 0.1:
                table.do(Offer(side, "takeback"), at)
            else:
                table.move(dice.choice(game.position.legal_texts()), at, lag_ms=dice.randrange(600))
        stored = msgspec.json.decode(msgspec.json.encode(table.log), type=list[Event])
        assert replay("game", stored).game == table.game


def test_a_log_in_the_stored_format_still_opens():
    stored = """[
      {"type":"created","at":1,"variant":"morris9","source":"friend","white":"a",
       "time_control":{"initial":60,"increment":1}},
      {"type":"joined","at":2,"side":"black","player":"b"},
      {"type":"moved","at":3,"move":"d6","clock":[60000,60000,null,1000,1000]},
      {"type":"moved","at":4,"move":"d5","clock":[60000,60000,"white",1000,1000]},
      {"type":"offered","at":5,"kind":"draw","side":"white"},
      {"type":"declined","at":6,"kind":"draw","side":"black"},
      {"type":"took_back","at":7,"count":1,
       "position":".../.W./.../....../.../.../... b 8 9 - - 0",
       "clock":[59997,60000,"black",1000,1000]},
      {"type":"time_returned","at":8,"clock":[59997,70000,"black",1000,1000]},
      {"type":"ended","at":9,"winner":"white","reason":"abandoned",
       "clock":[59997,69999,null,1000,1000],"quitter":"black"}
    ]"""
    game = replay("game", msgspec.json.decode(stored, type=list[Event])).game
    assert (game.seq, game.black, game.moves, game.winner) == (8, "b", ("d6",), "white")
    assert (game.clock.white_ms, game.clock.black_ms) == (59_997, 69_999)


@pytest.mark.parametrize("moves", [[], ["d6"]])
def test_resigning_before_both_have_moved_is_unrated_and_counts_as_leaving(moves):
    table = Table(clock=(180, 2), source="seek", rated=True).play(*moves)
    table.do(Resign("white"))
    assert table.result == ("black", "resignation")
    assert (table.game.changes_ratings, table.game.quitter) == (False, "white")


def test_a_takeback_takes_back_the_increments_that_its_moves_earned():
    table = Table(clock=(180, 10)).play("d6", "d2")
    for _ in range(5):
        table.play("a1", "a4")
        agree(table, "white", "takeback")
    assert (table.game.clock.white_ms, table.game.clock.black_ms) == (180_000, 180_000)
    # The first two moves were made before the clocks ran, and earned nothing.
    agree(table, "white", "takeback")
    assert (table.game.clock.white_ms, table.game.clock.black_ms) == (180_000, 180_000)


def test_a_takeback_leaves_a_second_to_a_player_who_has_spent_the_increment():
    table = Table(clock=(5, 10)).play("d6", "d2", "a1", "a4")
    table.do(Offer("white", "takeback"), 12_000)
    table.do(Accept("black", table.game.seq))
    assert (table.game.clock.white_ms, table.game.clock.black_ms) == (1_000, 5_000)
