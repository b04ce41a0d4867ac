import asyncio

from jare_server.matchmaking.pairing import UNRATED, Seek
from jare_server.matchmaking.queries import seeks
from tests.support.lobby import decide, lobby_where, paired, received, refusal, seeker
from tests.support.site import acquainted
from tests.support.waiting import eventually


async def test_one_player_on_two_nodes_counts_once_and_gets_one_game(cluster, clients):
    one, two = cluster
    ayaan = await clients.guest(one.url)
    twins = await asyncio.gather(seeker(ayaan), seeker(clients.same_player(ayaan, two.url)))
    visitor = await clients.anonymous(two.url).socket()
    await visitor.send("watch_lobby")
    others = [await clients.guest(node.url) for node in cluster]
    await others[0].socket()
    await lobby_where(visitor, lambda lobby: (lobby["online"], len(lobby["seeks"])) == (3, 1))
    rival, _ = await seeker(others[1])
    game = await ayaan.game(await paired(rival))
    assert {game["white"]["id"], game["black"]["id"]} == {ayaan.id, others[1].id}
    await eventually(lambda: all(len(socket.history) == 2 for socket, _ in twins))
    assert sorted(socket.history[1]["type"] for socket, _ in twins) == ["paired", "seeking"]


async def test_crowds_on_two_nodes_get_one_game_each(cluster, clients, limits):
    limits.matchmaking.seeks_on_the_loop = 2
    players = await asyncio.gather(*(clients.guest(node.url) for node in cluster * 10))
    sockets = [socket for socket, _ in await asyncio.gather(*map(seeker, players))]
    games = [await paired(socket) for socket in sockets]
    assert all(games.count(game) == 2 for game in games)

    for socket in sockets:
        socket.history.clear()
    _, offered = await seeker(await clients.guest(cluster[0].url))
    await asyncio.gather(*(socket.send("accept_seek", seek=offered["id"]) for socket in sockets))
    await eventually(lambda: all(socket.history for socket in sockets))
    assert sum(len(received(socket, "paired")) for socket in sockets) == 1


async def test_pairing_chat_and_rematch_arrive_once_with_no_redis(
    postgres_url, start_site, clients
):
    nodes = [await start_site(postgres_url) for _ in range(2)]
    await acquainted(*nodes)
    ayaan, bile = [await clients.guest(node.url) for node in nodes]
    sockets = [(await seeker(player))[0] for player in (ayaan, bile)]
    first = await paired(*sockets)
    await sockets[0].send("say", game=first, text="nabad")
    await sockets[1].expect("said")
    await decide(first, winner=ayaan, loser=bile)
    await asyncio.gather(*(player.post(f"/api/games/{first}/rematch") for player in (ayaan, bile)))
    second = await paired(*sockets)
    for socket in sockets:
        assert [message["game"] for message in received(socket, "paired")] == [first, second]
        assert len(received(socket, "said")) == 1


async def test_a_dead_nodes_seek_is_neither_shown_nor_played(each_site, clients):
    gone, ayaan, bile = [await clients.guest(each_site.url) for _ in range(3)]
    async with each_site.database.write() as connection:
        await seeks.post(connection, [Seek("orphan", gone.id, 0, {"shax": UNRATED})], "dead")
    first, own = await seeker(ayaan)
    await first.send("watch_lobby")
    assert [seek["id"] for seek in (await first.expect("lobby"))["seeks"]] == [own["id"]]
    assert (await refusal(first, "accept_seek", seek="orphan"))["code"] == "seek_gone"
    await paired(first, (await seeker(bile))[0])
