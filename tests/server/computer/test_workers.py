"""A node with no worker, or with none that is ready yet."""

from tests.support.games import Match
from tests.support.lobby import BLITZ
from tests.support.waiting import eventually


async def test_a_node_with_no_workers_refuses_a_game_against_the_computer(site, clients):
    player = await clients.guest(site.url)
    refused = await player.http.post("/api/games", json={"variant": "shax", "opponent": "computer"})
    assert (refused.status_code, refused.json()["message"]) == (503, "This server has no computer.")
    assert (await player.get("/api/me/games"))["games"] == []


async def test_no_clock_is_shown_running_while_the_search_first_compiles(site, clients):
    player = await clients.guest(site.url)
    # The node has started its workers by now, so this one is never ready.
    site.workers.count = 1
    game = await player.create_game("shax", "computer", side="white", time_control=BLITZ)
    moved = await (await Match.watching(game["id"], player, player)).play("d6")
    await eventually(lambda: site.workers.waiting)
    full = {"white_ms": 180_000, "black_ms": 180_000, "running": None}
    assert moved["clock"] == (await player.game(game["id"]))["clock"] == full
