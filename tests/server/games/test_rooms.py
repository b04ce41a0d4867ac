"""Games through a real socket, on one node and across two."""

import asyncio
import itertools
import json

import pytest
from msgspec import Raw
from sqlalchemy import func, insert, select

from jare_engine import VARIANTS
from jare_server.games import deadlines
from jare_server.games.codec import Committed, decode_committed, encode_committed
from jare_server.games.events import Moved
from jare_server.games.queries.log import erase
from jare_server.games.tables import events, games
from jare_server.runtime.database import Unavailable
from jare_server.vocabulary import DAY_MS
from tests.support.games import WHITE_WINS_MORRIS3, Match, Table, event_types
from tests.support.site import running_site
from tests.support.waiting import eventually


async def stored(site, column, game_id):
    async with site.database.read() as connection:
        return await connection.scalar(select(column).where(games.c.id == game_id))


async def test_every_variant_is_played_to_its_end_and_a_watcher_sees_each_event(each_site, clients):
    white, black = await clients.guest(each_site.url), await clients.guest(each_site.url)
    watcher = await clients.anonymous(each_site.url).socket()

    async def play(variant):
        match = await Match.between(white, black, variant, clock=(600, 1))
        first = await watcher.watch(match.id)
        ended = await match.play_out()
        assert await watcher.expect("ended", game=match.id) == ended
        seen = [m for m in watcher.history if m.get("game") == match.id]
        assert [m["seq"] for m in seen] == list(range(first["seq"] + 1, ended["seq"] + 1))
        game = await white.game(match.id)
        assert game["moves"] == [m["move"] for m in seen[:-1]]
        assert (game["status"], game["legal"], game["reason"]) == ("ended", [], ended["reason"])

    await asyncio.gather(*map(play, VARIANTS))


async def test_opening_a_link_takes_no_seat_and_twenty_who_join_get_one(cluster, clients):
    host = await clients.guest(cluster[0].url)
    game_id = (await host.create_game(side="black"))["id"]
    socket = await host.socket()
    await socket.watch(game_id)
    crowd = [await clients.guest(cluster[number % 2].url) for number in range(20)]
    assert (await crowd[0].game(game_id))["white"] is None
    assert (await host.join(game_id))["status"] == "waiting"

    answers = await asyncio.gather(*(c.http.post(f"/api/games/{game_id}/join") for c in crowd))
    (winner,) = (c for c, answer in zip(crowd, answers, strict=True) if answer.is_success)
    assert {a.json()["code"] for a in answers if not a.is_success} == {"game_full"}
    assert (await socket.expect("joined"))["white"]["name"] == winner.name
    assert (await winner.join(game_id))["seq"] == 1


async def test_a_blocked_player_cannot_take_the_seat(site, clients):
    host, pest = await clients.guest(site.url), await clients.guest(site.url)
    await host.call("PUT", f"/api/me/blocks/{pest.id}")
    game_id = (await host.create_game())["id"]
    assert (await pest.http.post(f"/api/games/{game_id}/join")).json()["code"] == "blocked"


async def test_one_move_from_two_nodes_at_once_is_stored_and_shown_once(cluster, clients):
    match = await Match.of_guests(clients, cluster[0].url, cluster[1].url, clock=(60, 30))
    await match.play("d6", "d5")
    second_tab = await match.clients["white"].socket(cluster[1].url)
    await second_tab.watch(match.id)
    tabs = (match.white, second_tab)
    move = {"game": match.id, "seq": match.last["seq"], "move": "a1"}
    await asyncio.gather(*(tab.send("move", **move) for tab in tabs))
    match.last = await match.black.expect("moved", move="a1")
    await match.play("a4")
    for socket in (*tabs, match.black):
        await eventually(lambda s=socket: any(m.get("move") == "a4" for m in s.history))
        assert [m.get("move") for m in socket.history].count("a1") == 1
        assert "error" not in [m["type"] for m in socket.history]
    assert 80_000 < match.last["clock"]["white_ms"] <= 90_000


async def test_a_repeat_gets_a_snapshot_and_any_other_late_move_an_error_first(site, clients):
    match = await Match.of_guests(clients, site.url)
    seq = match.last["seq"]
    await match.play("d6", "d5")
    match.white.history.clear()
    await match.white.send("move", game=match.id, seq=seq, move="d6")
    await match.white.expect("game")
    await match.white.send("move", game=match.id, seq=seq, move="a1", ref="late")
    assert (await match.white.expect("game"))["moves"] == ["d6", "d5"]
    told = [m for m in match.white.history if m["type"] != "moved"]
    assert [m["type"] for m in told] == ["game", "error", "game"]
    assert (told[1]["code"], told[1]["ref"]) == ("stale", "late")


