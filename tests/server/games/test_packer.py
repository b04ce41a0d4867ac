"""Finished games are packed, and nobody can tell."""

import asyncio

import asyncpg
import pytest
from sqlalchemy import delete, insert, select, update

from jare_server.cli.db_copy import copy_site
from jare_server.games.commands import Abort, Resign
from jare_server.games.history import checked_packing
from jare_server.games.queries import log, packed_logs
from jare_server.games.queries.adoption import pass_on_finished
from jare_server.games.queries.whole_logs import whole_logs
from jare_server.games.tables import events
from jare_server.games.tables import packed_logs as packed_table
from jare_server.runtime.tables import nodes, outages
from jare_server.vocabulary import DAY_MS
from tests.support.games import WHITE_WINS_MORRIS3, Match, Table
from tests.support.long_games import long_record
from tests.support.site import running_site
from tests.support.waiting import eventually


@pytest.fixture
def limits(limits):
    """Games are packed when a test says so."""
    limits.games.pack_every_s = 3600
    limits.games.pack_after_ms = limits.games.pack_rest_s = limits.games.walk_rest_s = 0
    return limits


async def execute(site, statement):
    async with site.database.write() as connection:
        result = await connection.execute(statement)
        return set(result.scalars()) if result.returns_rows else None


async def forms(site):
    """The ids of the games with rows, and of those with a packed log."""
    return tuple([await execute(site, select(t.c.game_id)) for t in (events, packed_table)])


def finished(id="game", **terms):
    return Table("morris3", (60, 1), id=id, at=1000, **terms).play(*WHITE_WINS_MORRIS3)


async def read(site, game_id="game", from_seq=0):
    async with site.database.read() as connection:
        return await log.read(connection, game_id, from_seq)


async def test_a_game_is_packed_in_the_background_and_an_open_one_is_not(
    sqlite_url, limits, start_site, clients
):
    limits.games.pack_every_s = 0.05
    site = await start_site(sqlite_url)
    over, going = [await Match.of_guests(clients, site.url, variant="morris3") for _ in range(2)]
    await over.play(*WHITE_WINS_MORRIS3)

    async def packed():
        return await forms(site) == ({going.id}, {over.id})

    await eventually(packed)


async def test_a_packed_game_reads_and_answers_as_it_did(each_site, clients):
    white, black = [await clients.account(each_site.url, name) for name in ("Ayaan", "Bile")]
    match = await Match.between(white, black, "morris3", (60, 1))
    await match.play(*WHITE_WINS_MORRIS3[:-1])
    await match.black.send("offer", game=match.id, kind="draw")
    seq = match.last["seq"] = (await match.white.expect("offered"))["seq"]
    await match.play("a3")
    await match.black.expect("ended")
    game = f"/api/games/{match.id}"
    paths = [game, f"{game}/replay", "/api/games", "/api/me/pgn", "/api/players/Ayaan/pgn"]

    async def answers():
        got = [await white.http.get(path) for path in paths]
        assert all(match.id in answer.text for answer in got)
        for move in ("a3", "c3"):
            got.append(await white.http.post(f"{game}/moves", json={"seq": seq, "move": move}))
        return [(a.status_code, a.text) for a in got], (await white.get("/api/me/export"))["games"]

    before = await answers()
    await each_site.games.packer.pack_due()
    assert await forms(each_site) == (set(), {match.id})
    assert await answers() == before
    async with each_site.database.read() as connection:
        state = each_site.rooms.loaded(match.id).game
        assert await log.ending_otherwise(connection, [state]) == set()
    assert not each_site.heartbeat.went_back.active

    for socket in match.sockets.values():
        await socket.close()
    await eventually(lambda: each_site.rooms.head(match.id) is None)
    assert await answers() == before
    await black.post("/api/reports", player=white.id, reason="abuse", game=match.id)


