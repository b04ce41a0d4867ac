"""A node inside the test's own process: quick to start, and open to inspection."""

import asyncio
from contextlib import AsyncExitStack, asynccontextmanager, contextmanager

import pytest
from argon2 import PasswordHasher

from jare_server.accounts.limits import AccountLimits
from jare_server.app import Node
from jare_server.limits import NodeLimits
from jare_server.listener import bind, listen
from jare_server.runtime.migrate import migrate
from jare_server.runtime.settings import Settings
from tests.support.waiting import eventually


class Site(Node):
    """A node, with its address and short names for the parts that tests reach for most."""

    def __init__(self, settings, limits, port):
        super().__init__(settings, limits)
        self.url = f"http://127.0.0.1:{port}"
        self.id, self.rooms = self.runtime.node_id, self.games.rooms
        for part in ("database", "heartbeat", "bus", "workers", "requests"):
            setattr(self, part, getattr(self.runtime, part))


def usual_limits():
    """A site's own limits. Argon2 is slow on purpose, though, and few tests are about that."""
    cheap = PasswordHasher(time_cost=1, memory_cost=8, parallelism=1)
    return NodeLimits(accounts=AccountLimits(password_hasher=cheap))


@contextmanager
def changed(limits, **values):
    """Gives a feature's limits other values for a while."""
    before = {name: getattr(limits, name) for name in values}
    for name, value in values.items():
        setattr(limits, name, value)
    yield
    for name, value in before.items():
        setattr(limits, name, value)


@asynccontextmanager
async def running_site(database_url, limits=None, **options):
    """Gives the `Site`. Options are settings."""
    defaults = {"redis_url": None, "no_rate_limits": True, "workers": 0}
    settings = Settings(database_url=database_url, **defaults | options)
    await migrate(database_url)
    with bind("127.0.0.1", 0) as listening:
        node = Site(settings, limits or usual_limits(), listening.getsockname()[1])
        stop = asyncio.Event()
        async with node.running():
            serving = asyncio.create_task(listen(node, settings, listening, stop))
            try:
                yield node
            finally:
                stop.set()
                await serving


async def acquainted(*nodes):
    """Waits until each node knows of the others, which takes the earlier ones a heartbeat."""
    await eventually(
        lambda: all(len(n.heartbeat.live_nodes) == len(nodes) and n.bus.connected for n in nodes)
    )


@pytest.fixture
def limits():
    """The limits and timings that this test's sites are handed.

    A site sees a change to a limit at once, but reads how often to repeat its background work
    only when it starts.
    """
    return usual_limits()


@pytest.fixture
def real_hashing(limits):
    """Ask for this to hash passwords at the cost that a site pays."""
    limits.accounts.password_hasher = AccountLimits().password_hasher


@pytest.fixture
async def start_site(limits):
    """`await start_site(database_url, **settings)`. Ask for this after the database's fixture."""
    async with AsyncExitStack() as stack:
        yield lambda url, **options: stack.enter_async_context(running_site(url, limits, **options))


@pytest.fixture
async def site(sqlite_url, limits):
    """One node on SQLite."""
    async with running_site(sqlite_url, limits) as node:
        yield node


@pytest.fixture
async def each_site(database_url, limits):
    """One node, on each database in turn."""
    async with running_site(database_url, limits) as node:
        yield node


@pytest.fixture
async def cluster(postgres_url, redis_url, limits):
    """Two nodes on PostgreSQL and Redis, which know of each other."""
    async with (
        running_site(postgres_url, limits, redis_url=redis_url) as first,
        running_site(postgres_url, limits, redis_url=redis_url) as second,
    ):
        await acquainted(first, second)
        yield first, second
