import asyncio

import pytest

from jare_server.games.room_lock import RoomLock


async def queue_up(lock, names, order):
    async def use(name):
        async with lock:
            order.append(name)
            await asyncio.sleep(0)

    tasks = [asyncio.create_task(use(name)) for name in names]
    await asyncio.sleep(0)
    return tasks


async def test_a_newcomer_cannot_pass_those_who_wait():
    lock, order = RoomLock(), []
    lock.take_now()
    tasks = await queue_up(lock, "abc", order)
    assert order == []
    lock.release()
    async with lock:
        assert order == ["a", "b", "c"]
    await asyncio.gather(*tasks)
    assert not lock.held


@pytest.mark.parametrize("handed_over", [False, True])
async def test_a_cancelled_waiter_passes_the_lock_on(handed_over):
    lock, order = RoomLock(), []
    lock.take_now()
    first, second = await queue_up(lock, "ab", order)
    steps = [lock.release, first.cancel]
    for step in steps if handed_over else reversed(steps):
        step()
    await second
    assert (order, lock.held) == (["b"], False)
