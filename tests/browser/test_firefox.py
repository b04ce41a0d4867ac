"""The main jobs, in the system's Firefox. Every other browser test runs in Chromium."""

import secrets
from contextlib import closing

import pytest

from tests.browser.table import position_after
from tests.support.games import WHITE_WINS_MORRIS3

pytest.importorskip("marionette_driver", reason="Firefox is tested only on Linux")
from tests.support.firefox import Firefox


@pytest.fixture(scope="module")
def two_browsers(tmp_path_factory):
    with (
        closing(Firefox(tmp_path_factory.mktemp("firefox"))) as one,
        closing(Firefox(tmp_path_factory.mktemp("firefox"))) as other,
    ):
        yield one, other


@pytest.fixture
def pair(two_browsers):
    yield two_browsers
    for visitor in two_browsers:
        visitor.forget_site()


def by_side(pair):
    """The two players of a game that is starting, White first."""
    for player in pair:
        player.find("button", "Abort")
    near = pair[0].find(".table-bottom .player-bar").get_attribute("data-side")
    return pair if near == "white" else pair[::-1]


def test_friends_play_by_link_to_the_end_and_replay_the_game(pair, node):
    host, friend = pair
    host.open(f"{node.url}/?variant=morris3")
    host.click("button", "A friend")
    host.click("button", "Get a link")
    link = host.find("main input[readonly]").get_property("value")
    friend.open(link)
    friend.click("button", "Join the game")
    players = by_side(pair)
    for index, move in enumerate(WHITE_WINS_MORRIS3):
        players[index % 2].shows(position_after("morris3", WHITE_WINS_MORRIS3[:index]))
        players[index % 2].play(move)
    for player in pair:
        player.find("main", "made the first mill")

    friend.open(link.replace("/game/", "/replay/"))
    friend.shows(position_after("morris3", WHITE_WINS_MORRIS3))
    friend.click("[aria-label='Previous move']")
    friend.shows(position_after("morris3", WHITE_WINS_MORRIS3[:-1]))


def test_two_visitors_sign_up_and_find_each_other_by_a_seek(pair, node):
    for visitor in pair:
        visitor.open(f"{node.url}/signin?mode=up")
        visitor.type("input[name=name]", f"Fox{secrets.token_hex(4)}")
        visitor.type("input[name=password]", "a long enough password")
        visitor.click("form button[type=submit]")
        visitor.click("button", "I have")
        visitor.click("button", "10+5")
    white, black = by_side(pair)
    white.play("d6")
    black.play("d2")
    white.shows(position_after("shax", ["d6", "d2"]))


def test_the_computer_answers_a_move(pair, node):
    player, _ = pair
    player.open(node.url)
    player.click("button", "The computer")
    player.click("dialog button", "Easy")
    player.find(".prompt.active")
    player.click(".point.open")
    player.find(".table-bottom .player-bar.to-move", "11 in hand")
