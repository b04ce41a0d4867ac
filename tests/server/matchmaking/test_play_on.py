"""Going on under the traditional rules from a Shax game that was drawn with no jare."""

import pytest

from jare_engine import Position
from jare_server.errors import Refused
from jare_server.matchmaking.play_on import traditional_position
from tests.support.games import Table
from tests.support.lobby import http_refusal

LAST_PIECE = "BWB/BWW/WBW/WWBBBW/WBB/WWB/WB. b 0 1 - - 0"
BLACK_REMOVES = "BWB/BWW/WBW/WWBBBW/WBB/WWB/WBB b 0 0 r1 - 0"


async def drawn(white, black):
    terms = {"variant": "shax", "opponent": "friend", "side": "white", "position": LAST_PIECE}
    game = await black.join((await white.post("/api/games", **terms))["id"])
    await black.post(f"/api/games/{game['id']}/moves", seq=game["seq"], move="g1")
    return f"/api/games/{game['id']}"


async def resign(player, game_id):
    socket = await player.socket()
    await socket.watch(game_id)
    await socket.send("resign", game=game_id)
    await socket.expect("ended")


async def test_two_players_agree_to_play_on_from_the_same_seats(each_site, clients):
    white, black = await clients.guest(each_site.url), await clients.guest(each_site.url)
    first = await white.post(
        "/api/games", variant="shax", opponent="friend", side="black", position=LAST_PIECE
    )
    await black.join(first["id"])
    await resign(black, first["id"])
    path = f"/api/games/{first['id']}"
    assert await http_refusal(white, "POST", f"{path}/play-on") == "not_eligible"
    await white.post(f"{path}/rematch")
    path = f"/api/games/{(await black.post(f'{path}/rematch'))['game']}"
    await black.post(f"{path}/moves", seq=0, move="g1")

    offer = await white.post(f"{path}/play-on")
    assert (offer["status"], offer["position"]) == ("open", BLACK_REMOVES)
    game = await black.game((await black.post(f"{path}/play-on"))["game"])
    assert (game["variant"], game["position"]) == ("shax-traditional", BLACK_REMOVES)
    assert (game["white"]["id"], game["rated"]) == (white.id, False)
    series = await white.get(f"/api/games/{game['id']}/series")
    assert (series["white"], series["black"]) == (1.5, 0.5)

    await resign(black, game["id"])
    offer = await white.post(f"/api/games/{game['id']}/rematch")
    rematch = await black.post(f"/api/challenges/{offer['id']}/accept")
    assert rematch["position"] == str(Position.start("shax-traditional"))


async def test_asking_for_a_rematch_does_not_agree_to_play_on(site, clients):
    white, black = await clients.guest(site.url), await clients.guest(site.url)
    path = await drawn(white, black)
    await white.post(f"{path}/play-on")
    counter = await black.post(f"{path}/rematch")
    assert (counter["status"], counter["variant"], counter["position"]) == ("open", "shax", None)
    assert await white.get("/api/challenges") == {"challenges": [counter]}


def test_a_rated_draw_cannot_be_played_on():
    with pytest.raises(Refused, match="casual"):
        traditional_position(Table("shax", position=LAST_PIECE, rated=True).play("g1").game)
