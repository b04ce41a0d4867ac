"""Past each limit comes a quick, clear refusal, and other games go on."""

import asyncio
import socket
from contextlib import suppress

import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus

from jare_server import listener
from jare_server.runtime.limiter import Rate
from jare_server.web import http_protocol, hub
from tests.support.games import Match
from tests.support.lobby import http_refusal, paired, refusal, seeker
from tests.support.site import running_site
from tests.support.waiting import eventually

NO_REFILL = 0.001


@pytest.fixture
async def site(sqlite_url, limits):
    async with running_site(sqlite_url, limits, no_rate_limits=False) as node:
        yield node


async def new_game(player):
    return await player.http.post("/api/games", json={"variant": "shax", "opponent": "friend"})


async def test_a_flood_is_refused_and_then_closed_while_others_play(site, clients):
    match, flooder = await Match.of_guests(clients, site.url), clients.anonymous(site.url)
    flood = await flooder.socket()
    with suppress(ConnectionClosed):
        for _ in range(2_000):
            await flood.send("ping")
    await match.play("d6", "d5")
    assert await flood.closed() == hub.FLOODING
    assert (await flood.expect("error", code="rate_limited"))["retry_after_ms"] > 0
    assert [m["type"] for m in flood.history[:200]] == ["pong"] * 200


async def test_a_huge_frame_closes_only_its_own_socket(site, clients):
    match = await Match.of_guests(clients, site.url)
    with suppress(ConnectionClosed):
        await match.black.connection.send("x" * (listener.MAX_FRAME_BYTES + 1))
    await match.black.closed()
    await match.play("d6")


@pytest.mark.parametrize("limit", ["sockets_per_player", "sockets_per_address"])
async def test_sockets_are_limited_until_one_closes(site, clients, limit, limits):
    setattr(limits.web, limit, 2)
    player = await clients.guest(site.url)
    first, _ = await player.socket(), await player.socket()
    with pytest.raises(InvalidStatus, match="429"):
        await player.socket()
    await first.close()
    await eventually(lambda: len(site.hub.clients) == 1)
    await player.socket()


async def test_open_games_are_limited_until_one_ends(site, clients, limits):
    limits.games.open_per_player = 1
    player, other = await clients.guest(site.url), await clients.guest(site.url)
    game_id = (await new_game(player)).json()["id"]
    refused = await new_game(player)
    assert (refused.status_code, refused.json()["message"]) == (429, "The limit is 1 open games.")
    invitation = (await new_game(other)).json()["id"]
    assert (await player.http.post(f"/api/games/{invitation}/join")).status_code == 429
    own = await player.socket()
    await own.watch(game_id)
    await own.send("abort", game=game_id)
    await own.expect("ended")
    assert (await new_game(player)).is_success


async def test_open_games_from_an_address_are_limited_however_they_began(
    sqlite_url, start_site, clients, limits
):
    limits.games.open_per_address = 3
    limits.games.open_always_allowed = 1
    limits.games.open_recount_s = 0.02
    site = await start_site(sqlite_url, no_rate_limits=False)
    host, seeking = await clients.account(site.url, "Ayaan"), await clients.guest(site.url)
    elsewhere = await clients.guest(site.url, headers={"X-Forwarded-For": "192.0.2.7"})
    invitation = await host.create_game()
    challenge = await elsewhere.post("/api/challenges", to="Ayaan", variant="shax")
    await host.post(f"/api/challenges/{challenge['id']}/accept")
    socket, _ = await seeker(seeking)
    await seeker(elsewhere)
    await paired(socket)

    await host.post(f"/api/challenges/{challenge['id']}/accept")  # A repeat is no new game.
    refused = await new_game(seeking)
    assert refused.json()["message"] == "The limit is 3 open games for an address."
    assert (await refusal(socket, "seek", variants=["shax"]))["code"] == "too_many_games"
    terms = {"to": "Ayaan", "variant": "shax"}
    assert await http_refusal(seeking, "POST", "/api/challenges", **terms) == "too_many_games"
    assert (await new_game(elsewhere)).is_success
    await (await host.socket()).send("abort", game=invitation["id"])

    async def has_room():
        return (await new_game(seeking)).is_success

    limits.games.new_games_per_player = Rate("tries", 10_000, NO_REFILL)
    await eventually(has_room)
    assert not await has_room()
    assert (await new_game(await clients.guest(site.url))).is_success


