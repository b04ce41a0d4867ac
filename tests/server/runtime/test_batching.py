import asyncio

import pytest

from jare_server.runtime.batching import Batched
from jare_server.runtime.database import Database, Unavailable


@pytest.fixture
async def database(sqlite_url):
    database = Database(sqlite_url)
    yield database
    await database.close()


async def test_callers_share_a_query_but_never_one_that_began_before_they_asked(database):
    batches, began, proceed = [], asyncio.Event(), asyncio.Event()

    async def doubles(connection, keys):
        batches.append(keys)
        began.set()
        await proceed.wait()
        return [2 * key for key in keys]

    batched = Batched(database, doubles)
    early, impatient = batched.get(1), batched.get(2)
    await began.wait()
    late = [batched.get(key) for key in (1, 3)]
    impatient.cancel()
    proceed.set()
    assert await asyncio.gather(early, *late) == [2, 2, 6]
    assert batches == [[1, 2], [1, 3]]


async def test_a_failure_reaches_its_own_batch_only(database):
    async def echo(connection, keys):
        if "bad" in keys:
            raise Unavailable
        return keys

    batched = Batched(database, echo)
    with pytest.raises(Unavailable):
        await batched.get("bad")
    assert await batched.get("good") == "good"
