import asyncio

from sqlalchemy import text

from jare_server.store.database import Database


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