async def test_a_move_sent_right_behind_watch_is_taken_in_order(site, clients):
    player = await clients.guest(site.url)
    game_id = (await player.create_game(opponent="self"))["id"]
    socket = await player.socket()
    await socket.send("watch", game=game_id)
    for seq, move in enumerate(["d6", "d5", "a1"]):
        await socket.send("move", game=game_id, seq=seq, move=move)
    await socket.expect("moved", move="a1")
    assert [m["type"] for m in socket.history] == ["game", "moved", "moved", "moved"]


async def test_nothing_more_is_sent_after_unwatch(site, clients):
    match = await Match.of_guests(clients, site.url)
    await match.black.send("unwatch", game=match.id)
    await match.black.ping()
    await match.play("d6")
    await match.black.ping()
    assert event_types(match.black, match.id) == []


@pytest.mark.parametrize(("who", "code"), [("guest", "not_a_player"), ("nobody", "unauthorized")])
async def test_a_watcher_can_do_nothing_to_a_game(site, clients, who, code):
    match = await Match.of_guests(clients, site.url, clock=(60, 0))
    await match.play("d6")
    await match.white.send("offer", game=match.id, kind="draw")
    seq = (await match.black.expect("offered"))["seq"]
    visitor = await clients.guest(site.url) if who == "guest" else clients.anonymous(site.url)
    socket = await visitor.socket()
    await socket.watch(match.id)
    for kind, fields in {
        "move": {"seq": seq, "move": "d5"},
        "resign": {},
        "abort": {},
        "offer": {"kind": "takeback"},
        "accept": {"seq": seq},
        "decline": {"seq": seq},
        "claim": {"result": "win"},
    }.items():
        await socket.send(kind, game=match.id, ref=kind, **fields)
        assert (await socket.expect("error", ref=kind))["code"] == code
    for path in ("hint", "join"):
        assert not (await visitor.http.post(f"/api/games/{match.id}/{path}")).is_success
    assert (await visitor.game(match.id))["seq"] == seq


async def test_rival_endings_from_two_nodes_give_one_result(cluster, clients):
    white, black = await clients.guest(cluster[0].url), await clients.guest(cluster[1].url)
    endings = {"resign": {}, "accept": {"seq": 6}, "move": {"seq": 5, "move": "a3"}}
    for first, second in itertools.product(endings, repeat=2):
        match = await Match.between(white, black, "morris3", clock=(60, 0))
        await match.play(*WHITE_WINS_MORRIS3[:-1])
        await match.black.send("offer", game=match.id, kind="draw")
        await match.white.expect("offered", seq=6)
        other_tab = await white.socket(cluster[1].url)
        await asyncio.gather(
            match.white.send(first, game=match.id, **endings[first]),
            other_tab.send(second, game=match.id, **endings[second]),
        )
        told = [await socket.expect("ended") for socket in (match.white, match.black)]
        game = await black.game(match.id)
        assert {(t["seq"], t["winner"], t["reason"]) for t in [*told, game]} == {
            (game["seq"], game["winner"], game["reason"])
        }


async def test_a_watched_flag_falls_by_itself(site, clients):
    match = await Match.of_guests(clients, site.url, clock=(1, 0))
    await match.play("d6", "d5")
    ended = await match.black.expect("ended")
    assert (ended["winner"], ended["reason"], ended["clock"]["white_ms"]) == ("black", "timeout", 0)


async def test_games_that_nobody_watches_are_ended_by_the_sweeper(each_site):
    now = each_site.heartbeat.now()
    tables = {
        "timeout": Table(id="a", clock=(60, 0), at=now - 62_000).play("d6", "d5"),
        "aborted": Table(id="b", clock=(60, 0), at=now - 31_000, source="seek").play("d6"),
        "idle": Table(id="c", at=now - 30 * DAY_MS).play("d6", "d5"),
    }
    thinking = Table(id="d", clock=(600, 0), at=now - 500_000).play("d6", "d5")
    await thinking.store(each_site.database)
    for reason, table in tables.items():
        game_id = await table.store(each_site.database)
        assert await eventually(lambda g=game_id: stored(each_site, games.c.reason, g)) == reason
    assert await stored(each_site, games.c.status, "d") == "playing"


