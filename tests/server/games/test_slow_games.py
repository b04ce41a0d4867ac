"""Slow games on a real node: over HTTP, with nobody watching, and beside the engine."""

from datetime import datetime

import pytest
from sqlalchemy import insert, update

from jare_engine import Position
from jare_server.games.events import Moved
from jare_server.games.queries import games as game_rows
from jare_server.runtime import job_queries
from jare_server.runtime.ids import new_id
from jare_server.runtime.tables import nodes, outages
from jare_server.vocabulary import DAY_MS, MINUTE_MS
from tests.support.games import WHITE_WINS_MORRIS3, Match, Table
from tests.support.site import running_site
from tests.support.waiting import eventually

SLOW = {"variant": "morris9", "opponent": "friend", "side": "white", "days_per_move": 3}


def ms(instant):
    return round(datetime.fromisoformat(instant).timestamp() * 1000)


async def slow_game(white, black, *moves, **terms):
    game = await black.join((await white.post("/api/games", **SLOW | terms))["id"])
    for move in moves:
        mover = white if game["turn"] == "white" else black
        game = await mover.post(f"/api/games/{game['id']}/moves", seq=game["seq"], move=move)
    return game


async def refusal(client, path, **body):
    return (await client.http.post(path, json=body)).json().get("code")


async def row_of(site, game_id):
    async with site.database.read() as connection:
        return await game_rows.find(connection, game_id)


@pytest.fixture
async def pair(site, clients):
    return await clients.guest(site.url), await clients.guest(site.url)


async def test_a_rated_slow_game_is_played_by_link_with_no_socket(each_site, clients):
    white, black = [await clients.account(each_site.url, name) for name in ("Ayaan", "Bile")]
    game = await slow_game(white, black, *WHITE_WINS_MORRIS3[:4], variant="morris3", rated=True)
    assert (game["days_per_move"], game["time_control"], game["clock"]) == (3, None, None)
    assert abs(ms(game["move_by"]) - each_site.heartbeat.now() - 3 * DAY_MS) < MINUTE_MS
    (listed,) = (await white.get("/api/me/games"))["games"]
    for name in ("days_per_move", "move_by", "position", "turn", "tournament"):
        assert listed[name] == game[name]
    assert len(each_site.rooms) == 0

    game = await white.post(f"/api/games/{game['id']}/moves", seq=game["seq"], move="a3")
    assert (game["winner"], game["move_by"]) == ("white", None)
    assert game["white"]["rating_change"] > 0
    assert '[TimeControl "1/259200"]' in (await white.http.get(f"/api/games/{game['id']}/pgn")).text


async def test_a_move_over_http_is_judged_as_on_the_socket(site, clients, pair):
    white, black = pair
    game = await slow_game(white, black)
    path, socket = f"/api/games/{game['id']}/moves", await black.socket()
    await socket.watch(game["id"])
    played = await white.post(path, seq=1, move="d6")
    assert (await socket.expect("moved"))["move_by"] == played["move_by"]
    assert (await white.post(path, seq=1, move="d6"))["moves"] == ["d6"]
    assert await refusal(white, path, seq=2, move="d5") == "not_your_turn"
    assert await refusal(black, path, seq=1, move="d5") == "stale"
    assert await refusal(black, path, seq=2, move="d6") == "illegal_move"
    assert await refusal(await clients.guest(site.url), path, seq=2, move="d5") == "not_a_player"


async def test_terms_that_cannot_be_played_are_refused(site, clients, pair):
    guest, account = pair[0], await clients.account(site.url, "Ayaan")
    set_up = {"rated": True, "position": str(Position.start("morris9").play("d6"))}
    for wrong in ({"days_per_move": 2}, {"time_control": {"initial": 60}}, {"opponent": "self"}):
        assert await refusal(account, "/api/games", **SLOW | wrong) == "bad_request"
    assert await refusal(account, "/api/games", **SLOW | set_up) == "bad_request"
    assert await refusal(guest, "/api/games", **SLOW, rated=True) == "account_needed"
    game = await account.post("/api/games", **SLOW, rated=True)
    assert await refusal(guest, f"/api/games/{game['id']}/join") == "account_needed"


async def test_no_slow_game_begins_beside_a_node_of_the_first_release(
    postgres_url, start_site, clients
):
    site = await start_site(postgres_url)
    guest = await clients.guest(site.url)
    async with site.database.write() as connection:
        await connection.execute(insert(nodes).values(id="old", beat_at=site.heartbeat.now()))
    await eventually(lambda: site.heartbeat.peers)
    assert await refusal(guest, "/api/games", **SLOW) == "unavailable"


async def test_a_missed_deadline_loses_with_nobody_watching(site, pair):
    terms = {"white": pair[0].id, "black": pair[1].id, "days_per_move": 1}
    table = Table(id=new_id(), at=site.heartbeat.now() - DAY_MS, **terms).play("d6", "d2")
    await table.store(site.database)

    async def lost():
        row = await row_of(site, table.game.id)
        return (row.winner, row.reason) == ("black", "timeout")

    await eventually(lost)


