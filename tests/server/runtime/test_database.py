import asyncio

import pytest
from sqlalchemy import text
from sqlalchemy.exc import IntegrityError

from jare_server.runtime.database import Database, Unavailable


async def test_an_urgent_write_passes_a_long_queue_of_others(database_url):
    database, order = Database(database_url), []

    async def write(name, *, urgent=False):
        async with database.write(urgent=urgent) as connection:
            await connection.execute(text("SELECT 1"))
            order.append(name)

    await asyncio.gather(*(write("warming") for _ in range(5)))
    await asyncio.gather(*(write(number) for number in range(300)), write("move", urgent=True))
    await database.close()
    assert order.index("move") < 150


async def test_a_single_write_commits_and_leaves_later_transactions_whole(database_url):
    database = Database(database_url)
    await database.write_alone(text("CREATE TABLE kept (number int)"), {})
    with pytest.raises(ZeroDivisionError):
        async with database.write() as connection:
            await connection.execute(text("INSERT INTO kept VALUES (1)"))
            raise ZeroDivisionError
    async with database.read() as connection:
        assert await connection.scalar(text("SELECT count(*) FROM kept")) == 0
    await database.close()


async def test_a_single_write_is_committed_by_the_time_that_it_gives_its_rows(database_url):
    database = Database(database_url)
    await database.write_alone(text("CREATE TABLE kept (number int UNIQUE, word text)"), {})
    add = text("INSERT INTO kept (word, number) VALUES (:word, :number) RETURNING number")
    assert await database.write_alone(add, {"number": 1, "word": "one"}) == [(1,)]
    with pytest.raises(Unavailable):
        await database.write_alone(add, {"number": 1, "word": "again"})
    await database.write_alone(add, {"number": 2, "word": "two"})
    async with database.read() as connection:
        kept = await connection.execute(text("SELECT * FROM kept ORDER BY number"))
        assert kept.all() == [(1, "one"), (2, "two")]
    await database.close()


async def test_a_single_write_does_not_join_a_transaction_whose_commit_failed(database_url):
    database = Database(database_url)
    later = "REFERENCES kept (number) DEFERRABLE INITIALLY DEFERRED"
    await database.write_alone(text(f"CREATE TABLE kept (number int UNIQUE, up int {later})"), {})
    with pytest.raises(IntegrityError):
        async with database.write() as connection:
            await connection.execute(text("INSERT INTO kept VALUES (1, 99)"))
    await database.write_alone(text("INSERT INTO kept VALUES (2, NULL)"), {})
    async with database.read() as connection:
        kept = list(await connection.scalars(text("SELECT number FROM kept")))
    await database.close()
    assert kept == [2]


@pytest.mark.parametrize("way", ["read", "write"])
async def test_being_cut_off_between_the_steps_of_a_query_is_no_bug(postgres_url, way):
    database = Database(postgres_url)

    async def use(then):
        async with getattr(database, way)() as connection:
            link = (await connection.get_raw_connection()).driver_connection
            then(link)

    with pytest.raises(AttributeError):
        await use(lambda link: None.no_such_thing)
    with pytest.raises(Unavailable):
        await use(lambda link: (database.cut(), link.get_settings()))
    await database.close()
