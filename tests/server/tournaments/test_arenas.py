"""Arenas on real nodes."""

import asyncio
import random
from itertools import pairwise

from sqlalchemy import select

from jare_server.games.tables import games
from tests.support.games import with_timings
from tests.support.lobby import BLITZ, friends_game, http_refusal, mark, paired, received
from tests.support.site import running_site
from tests.support.tournaments import (
    arena_scores,
    arena_terms,
    organise,
    play_out,
    reschedule,
    scores_in,
    shown_when,
)
from tests.support.waiting import eventually


async def arena_of(site, clients, count, **terms):
    organiser = await clients.account(site.url, "Ayaan")
    players = [await clients.guest(site.url) for _ in range(count)]
    return await organise(organiser, arena_terms(**terms), *players), players, organiser


async def waits_because(player, path, reason):
    return await shown_when(player, path, lambda shown: shown["me"]["waiting"] == reason)


async def test_wins_score_two_then_four_and_a_game_unfinished_at_the_end_does_not_count(
    each_site, clients
):
    path, players, _ = await arena_of(each_site, clients, 2)
    winner, loser = players
    sockets = [await player.socket() for player in players]
    whites = []
    for _ in range(3):
        game = await winner.game(await paired(*sockets))
        assert (game["tournament"], game["source"]) == (path.rpartition("/")[2], "tournament")
        whites.append(game["white"]["id"])
        await play_out(game["id"], players, winner)
    assert whites[0] != whites[1] != whites[2]
    late = await paired(*sockets)
    assert (await winner.get(path))["top_game"] == late

    await reschedule(each_site, path, ends_at=each_site.heartbeat.now() - 1)
    await play_out(late, players, loser)
    final = await shown_when(winner, path, lambda shown: shown["status"] == "finished")
    assert [(s["rank"], s["player"]["id"], s["score"], s["games"]) for s in final["standings"]] == [
        (1, winner.id, 8, 3),
        (2, loser.id, 0, 3),
    ]
    assert final["me"]["standing"]["recent"] == [2, 2, 4]
    records = (await winner.http.get(f"{path}/pgn")).text
    assert records.count('[Event "Friday arena"]') == 3
    newcomer = await clients.guest(each_site.url)
    assert await http_refusal(newcomer, "POST", f"{path}/join") == "too_late"


async def test_two_nodes_pair_nobody_twice_and_standings_equal_the_games(cluster, clients):
    path, first_players, _ = await arena_of(cluster[0], clients, 7)
    players = [clients.same_player(p, cluster[n % 2].url) for n, p in enumerate(first_players)]
    rng = random.Random(1)

    async def play(player):
        socket = await player.socket()
        while True:
            game_id = (await socket.expect("paired", timeout_s=120))["game"]
            if (await player.game(game_id))["white"]["id"] == player.id or rng.random() < 0.8:
                await socket.send(rng.choice(["resign", "offer"]), game=game_id, kind="draw")
            if rng.random() < 0.5:
                await socket.send("offer", game=game_id, kind="draw")
            await asyncio.sleep(0.05)
            await socket.send("resign", game=game_id)

    playing = [asyncio.create_task(play(player)) for player in players]
    try:
        await shown_when(players[0], path, lambda t: all(s["games"] > 4 for s in t["standings"]))
        await reschedule(cluster[0], path, ends_at=cluster[0].heartbeat.now())
        final = await shown_when(players[1], path, lambda shown: shown["status"] == "finished")
    finally:
        for task in playing:
            task.cancel()
        await asyncio.wait(playing)

    async with cluster[0].database.read() as connection:
        rows = (await connection.execute(select(games).order_by(games.c.created_at))).all()
    for player in players:
        own = [row for row in rows if player.id in (row.white_id, row.black_id)]
        assert all(earlier.ended_at <= later.created_at for earlier, later in pairwise(own))
    played = [await players[0].game(row.id) for row in rows]
    derived = arena_scores(played, final["ends_at"], {row.id: row.ended_at for row in rows})
    assert scores_in(final) == dict(derived)


async def test_a_result_is_scored_once_though_every_node_stopped(sqlite_url, limits, clients):
    limits.tournaments.rest_ms = 3_600_000
    async with running_site(sqlite_url, limits) as site:
        path, players, _ = await arena_of(site, clients, 2)
        game_id = await paired(*[await player.socket() for player in players])
    for round in range(2):
        async with running_site(sqlite_url, limits) as site:
            players = [clients.same_player(player, site.url) for player in players]
            if not round:
                await play_out(game_id, players, players[0])
            shown = await waits_because(players[0], path, "away")
            assert scores_in(shown) == {players[0].id: 2, players[1].id: 0}


