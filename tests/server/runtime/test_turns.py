"""Visitors take turns in every queue, and one of them cannot fill it."""

import asyncio
import gc
import weakref

import pytest

from jare_server.errors import Refused
from jare_server.runtime import garbage, job_queries
from jare_server.runtime.lulls import Lulls
from jare_server.runtime.right_of_way import RightOfWay
from jare_server.runtime.searches import Analyse
from jare_server.runtime.turns import Asker, FairQueue, Turns, current_asker
from jare_server.runtime.workers import Priority
from tests.support.long_games import SLIDING, long_record
from tests.support.waiting import eventually

GREEDY, NEIGHBOUR, STRANGER = Asker("town", "a"), Asker("town", "b"), Asker("city", "c")


def test_addresses_take_turns_and_so_do_the_callers_at_one():
    queue = FairQueue()
    for asker in (GREEDY, GREEDY, GREEDY, NEIGHBOUR, STRANGER, STRANGER):
        queue.add(asker, asker.caller)
    assert "".join(queue.take() for _ in range(6)) == "acbcaa"


def test_neither_a_caller_nor_an_address_can_fill_a_queue():
    queue = FairQueue()
    while queue.has_room(GREEDY, 100):
        queue.add(GREEDY, None)
    assert (len(queue), queue.has_room(NEIGHBOUR, 100)) == (50, True)
    while queue.has_room(made_up := Asker("town", str(len(queue))), 100):
        queue.add(made_up, None)
    assert (len(queue), queue.has_room(STRANGER, 100)) == (75, True)


async def test_one_who_gives_up_waiting_holds_up_nobody():
    turns, served = Turns("things"), []

    async def ask(asker):
        current_asker.set(asker)
        async with turns.turn(4):
            served.append(asker)

    async with turns.turn(4):
        asking = [asyncio.create_task(ask(asker)) for asker in (GREEDY, GREEDY, GREEDY, STRANGER)]
        with pytest.raises(Refused, match=r"Too many things are waiting\. The limit is 4"):
            await asking.pop(2)
        asking.pop(0).cancel()
    await asyncio.gather(*asking)
    assert sorted(served) == [STRANGER, GREEDY]


async def test_the_owner_who_has_waited_longest_gets_the_next_job(each_site):
    async with each_site.database.write() as connection:
        await job_queries.add(connection, "test", ["a1", "a2", "a3"], 1, "a")
        await job_queries.add(connection, "test", ["b1"], 2, "b")
        assert "b1" in await job_queries.due(connection, "test", 3, 9, 2)
        job = await job_queries.take(connection, "test", "a1", 3, 9)
        assert await job_queries.due(connection, "test", 3, 9, 1) == ["b1"]
        await job_queries.release(connection, job, 4)
        assert await job_queries.due(connection, "test", 5, 9, 1) == ["b1"]


async def test_one_player_cannot_fill_the_queue_of_analyses(site, limits):
    # The node has started its workers by now, so this one is never ready.
    site.workers.count, limits.runtime.max_waiting_questions = 1, 4
    search = Analyse("morris9", SLIDING, 10)
    asks = [asyncio.create_task(site.workers.ask(search, Priority.QUESTION, p)) for p in "aaab"]
    with pytest.raises(Refused, match="The limit is 4 waiting analyses"):
        await asks.pop(2)
    assert site.workers.waiting == 3
    for ask in asks:
        ask.cancel()


async def ask_for_review(client, moves):
    [game] = (await client.call("POST", "/api/imports", content=long_record(moves)))["games"]
    return await client.http.post(f"/api/games/{game['id']}/review")


async def test_one_player_cannot_fill_the_queue_of_reviews(site, clients, limits):
    site.workers.count, limits.analysis.max_waiting_reviews = 1, 20
    greedy, other = await clients.guest(site.url), await clients.guest(site.url)
    assert (await ask_for_review(greedy, 4)).is_success
    assert "The limit is 20" in (await ask_for_review(greedy, 6)).json()["message"]
    assert (await ask_for_review(other, 4)).is_success


async def test_a_short_review_does_not_wait_for_anothers_long_ones(
    sqlite_url, start_site, clients, limits
):
    limits.analysis.review_turn_s = 0.1
    site = await start_site(sqlite_url, workers=1)
    greedy, other = await clients.guest(site.url), await clients.guest(site.url)
    long = [str((await ask_for_review(greedy, 1_200)).url) for _ in range(6)]
    short = str((await ask_for_review(other, 4)).url)

    async def finished():
        return (await other.get(short))["report"]

    assert len((await eventually(finished, timeout_s=150))["moves"]) == 4
    assert [(await greedy.get(url))["status"] for url in long] == ["running"] * 6


async def test_other_work_waits_for_one_urgent_write_but_not_for_the_next():
    way = RightOfWay(longest_wait_s=3600)
    await way.give_way()
    with way.taken():
        other = asyncio.create_task(way.give_way())
        assert not (await asyncio.wait([other], timeout=0.02))[0]
    with way.taken():
        await other


async def test_a_commit_that_hangs_holds_up_no_read(site):
    async with site.database.write(urgent=True), asyncio.timeout(30), site.database.read() as read:
        assert (await read.exec_driver_sql("SELECT 1")).scalar() == 1


def test_cycles_are_collected_in_portions_even_if_they_outlive_one():
    class Cycle:
        def __init__(self):
            self.itself = self

    gc.disable()
    try:
        gc.collect()
        held = Cycle()
        oldest = weakref.ref(held)
        for _ in range(garbage.YOUNG_SEARCHES + 1):
            for _ in range(2 * garbage.PORTION_OBJECTS):
                latest = weakref.ref(Cycle())
            garbage.collect_a_portion()
            assert latest() is None
            held = None
        assert oldest() is None
    finally:
        gc.enable()


async def test_a_burst_of_requests_begins_by_turns_even_on_a_node_with_no_lull():
    starts, begun = Lulls("requests"), []

    async def begin(asker):
        current_asker.set(asker)
        async with starts.turn(None):
            begun.append(asker)

    burst = asyncio.gather(*map(begin, [GREEDY] * 4 + [STRANGER]))
    while not burst.done():
        before = len(begun)
        sum(range(100_000))
        await asyncio.sleep(0)
        assert len(begun) <= before + 1
    assert begun == [GREEDY, GREEDY, STRANGER, GREEDY, GREEDY]