async def test_the_last_event_arrives_though_the_bus_lost_it(cluster, clients, monkeypatch):
    match = await Match.of_guests(clients, cluster[0].url, cluster[1].url)
    await match.play("d6", "d5")
    monkeypatch.setattr(cluster[0].bus, "publish", lambda *_: None)
    await match.play("a1")
    await match.black.expect("moved", move="a1", timeout_s=5)


@pytest.mark.parametrize(("age_ms", "passed_on"), [(-60_000, True), (60_000, False)])
async def test_another_nodes_message_is_passed_on_only_while_its_clocks_are_fresh(
    limits, sqlite_url, start_site, clients, age_ms, passed_on
):
    limits.games.head_check_s = 3600
    site = await start_site(sqlite_url)
    match = await Match.of_guests(clients, site.url)
    (room,) = site.rooms.watched
    await eventually(lambda: not room.holders)
    moved = Moved(site.heartbeat.now() - age_ms, "d6")
    theirs = {"type": "moved", "game": match.id, "move": "d6", "theirs": True}
    news = Committed(room.game.seq + 1, [moved], room.game.at, Raw(json.dumps(theirs)))
    assert room.hear_at_once(decode_committed(encode_committed(news)))
    assert ("theirs" in await match.black.expect("moved", move="d6")) == passed_on
    assert room.game.moves == ("d6",)


async def test_a_gap_in_the_news_is_filled_from_the_log(cluster, clients, monkeypatch):
    player = await clients.guest(cluster[0].url)
    game_id = (await player.create_game(opponent="self"))["id"]
    match = await Match.watching(game_id, player, player)
    watcher = await clients.anonymous(cluster[1].url).socket()
    await watcher.watch(game_id)
    with monkeypatch.context() as patch:
        patch.setattr(cluster[0].bus, "publish", lambda *_: None)
        await match.play("d6", "d5")
    await match.play("a1")
    await watcher.expect("moved", move="a1")
    assert [m["seq"] for m in watcher.history] == [0, 1, 2, 3]


async def test_a_pong_tells_a_client_that_missed_the_last_event(site, clients):
    match = await Match.of_guests(clients, site.url)
    moved = await match.play("d6")
    await match.black.send("ping")
    assert (await match.black.expect("pong"))["heads"] == {match.id: moved["seq"]}


async def test_pongs_repeat_on_request_with_the_latest_heads(sqlite_url, clients, limits):
    limits.web.repeat_after_s = 0.1
    async with running_site(sqlite_url, limits) as site:
        match = await Match.of_guests(clients, site.url)
        await match.black.send("ping", repeat=True)
        await match.black.expect("pong")
        moved = await match.play("d6")
        await match.black.expect("pong", heads={match.id: moved["seq"]})

        # White's pongs are the measure of time in which Black, who has stopped them, gets none.
        await match.black.send("ping")
        await match.black.watch(match.id)
        heard = len(match.black.history)
        await match.white.send("ping", repeat=True)
        for _ in range(4):
            await match.white.expect("pong")
        await match.black.watch(match.id)
        assert "pong" not in [message["type"] for message in match.black.history[heard:]]


def as_future(append):
    return lambda entry: asyncio.create_task(append(entry))


@pytest.mark.parametrize("committed", [False, True])
async def test_a_commit_of_unknown_outcome_is_played_once(site, clients, monkeypatch, committed):
    match = await Match.of_guests(clients, site.url)
    append = site.games.writer.append

    async def lose_the_answer(entry):
        monkeypatch.undo()
        if committed:
            await append(entry)
        raise Unavailable

    monkeypatch.setattr(site.games.writer, "append", as_future(lose_the_answer))
    await match.play("d6", "d5")
    await match.white.expect("moved", move="d5")
    assert [m["type"] for m in match.white.history] == ["game", "moved", "moved"]


async def test_a_game_that_is_lost_while_it_loads_is_not_shown_with_empty_seats(site, clients):
    await Table("shax", rated=True).store(site.database)
    async with site.database.read() as connection:
        game_id = await connection.scalar(select(games.c.id))
    read_seats = site.games.room_services.seats.get

    async def lose_the_game_first(seating):
        async with site.database.write() as connection:
            await erase(connection, [game_id])
        return await read_seats(seating)

    site.games.room_services.seats.get = lose_the_game_first
    assert (await clients.anonymous(site.url).http.get(f"/api/games/{game_id}")).status_code == 404


