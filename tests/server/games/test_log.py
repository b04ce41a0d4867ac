import asyncio

import pytest
from sqlalchemy import insert, select

from jare_server.games.codec import UnknownEvent, decode_event
from jare_server.games.commands import Resign
from jare_server.games.queries import games as game_rows
from jare_server.games.queries import log
from jare_server.games.tables import events, games
from jare_server.runtime.database import Database
from jare_server.runtime.migrate import migrate
from tests.support.games import WHITE_WINS_MORRIS3, Table


@pytest.fixture
async def database(database_url):
    await migrate(database_url)
    database = Database(database_url)
    yield database
    await database.close()


def next_append(table, move):
    new = table.move(move)
    return log.Append(table.game, new, summarise=table.game.status == "ended")


async def append(database, *batch):
    async with database.write() as connection:
        return await log.append(connection, batch)


async def read(database, game_id, from_seq=0):
    async with database.read() as connection:
        return await log.read(connection, game_id, from_seq)


async def test_a_batch_appends_to_each_game_and_reads_back_in_order(database):
    first, second = Table(id="b", clock=(60, 1)).play("d6"), Table(id="a")
    await first.store(database)
    await second.store(database)
    assert await append(database, next_append(first, "d5"), next_append(second, "a1")) == {"a", "b"}
    assert await read(database, "b") == first.log
    assert await read(database, "b", 2) == first.log[2:]
    assert await read(database, "nothing") == []
    async with database.read() as connection:
        assert [await log.read(connection, key) for key in "ab"] == [second.log, first.log]
        tails = await log.tails(connection, [("b", 1), ("nothing", 0), ("a", 0), ("b", 3)])
        assert [list(map(decode_event, tail)) for tail in tails] == [
            first.log[1:],
            [],
            second.log,
            [],
        ]
        assert await log.ending_otherwise(connection, [first.game, second.game]) == set()


async def test_an_append_needs_the_very_event_that_it_follows(database):
    stored, ahead, other = Table(at=1000), Table(at=1000), Table(at=1000)
    stored.move("d6", at=2000)
    await stored.store(database)
    ahead.move("d6", at=2000)
    ahead.move("d5", at=3000)
    other.move("a1", at=4000)

    async with database.read() as connection:
        for state in (Table(at=1000).game, ahead.game, other.game, Table(id="nothing").game):
            assert await log.ending_otherwise(connection, [state]) == {state.id}
    for table, appended in ((ahead, set()), (other, set()), (stored, {"game"})):
        follows, new = table.game.at, table.move("g7", at=5000)
        assert await append(database, log.Append(table.game, new, follows=follows)) == appended
    assert await read(database, "game") == stored.log


async def test_a_loser_writes_nothing_and_does_not_spoil_its_batch(database):
    loser, rival = (Table("morris3").play(*WHITE_WINS_MORRIS3[:-1]) for _ in range(2))
    other = Table(id="other")
    await rival.store(database)
    await other.store(database)
    await append(database, next_append(rival, "c3"))
    assert await append(database, next_append(loser, "a3"), next_append(other, "d6")) == {"other"}
    assert await read(database, "game") == rival.log
    async with database.read() as connection:
        assert await connection.scalar(select(games.c.status).filter_by(id="game")) == "playing"


async def test_of_many_appends_at_once_exactly_one_wins(database):
    await Table().store(database)
    rivals = [next_append(Table(), move) for move in ("a1", "a4", "a7", "d1", "d2", "d3")]
    won = await asyncio.gather(*(append(database, rival) for rival in rivals))
    assert sum(map(len, won)) == 1
    assert (await read(database, "game"))[1:] == rivals[won.index({"game"})].events


async def test_the_ending_and_the_summary_commit_together_or_not_at_all(database):
    table = Table().play("d6", "d5")
    await table.store(database)
    new = table.do(Resign("white"), at=7)
    ending = log.Append(table.game, new, summarise=True)
    summary = select(games.c.status, games.c.winner, games.c.move_count, games.c.ended_at)

    with pytest.raises(ZeroDivisionError):
        async with database.write() as connection:
            await log.append(connection, [ending])
            raise ZeroDivisionError
    assert await read(database, "game", 3) == []
    async with database.read() as connection:
        assert (await connection.execute(summary)).one() == ("playing", None, 2, None)

    await append(database, ending)
    async with database.read() as connection:
        assert (await connection.execute(summary)).one() == ("ended", "black", 2, 7)
        assert await game_rows.due(connection, 10**15, 10) == {}


async def test_rearming_yields_to_a_change_made_meanwhile(database):
    await Table(clock=(60, 0)).play("d6", "d5").store(database)
    async with database.write() as connection:
        assert await game_rows.due(connection, 59_999, 10) == {}
        await game_rows.rearm(connection, {"game": (1, 99_000)})
        assert await game_rows.due(connection, 60_000, 10) == {"game": 60_000}
        await game_rows.rearm(connection, {"game": (60_000, 99_000)})
        assert await game_rows.due(connection, 99_000, 10) == {"game": 99_000}


async def test_an_event_from_a_later_release_is_not_skipped(database):
    await Table().store(database)
    async with database.write() as connection:
        row = {"game_id": "game", "seq": 1, "data": '{"type":"teleported","at":1}'}
        await connection.execute(insert(events), row)
    with pytest.raises(UnknownEvent):
        await read(database, "game")