async def test_a_node_that_missed_the_ending_cannot_play_on(
    postgres_url, limits, start_site, clients
):
    limits.games.head_check_s = 3600
    # With no Redis, neither node hears of the other's moves.
    stale, other = await start_site(postgres_url), await start_site(postgres_url)
    match = await Match.of_guests(clients, stale.url)
    seq = (await match.play("d6", "d5"))["seq"]
    await other.rooms.execute(match.id, Resign(match.clients["black"].id))
    await other.games.packer.pack_due()
    assert await forms(other) == (set(), {match.id})

    await match.white.send("move", game=match.id, seq=seq, move="a1")
    await match.white.expect("error", code="game_over")
    await match.black.expect("ended", winner="white")
    assert await forms(other) == (set(), {match.id})
    assert not stale.heartbeat.went_back.active


def late_move():
    behind = Table("morris3", (60, 1), at=1000).play(*WHITE_WINS_MORRIS3[:-1])
    new = behind.move("c3")
    return log.Append(behind.game, new, follows=1000)


async def test_no_append_follows_a_packed_log(each_site):
    table, late = finished(), late_move()
    await table.store(each_site.database)
    await each_site.games.packer.pack_due()
    assert not await each_site.games.writer.append(late)
    assert await read(each_site) == table.log
    assert await read(each_site, from_seq=late.first_seq) == table.log[late.first_seq :]
    async with each_site.database.read() as connection:
        assert await log.ending_otherwise(connection, [late.game]) == {"game"}


async def test_an_append_that_meets_the_packing_transaction_loses(postgres_url, start_site):
    site = await start_site(postgres_url)
    await finished().store(site.database)
    packing = await asyncpg.connect(postgres_url)
    await packing.execute("BEGIN; DELETE FROM events")
    appended = site.games.writer.append(late_move())

    async def is_answered_or_waiting():
        return appended.done() or await packing.fetchval(
            "SELECT bool_or(NOT granted) FROM pg_locks"
        )

    await eventually(is_answered_or_waiting)
    await packing.execute("COMMIT")
    await packing.close()
    assert not await appended


async def test_a_row_beside_a_packed_log_is_not_read_and_is_cleared(each_site):
    table = finished()
    await table.store(each_site.database)
    await each_site.games.packer.pack_due()
    await execute(each_site, insert(events).values(game_id="game", seq=3, data="{}"))
    assert await read(each_site) == table.log
    assert (await each_site.rooms.current("game")).moves == table.game.moves
    await each_site.games.packer.pack_due()
    assert await forms(each_site) == (set(), {"game"})


async def test_one_walk_gets_past_open_games_to_every_finished_one(each_site, limits):
    limits.games.walk_page = 2
    limits.games.pack_alone_events = 5
    short = Table(id="short")
    short.do(Resign("white"))
    for table in (short, finished("0"), finished("zzzzzzzzzzzzz")):
        await table.store(each_site.database)
    for game_id in "abcd":
        await Table(id=game_id, at=each_site.heartbeat.now()).store(each_site.database)
    await each_site.games.packer.pack_due()
    assert await forms(each_site) == (set("abcd"), {"short", "0", "zzzzzzzzzzzzz"})


@pytest.mark.parametrize(
    "damage",
    [
        update(events).values(data='{"type":"teleported","at":1}'),
        update(events).values(data='{"type":"moved","at":1000,"move":"a1"}'),
        delete(events),
    ],
    ids=["an unknown event", "an illegal move", "a gap"],
)
async def test_a_game_that_cannot_be_read_is_left_alone(site, damage):
    for game_id in ("sound", "spoiled"):
        await finished(game_id).store(site.database)
    await execute(site, damage.filter_by(game_id="spoiled", seq=2))
    await site.games.packer.pack_due()
    assert await forms(site) == ({"spoiled"}, {"sound"})


async def test_a_game_whose_ending_was_taken_back_is_not_reported_as_damaged(site):
    await (
        Table("morris3", (60, 1), id="game", at=site.heartbeat.now())
        .play("a1")
        .store(site.database)
    )
    site.games.packer.note_endings(["game"])
    await site.games.packer.pack_due()
    assert await forms(site) == ({"game"}, set())
    assert not site.runtime.unreadable_games.active


