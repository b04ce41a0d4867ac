import pytest

from tests.support.lobby import follower, friends_game, received, seeker, state_has, state_of
from tests.support.site import acquainted
from tests.support.waiting import eventually


@pytest.fixture(autouse=True)
def quick_checks(limits):
    limits.state.games_check_s = 0.05


async def my_turn(socket, game):
    await eventually(lambda: state_of(socket)["games"][game]["your_turn"])


async def test_the_state_follows_a_seek_a_challenge_and_its_game(site, clients):
    await walk_through_a_game(clients, here=site.url, there=site.url)


async def test_the_state_follows_another_node_with_redis_down(
    postgres_url, private_redis, start_site, clients
):
    nodes = [await start_site(postgres_url, redis_url=private_redis.url) for _ in range(2)]
    await acquainted(*nodes)
    private_redis.kill()
    await walk_through_a_game(clients, here=nodes[0].url, there=nodes[1].url)


async def walk_through_a_game(clients, *, here, there):
    ayaan, idil = await clients.account(there, "Ayaan"), await clients.guest(there)
    own = await follower(ayaan, here)
    seeking, seek = await seeker(ayaan)
    challenge = await idil.post("/api/challenges", to="Ayaan", variant="shax", side="white")
    await state_has(own, seeks=[seek["id"]], challenges=[challenge["id"]], games=[])

    await own.send("cancel_seek", seek=seek["id"])
    await seeking.expect("seeking", seek=None)
    game = (await ayaan.post(f"/api/challenges/{challenge['id']}/accept"))["id"]
    await state_has(own, seeks=[], challenges=[], games=[game])
    shown = state_of(own)["games"][game]
    assert (shown["opponent"]["id"], shown["your_turn"]) == (idil.id, False)

    theirs = await idil.socket()
    await theirs.move(game, (await theirs.watch(game))["seq"], "d6")
    await my_turn(own, game)
    await theirs.send("abort", game=game)
    await state_has(own, games=[])


async def test_a_socket_is_sent_only_what_it_lacks(site, clients):
    player = await clients.guest(site.url)
    games = [(await player.create_game())["id"] for _ in range(12)]
    first = await follower(player)
    await state_has(first, games=games)
    await (await clients.guest(site.url)).join(games[7])
    change = await first.expect("state")
    assert [(game["id"], game["status"]) for game in change["games"]] == [(games[7], "playing")]

    again = await player.socket()
    await again.send("watch_state", version=change["version"])
    assert await again.expect("state") == {"type": "state", "version": change["version"]}


async def test_moves_are_left_out_while_the_player_is_at_the_board(site, clients):
    white, black = await clients.guest(site.url), await clients.guest(site.url)
    game = await friends_game(white, black)
    sockets = [await follower(white), await follower(black)]
    for socket in sockets:
        await socket.watch(game)
    for seq, move in enumerate(["d6", "d2", "a1"], 1):
        await sockets[(seq - 1) % 2].move(game, seq, move)
    # Reads are served in order, so any that the moves caused would have come before this one.
    await follower(await clients.guest(site.url))
    assert [len(received(socket, "state")) for socket in sockets] == [1, 1]
    await sockets[1].send("unwatch", game=game)
    await my_turn(sockets[1], game)


async def test_a_socket_that_does_not_ask_is_sent_no_state(site, clients):
    player = await clients.guest(site.url)
    plain, own = await player.socket(), await follower(player)
    await state_has(own, games=[(await player.create_game())["id"]])
    await plain.ping()
    assert [message["type"] for message in plain.history] == ["pong"]