async def test_one_who_does_not_start_is_paused_and_can_come_back(site, limits, clients):
    limits.games.policy_of = with_timings(first_move_ms=200)
    path, players, _ = await arena_of(site, clients, 2)
    sockets = [await player.socket() for player in players]
    game = await players[0].game(await paired(*sockets))
    absent, other = sorted(players, key=lambda player: player.id != game["white"]["id"])

    assert (await waits_because(absent, path, "missed"))["me"]["status"] == "paused"
    assert set(scores_in(await waits_because(other, path, "alone")).values()) == {0}
    assert (await absent.post(f"{path}/join"))["me"]["status"] == "active"
    assert await paired(*sockets) != game["id"]


async def test_the_absent_the_paused_the_blocked_and_the_busy_are_not_paired(site, clients):
    path, players, _ = await arena_of(site, clients, 5)
    absent, pausing, blocker, blocked, busy = players
    await blocker.call("PUT", f"/api/me/blocks/{blocked.id}")
    await friends_game(busy, await clients.guest(site.url), time_control=BLITZ)
    for _ in range(2):
        assert (await pausing.post(f"{path}/withdraw"))["me"]["status"] == "paused"
    sockets = {player: await player.socket() for player in players[1:]}
    for player, reason in {absent: "away", blocker: "alone", busy: "busy"}.items():
        await waits_because(player, path, reason)
    await waits_because(blocked, path, "alone")

    await blocker.call("DELETE", f"/api/me/blocks/{blocked.id}")
    await paired(sockets[blocker], sockets[blocked])
    assert not received(sockets[pausing], "paired") + received(sockets[busy], "paired")


async def test_a_player_in_two_arenas_has_one_game(site, clients):
    path, players, organiser = await arena_of(site, clients, 2)
    other = await organise(organiser, arena_terms(), *players)
    await paired(*[await player.socket() for player in players])

    async def one_is_waiting():
        return "busy" in [(await players[0].get(each))["me"]["waiting"] for each in (path, other)]

    await eventually(one_is_waiting)
    assert len((await players[0].get("/api/me/games"))["games"]) == 1


async def test_the_removed_and_the_banned_leave_the_standings_for_good(site, clients):
    path, (removed, banned, stays), organiser = await arena_of(site, clients, 3)
    assert await http_refusal(stays, "DELETE", f"{path}/players/{removed.id}") == "forbidden"
    await organiser.call("DELETE", f"{path}/players/{removed.id}")
    await mark(site, banned, banned_at=1)

    shown = await shown_when(removed, path, lambda shown: shown["players"] == 1)
    assert (list(scores_in(shown)), shown["me"]["status"]) == ([stays.id], "removed")
    await removed.post(f"{path}/withdraw")
    assert await http_refusal(removed, "POST", f"{path}/join") == "forbidden"


async def test_a_guest_who_signs_in_keeps_their_game_and_their_points(site, limits, clients):
    limits.tournaments.rest_ms = 3_600_000
    path, (guest, rival), organiser = await arena_of(site, clients, 2)
    game_id = await paired(await guest.socket(), await rival.socket())
    await guest.post("/api/sessions", name="Ayaan", password="a long enough password")
    await play_out(game_id, [organiser, rival], organiser)

    shown = await shown_when(organiser, path, lambda shown: shown["me"]["standing"]["score"])
    assert scores_in(shown) == {organiser.id: 2, rival.id: 0}
    assert [each["id"] for each in (await rival.get("/api/me/export"))["tournaments"]] == [
        shown["id"]
    ]


async def test_a_viewer_is_sent_the_first_ten_and_their_own_place_when_they_change(site, clients):
    path, players, _ = await arena_of(site, clients, 12, starts_in=3_600)
    socket = await players[-1].socket()
    await socket.send("watch_tournament", tournament=path.rpartition("/")[2])
    assert len((await socket.expect("standings", players=12))["standings"]) == 10
    assert (await socket.expect("place"))["me"]["standing"]["rank"] == 12

    await players[0].post(f"{path}/withdraw")
    assert (await socket.expect("place"))["me"]["standing"]["rank"] == 11
    assert [len(received(socket, type)) for type in ("tournament", "standings")] == [1, 2]
    page = await players[0].get(path, offset=9, limit=5)
    assert [line["rank"] for line in page["standings"]] == [10, 11]

    await socket.send("watch_tournament", tournament="unknown", ref=1)
    await socket.expect("error", code="not_found", ref=1)
