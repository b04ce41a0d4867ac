"""The job queue, and the jobs that a game's ending queues."""

import asyncio

import pytest
from sqlalchemy import select

from jare_server.games import commands
from jare_server.runtime import job_queries
from jare_server.runtime.jobs import LeaseLost
from jare_server.runtime.tables import jobs
from tests.support.games import Table
from tests.support.waiting import eventually


def record(site, kind, done, before=None):
    """Has the site do jobs of this kind by adding their keys to `done`."""

    async def handler(job):
        if before:
            await before(job)
        async with site.runtime.jobs.finishing(job) as transaction:
            transaction.after_commit(lambda: done.append(job.key))

    site.runtime.jobs.handle(kind, handler, at_once=2)


async def queue(site, kind, *keys):
    async with site.runtime.transaction() as transaction:
        for key in keys:
            await site.runtime.jobs.add(transaction, kind, key)


async def queued(site):
    async with site.database.read() as connection:
        return (await connection.execute(select(jobs))).all()


async def test_two_nodes_do_each_job_once(cluster):
    done, keys = [], [f"job {number}" for number in range(20)]
    for node in cluster:
        record(node, "test", done)
    await queue(cluster[0], "test", *keys, *keys)
    cluster[1].runtime.jobs.wake()
    await eventually(lambda: len(done) >= len(keys))
    assert (sorted(done), await queued(cluster[0])) == (sorted(keys), [])


async def test_a_job_is_not_queued_if_its_transaction_fails(each_site):
    with pytest.raises(ZeroDivisionError):
        async with each_site.runtime.transaction() as transaction:
            await each_site.runtime.jobs.add(transaction, "test", "key")
            raise ZeroDivisionError
    assert await queued(each_site) == []


async def test_a_node_that_lost_its_lease_cannot_finish_the_job(each_site):
    async with each_site.database.write() as connection:
        await job_queries.add(connection, "test", ["key"], 0)
        frozen = await job_queries.take(connection, "test", "key", 0, 1)
    done, taken, allowed = [], asyncio.Event(), asyncio.Event()

    async def hold(job):
        taken.set()
        await allowed.wait()

    record(each_site, "test", done, hold)
    await taken.wait()
    with pytest.raises(LeaseLost):
        async with each_site.runtime.jobs.finishing(frozen):
            done.append("by the frozen node")
    allowed.set()
    await eventually(lambda: done == ["key"])


async def test_a_long_job_keeps_its_lease(site):
    record(site, "test", [], lambda job: asyncio.Future())
    await queue(site, "test", "key")

    async def held_after(time):
        [row] = await queued(site)
        return row.holder and row.due_at > time and row

    first = await eventually(lambda: held_after(0))
    assert (await eventually(lambda: held_after(first.due_at))).holder == first.holder


async def test_a_job_that_fails_is_tried_again(sqlite_url, start_site, limits):
    limits.runtime.job_lease_ms, limits.runtime.job_poll_s = 100, 0.05
    site, done = await start_site(sqlite_url), []

    async def fail_at_first(job):
        if job.attempts == 1:
            raise ZeroDivisionError

    record(site, "test", done, fail_at_first)
    await queue(site, "test", "key")
    await eventually(lambda: done == ["key"])


async def test_an_ending_queues_its_jobs_in_the_same_transaction(each_site):
    each_site.games.writer.jobs_after_ending.append("ended")
    game_id = await Table(at=each_site.heartbeat.now()).play("d6").store(each_site.database)
    await each_site.rooms.execute(game_id, commands.Move("black", 1, "d5"))
    assert await queued(each_site) == []
    await each_site.rooms.execute(game_id, commands.Resign("white"))
    assert [(row.kind, row.key) for row in await queued(each_site)] == [("ended", game_id)]