async def test_a_damaged_value_spoils_only_its_own_game(site, clients):
    for game_id in ("sound", "spoiled"):
        await finished(game_id).store(site.database)
    await site.games.packer.pack_due()
    await execute(site, update(packed_table).filter_by(game_id="spoiled").values(data=b"torn"))
    visitor = clients.anonymous(site.url)
    answers = await asyncio.gather(
        *(visitor.http.get(f"/api/games/{game_id}") for game_id in ("sound", "spoiled"))
    )
    assert [answer.status_code for answer in answers] == [200, 503]


async def test_nothing_is_packed_until_an_older_node_has_long_been_silent(postgres_url, start_site):
    site = await start_site(postgres_url)
    await finished().store(site.database)
    now = site.heartbeat.now()

    async def is_packed_after(statement):
        await execute(site, statement)
        await site.heartbeat.beat()
        await site.games.packer.pack_due()
        return await forms(site) == (set(), {"game"})

    older = update(nodes).filter_by(id="older")
    assert not await is_packed_after(insert(nodes).values(id="older", beat_at=now))
    assert not await is_packed_after(older.values(beat_at=now - 10_000))
    await execute(site, insert(outages).values(started_at=now - 600_000, ended_at=now))
    assert not await is_packed_after(older.values(beat_at=now - 600_000))
    assert await is_packed_after(older.values(beat_at=now - 700_000))


async def test_an_import_is_stored_packed_unless_an_older_node_runs(
    postgres_url, start_site, clients
):
    site = await start_site(postgres_url)
    client = await clients.guest(site.url)

    async def imported(moves):
        [game] = (await client.call("POST", "/api/imports", content=long_record(moves)))["games"]
        assert (await client.get(f"/api/games/{game['id']}"))["moves"] == game["moves"]
        return game["id"]

    first = await imported(10)
    await execute(site, insert(nodes).values(id="older", beat_at=site.heartbeat.now()))
    await site.heartbeat.beat()
    await eventually(lambda: not site.heartbeat.all_read(2))
    second = await imported(12)
    assert await forms(site) == ({second}, {first})


async def test_a_guests_packed_game_passes_to_their_account(each_site):
    await finished(white="guest").store(each_site.database)
    await each_site.games.packer.pack_due()
    async with each_site.database.write() as connection:
        await pass_on_finished(connection, "guest", "account", 10)
    assert await forms(each_site) == (set(), {"game"})
    assert await read(each_site) == finished(white="account").log


async def test_a_log_that_changed_after_it_was_read_keeps_its_rows(each_site):
    await finished(white="guest").store(each_site.database)
    async with each_site.database.write() as connection:
        (whole,) = await whole_logs(connection, ["game"])
        packed = checked_packing("game", whole.content, whole.events, replaying=True)
        await pass_on_finished(connection, "guest", "account", 10)
        packings = [packed_logs.Packing("game", whole, packed)]
        assert await packed_logs.replace_rows(connection, packings, DAY_MS) == 0
    assert await read(each_site) == finished(white="account").log


async def test_a_packed_log_goes_with_its_game(each_site):
    table = Table()
    table.do(Abort("white"))
    await table.store(each_site.database)
    await each_site.games.packer.pack_due()
    assert await forms(each_site) == (set(), {"game"})
    await each_site.personal_data.retention.clear(each_site.heartbeat.now())
    assert await forms(each_site) == (set(), set())


async def test_a_copy_of_the_site_has_both_forms(site, sqlite_url, postgres_url, limits):
    packed, in_rows = finished("packed"), finished("in rows")
    await packed.store(site.database)
    await site.games.packer.pack_due()
    await in_rows.store(site.database)
    await copy_site(sqlite_url, postgres_url)
    async with running_site(postgres_url, limits) as copy:
        assert await forms(copy) == ({"in rows"}, {"packed"})
        assert [await read(copy, "packed"), await read(copy, "in rows")] == [
            packed.log,
            in_rows.log,
        ]