async def test_nobody_is_told_of_a_move_before_it_is_committed(site, clients, monkeypatch):
    match = await Match.of_guests(clients, site.url)
    append, asked, allowed = site.games.writer.append, asyncio.Event(), asyncio.Event()

    async def hold(entry):
        asked.set()
        await allowed.wait()
        return await append(entry)

    monkeypatch.setattr(site.games.writer, "append", as_future(hold))
    await match.white.send("move", game=match.id, seq=match.last["seq"], move="d6")
    await asked.wait()
    for socket in (match.white, match.black):
        await socket.ping()
        assert event_types(socket, match.id) == []
    await match.white.drop()
    allowed.set()
    await match.black.expect("moved", move="d6")


async def test_a_move_does_not_overtake_its_sockets_earlier_request(site, clients):
    match = await Match.of_guests(clients, site.url)
    await match.play("d6", "d5")
    (room,) = site.rooms.watched
    (white,) = room.watchers.at_board[room.game.white]
    seq = room.game.seq
    # As when both come in one packet, so that no task can start between them.
    for request in ({"type": "offer", "kind": "draw"}, {"type": "move", "seq": seq, "move": "a1"}):
        white.receive(json.dumps(request | {"game": match.id}).encode())
    await match.black.expect("moved", move="a1")
    assert event_types(match.black, match.id)[-2:] == ["offered", "moved"]


async def test_a_draining_node_first_answers_the_move_that_it_has_taken(site, clients, monkeypatch):
    match = await Match.of_guests(clients, site.url)
    append, asked, allowed = site.games.writer.append, asyncio.Event(), asyncio.Event()

    async def hold(entry):
        asked.set()
        await allowed.wait()
        return await append(entry)

    monkeypatch.setattr(site.games.writer, "append", as_future(hold))
    await match.white.send("move", game=match.id, seq=match.last["seq"], move="d6")
    await asked.wait()
    allowed.set()
    await site.drain()
    await match.black.expect("moved", move="d6")


async def test_a_flood_of_refusals_shares_its_reads_of_the_log(site, clients, monkeypatch):
    match = await Match.of_guests(clients, site.url)
    (room,) = site.rooms.watched
    read, reads = room.catch_up, []
    monkeypatch.setattr(room, "catch_up", lambda: reads.append(1) or read())
    async with room.lock:
        for number in range(100):
            await match.white.send("accept", game=match.id, seq=1, ref=number)
        await match.white.ping()
    await match.white.expect("error", ref=99)
    assert len(reads) == 1


async def test_a_watcher_ahead_in_the_queue_does_not_flag_a_move_that_came_in_time(site, clients):
    match = await Match.of_guests(clients, site.url, clock=(1, 0))
    await match.play("d6", "d5")
    (room,) = site.rooms.watched
    async with room.lock:
        await match.white.send("watch", game=match.id)
        await match.white.send("move", game=match.id, seq=match.last["seq"], move="a1")
        await eventually(lambda: site.heartbeat.now() > deadlines.deadline(room.game, ()))
    await match.black.expect("moved", move="a1")


async def test_a_game_from_a_later_release_sends_its_sockets_elsewhere(site, clients):
    match = await Match.of_guests(clients, site.url)
    async with site.database.write() as connection:
        row = {"game_id": match.id, "seq": 2, "data": '{"type":"teleported","at":1}'}
        await connection.execute(insert(events), row)
    await match.white.send("move", game=match.id, seq=1, move="d6")
    assert await match.black.closed() == 1012
    async with site.database.read() as connection:
        assert await connection.scalar(select(func.max(events.c.seq))) == 2


async def test_a_game_starts_from_a_position_unless_it_is_impossible_or_over(site, clients):
    player, position = await clients.guest(site.url), "WW./BB./... w 1 1 - - 0"
    game = await player.create_game("morris3", "self", position=position)
    assert (game["start_position"], game["rated"]) == (position, False)
    for text, code in [
        ("WWW/WB./... w 0 0 - - 0", "bad_notation"),
        ("WWW/BB./... b 0 1 - - 0", "game_over"),
    ]:
        body = {"variant": "morris3", "opponent": "self", "position": text}
        assert (await player.http.post("/api/games", json=body)).json()["code"] == code