@pytest.mark.parametrize(
    ("feature", "rate"), [("games", "new_games_per_address"), ("web", "requests")]
)
async def test_one_address_does_not_use_up_anothers_limit(site, clients, feature, rate, limits):
    town = [
        await clients.guest(site.url, headers={"X-Forwarded-For": f"2001:db8::{n}"}) for n in (1, 2)
    ]
    elsewhere = await clients.guest(site.url, headers={"X-Forwarded-For": "192.0.2.7"})
    setattr(getattr(limits, feature), rate, Rate("tries", 1, NO_REFILL))
    assert (await new_game(town[0])).is_success
    refused = await new_game(town[1])
    assert (refused.status_code, refused.json()["code"]) == (429, "rate_limited")
    assert int(refused.headers["retry-after"]) > 0
    assert (await new_game(elsewhere)).is_success


async def test_watched_games_are_limited(site, clients, limits):
    limits.games.max_watched = 1
    match = await Match.of_guests(clients, site.url)
    await match.white.send("watch", game="another")
    await match.white.expect("error", code="too_many_watched")


async def test_a_spectator_who_never_reads_is_dropped_but_a_long_catch_up_is_not(site, clients):
    match = await Match.of_guests(clients, site.url)
    stalled = await clients.anonymous(site.url).socket()
    await stalled.watch(match.id)
    transport = stalled.connection.transport
    transport.pause_reading()
    transport.get_extra_info("socket").setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4_096)
    (served,) = (client for client in site.hub.clients if client.player is None)
    event = b'{"type":"filler","text":"' + b"x" * 600 + b'"}'

    for _ in range(300):
        served.send(event)
    await match.play("d6")
    assert served in site.hub.clients

    for _ in range(40_000):
        served.send(event)
    await match.play("d5", "a1")
    await eventually(lambda: served not in site.hub.clients)
    transport.abort()


async def test_a_peer_that_answers_no_ping_is_dropped(sqlite_url, clients, limits):
    limits.web.ping_interval_s = 0.05
    limits.web.ping_timeout_s = 0.5
    async with running_site(sqlite_url, limits) as site:
        silent = await clients.anonymous(site.url).socket()
        silent.connection.transport.pause_reading()
        await eventually(lambda: not site.hub.clients)
        silent.connection.transport.abort()


async def test_the_lag_that_the_server_measures_is_refunded(site, clients):
    match = await Match.of_guests(clients, site.url, clock=(60, 0))
    await match.play("d6")
    (served,) = site.hub.players[match.clients["white"].id]
    await eventually(lambda: served._wire.last_ping_rtt > 0)
    served._wire.last_ping_rtt = 1.0
    began = site.heartbeat.now()
    await match.play("d5")
    answered = site.heartbeat.now()
    await eventually(lambda: site.heartbeat.now() > answered + 300)
    moved = await match.play("a1")
    waited_ms = site.heartbeat.now() - began
    assert moved["clock"]["white_ms"] >= 60_000 - max(0, waited_ms - 900)


@pytest.mark.parametrize(
    "sent",
    [b"", b"GET / HTTP/1.1\r\nX: ", b"GET / HTTP/1.1\r\nX: " + b"x" * 70_000],
    ids=["nothing", "slow", "long"],
)
async def test_headers_that_never_end_lose_the_connection(sqlite_url, start_site, sent, limits):
    if len(sent) < http_protocol.MAX_HEADER_BYTES:
        limits.web.header_timeout_s = 0.1
    site = await start_site(sqlite_url)
    reader, writer = await asyncio.open_connection(*site.url.removeprefix("http://").split(":"))
    writer.write(sent)
    with suppress(ConnectionResetError):
        assert await asyncio.wait_for(reader.read(), 10) == b""
    writer.close()


async def test_endless_trailers_lose_the_connection(site):
    reader, writer = await asyncio.open_connection(*site.url.removeprefix("http://").split(":"))
    writer.write(
        b"POST /api/sessions HTTP/1.1\r\nTransfer-Encoding: chunked\r\n\r\n1\r\n{\r\n0\r\n"
    )
    writer.write(b"X: trailer\r\n" * 10_000)
    with suppress(ConnectionResetError):
        assert await asyncio.wait_for(reader.read(), 10) == b""
    writer.close()


async def test_watching_counts_against_the_address(site, clients, limits):
    match = await Match.of_guests(clients, site.url)
    limits.web.requests = Rate("requests", 1, NO_REFILL)
    await match.white.watch(match.id)
    await match.black.send("watch", game=match.id)
    await match.black.expect("error", code="rate_limited")
    await match.play("d6", "d5")
