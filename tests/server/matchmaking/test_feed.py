import asyncio

from jare_server.matchmaking.feed import PLAYERS_SHOWN, SEEKS_SHOWN
from tests.support.lobby import BLITZ, friends_game, lobby_where, received, seek, seeker


async def test_the_lobby_shows_public_games_and_a_capped_list_of_seeks(each_site, clients):
    players = await asyncio.gather(*(clients.guest(each_site.url) for _ in range(22)))
    seekers = await asyncio.gather(*(seeker(p, time_control=BLITZ, side="white") for p in players))
    public = await friends_game(*players[:2])
    private = [(await players[0].create_game("shax", kind))["id"] for kind in ("friend", "self")]
    for game_id in (*private, public):
        await seekers[0][0].watch(game_id)
    visitor = await clients.anonymous(each_site.url).socket()
    await visitor.send("watch_lobby")
    lobby = await visitor.expect("lobby")
    assert (lobby["online"], lobby["playing"], lobby["seeking"]) == (23, 1, 22)
    assert (len(lobby["seeks"]), len(lobby["players"])) == (SEEKS_SHOWN, PLAYERS_SHOWN)
    assert lobby["pools"] == [
        {"variant": "shax", "time_control": BLITZ, "rated": False, "waiting": 22}
    ]
    assert [game["id"] for game in lobby["games"]] == [lobby["featured"]] == [public]
    await seekers[0][0].close()
    await lobby_where(visitor, lambda lobby: (lobby["seeking"], lobby["games"]) == (21, []))


async def test_a_watcher_is_sent_only_what_has_changed(site, clients):
    ayaan, bile = await clients.guest(site.url), await clients.guest(site.url)
    (_, kept), (socket, old) = await seeker(ayaan, "morris3"), await seeker(bile)
    early, late = await ayaan.socket(), await ayaan.socket()
    await early.send("watch_lobby")
    await early.expect("lobby", seeking=2)
    new = await seek(socket, "morris9")
    await lobby_where(early, lambda lobby: lobby["seeks"] == [kept, new])

    changes = received(early, "lobby_changed")
    assert [id for change in changes for id in change.get("seeks_gone", [])] == [old["id"]]
    assert [s for change in changes for s in change.get("seeks_new", [])] == [new]
    assert not any(change.keys() & {"players", "pools", "games"} for change in changes)
    await late.send("watch_lobby")
    whole = await lobby_where(late, lambda lobby: lobby["seeking"] == 2)
    await lobby_where(early, lambda lobby: lobby == whole)