async def test_days_with_the_machine_off_and_thousands_of_outages_are_given_back(
    sqlite_url, clients
):
    async with running_site(sqlite_url) as site:
        white, black = await clients.guest(site.url), await clients.guest(site.url)
        began = site.heartbeat.now() - 10 * DAY_MS
        table = Table(id=new_id(), at=began, white=white.id, black=black.id, days_per_move=1)
        table.play("d6", "d2")
    # For two days it was up one second in each minute. Then it was switched off.
    starts = range(began + 1_000, began + 2 * DAY_MS, MINUTE_MS)
    await table.store(site.database)
    async with site.database.write() as connection:
        rows = [{"started_at": start, "ended_at": start + 59_000} for start in starts]
        await connection.execute(insert(outages), rows)
        await connection.execute(update(nodes).values(beat_at=began + 2 * DAY_MS))
    await site.database.close()

    async with running_site(sqlite_url) as site:
        white.http.base_url = site.url
        game = await white.game(table.game.id)
        assert game["status"] == "playing"
        assert ms(game["move_by"]) - site.heartbeat.now() > DAY_MS - len(starts) * 1_000
        assert (await white.get("/api/me/games"))["games"][0]["move_by"] == game["move_by"]


async def test_given_time_reaches_both_players_and_the_lists(pair):
    game = await slow_game(*pair, "d6", "d2")
    match = await Match.watching(game["id"], *pair)
    await match.black.send("give_time", game=match.id)
    given = await match.white.expect("time_given", side="white")
    assert ms(given["move_by"]) - ms(game["move_by"]) == DAY_MS
    assert (await pair[0].get("/api/me/games"))["games"][0]["move_by"] == given["move_by"]


async def test_a_games_tournament_is_in_its_snapshot_and_in_lists(site, pair):
    terms = {"white": pair[0].id, "black": pair[1].id, "tournament": "spring"}
    table = Table(id=new_id(), at=site.heartbeat.now(), **terms)
    await table.store(site.database)
    assert (await pair[0].game(table.game.id))["tournament"] == "spring"
    assert (await pair[0].get("/api/me/games"))["games"][0]["tournament"] == "spring"


async def test_a_listener_writes_in_the_transaction_of_each_slow_event(site, pair):
    heard = []

    async def listener(transaction, event, game):
        await job_queries.add(transaction.connection, "heard", [str(game.seq)], transaction.now)
        if isinstance(event, Moved) and event.move == "a1":
            raise RuntimeError("the listener failed")
        transaction.after_commit(lambda: heard.append(type(event).__name__))

    site.games.writer.slow_listeners.append(listener)
    await (await Match.between(*pair)).play("d6")
    game = await slow_game(*pair, "d6")
    path = f"/api/games/{game['id']}/moves"
    assert await refusal(pair[1], path, seq=game["seq"], move="a1") is not None
    assert heard == ["Created", "Joined", "Moved"]
    assert (await pair[0].game(game["id"]))["moves"] == ["d6"]
    async with site.database.read() as connection:
        assert await job_queries.count(connection, "heard") == 3


async def test_chat_waits_for_a_player_who_is_away(pair):
    game = await slow_game(*pair, "d6")
    socket = await pair[0].socket()
    await socket.send("say", game=game["id"], text="Until tomorrow")
    await socket.expect("said")
    await socket.close()
    (line,) = (await pair[1].get(f"/api/games/{game['id']}/chat"))["lines"]
    assert line["text"] == "Until tomorrow"


async def test_the_engine_is_locked_only_for_the_games_own_positions(
    sqlite_url, start_site, clients
):
    site = await start_site(sqlite_url, workers=1)
    white, black = await clients.guest(site.url), await clients.guest(site.url)
    moves, reflected = ["a1", "d2", "b4", "d6", "c5", "f6"], ["g1", "d2", "f4", "d6", "e5", "b6"]
    other = ["d7", "d6", "d5", "a4", "g4"]
    await slow_game(white, black, *moves)

    def after(line):
        position = Position.start("morris9")
        for move in line:
            position = position.play(move)
        return {"variant": "morris9", "position": str(position)}

    async def review(line):
        match = await Match.between(white, black)
        await match.play(*line)
        await match.white.send("resign", game=match.id)
        await match.white.expect("ended")
        return await refusal(white, f"/api/games/{match.id}/review")

    for own in (moves, reflected, [*reflected, "a7"], reflected[:4]):
        assert await refusal(white, "/api/analysis", **after(own)) == "game_in_progress"
    copy = after(reflected)
    assert await refusal(white, "/api/games", opponent="computer", **copy) == "game_in_progress"
    assert await review(reflected) == "game_in_progress"
    for free in ([], moves[:2], other):
        assert await refusal(white, "/api/analysis", **after(free)) is None
    assert await review(other) is None
