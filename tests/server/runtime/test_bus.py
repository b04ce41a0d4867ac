"""One contract for both buses, and what only Redis can do to one."""

import asyncio

import pytest

from jare_server.runtime.bus.local import LocalBus
from jare_server.runtime.bus.redis import RedisBus
from jare_server.runtime.tasks import Tasks
from tests.support.waiting import eventually

NODES = ["one", "two"]


@pytest.fixture
async def run():
    tasks = Tasks()

    async def start(*buses):
        for bus in buses:
            tasks.spawn(bus.run())
        await eventually(lambda: all(bus.connected for bus in buses))
        return buses

    yield start
    await tasks.close()


@pytest.fixture(params=["local", "redis"])
async def buses(request, redis_url, run):
    peers = {}
    make = {"local": lambda n: LocalBus(n, peers), "redis": lambda n: RedisBus(n, redis_url)}
    return await run(*map(make[request.param], NODES))


async def listen(bus, channel):
    heard, subscribed = [], asyncio.Event()
    bus.subscribe(channel, heard.append, subscribed.set)
    if isinstance(bus, RedisBus):
        await subscribed.wait()
    return heard


async def sees(bus, keys, nodes, expected):
    async def agrees():
        return await bus.present(keys, nodes) == expected

    await eventually(agrees)


async def test_news_reaches_the_other_nodes_in_order_and_not_its_sender(buses):
    one, two = buses
    own, heard, elsewhere = await listen(one, "a"), await listen(two, "a"), await listen(two, "b")
    news = [b"%d" % number for number in range(300)]
    for data in news:
        one.publish("a", data)
    await eventually(lambda: len(heard) == len(news))
    two.publish("a", b"reply")
    await eventually(lambda: own)
    assert (heard, own, elsewhere) == (news, [b"reply"], [])


async def test_nothing_is_heard_after_unsubscribing(buses):
    one, two = buses
    gone, kept = await listen(two, "a"), await listen(two, "b")
    two.unsubscribe("a")
    one.publish("a", b"1")
    one.publish("b", b"2")
    await eventually(lambda: kept)
    assert gone == []


async def test_a_key_is_present_while_any_of_the_nodes_holds_it(buses):
    one, two = buses
    for bus, key in ((one, "both"), (two, "both"), (two, "second")):
        bus.set_present(key, True)
    await sees(one, ["both", "second", "neither"], NODES, {"both", "second"})
    await sees(one, ["both", "second"], ["one"], {"both"})
    two.set_present("both", False)
    two.set_present("second", False)
    await sees(one, ["both", "second"], NODES, {"both"})


async def test_presence_is_unknown_when_a_node_cannot_be_heard(buses):
    assert await buses[0].present(["anyone"], [*NODES, "silent"]) is None


@pytest.mark.parametrize("fault", ["kill the subscribers", "restart"])
async def test_a_listener_is_told_when_it_may_have_missed_news(private_redis, run, fault):
    one, two = await run(*(RedisBus(node, private_redis.url) for node in NODES))
    heard, subscriptions = [], []
    two.subscribe("a", heard.append, lambda: subscriptions.append(True))
    await eventually(lambda: subscriptions)
    if fault == "restart":
        await asyncio.to_thread(private_redis.restart)
    else:
        private_redis.command("CLIENT", "KILL", "TYPE", "pubsub")
    await eventually(lambda: len(subscriptions) > 1)
    await eventually(lambda: one.publish("a", b"again") or heard)


async def test_presence_is_unknown_without_redis_and_mends_after_a_flush(private_redis, run):
    one, two = await run(*(RedisBus(node, private_redis.url) for node in NODES))
    two.set_present("here", True)
    await sees(one, ["here"], NODES, {"here"})
    private_redis.flush()
    two.set_present("new", True)

    async def first_answer():
        present = await one.present(["here"], NODES)
        return present is not None and [present]

    assert await eventually(first_answer) == [{"here"}]
    await asyncio.to_thread(private_redis.stop)
    assert await one.present(["here"], NODES) is None


async def test_sites_on_different_database_numbers_do_not_hear_each_other(shared_redis, run):
    url = shared_redis.url.removesuffix("/0")
    one, two, other = await run(
        RedisBus("one", f"{url}/1"), RedisBus("two", f"{url}/1"), RedisBus("six", f"{url}/2")
    )
    heard = await listen(two, "a")
    other.publish("a", b"foreign")
    await sees(other, [], ["six"], set())
    one.publish("a", b"ours")
    await eventually(lambda: heard)
    assert heard == [b"ours"]
