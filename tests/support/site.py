"""A node inside the test's own process: quick to start, and open to inspection."""

import asyncio
from contextlib import AsyncExitStack, asynccontextmanager

import pytest

from jare_server.app import Node
from jare_server.listener import bind, listen
from jare_server.settings import Settings
from jare_server.store.migrate import migrate
from tests.support.waiting import eventually


@asynccontextmanager
async def running_site(database_url, **options):
    """Gives the `Node`, with its address as `url`. Options are settings."""
    defaults = {"redis_url": None, "no_rate_limits": True, "workers": 0}
    settings = Settings(database_url=database_url, **defaults | options)
    await migrate(database_url)
    node, stop = Node(settings), asyncio.Event()
    with bind("127.0.0.1", 0) as listening:
        node.url = f"http://127.0.0.1:{listening.getsockname()[1]}"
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
async def start_site():
    """`await start_site(database_url, **settings)`. Ask for this after the database's fixture."""
    async with AsyncExitStack() as stack:
        yield lambda url, **options: stack.enter_async_context(running_site(url, **options))


@pytest.fixture
async def site(sqlite_url):
    """One node on SQLite."""
    async with running_site(sqlite_url) as node:
        yield node


@pytest.fixture
async def each_site(database_url):
    """One node, on each database in turn."""
    async with running_site(database_url) as node:
        yield node


@pytest.fixture
async def cluster(postgres_url, redis_url):
    """Two nodes on PostgreSQL and Redis, which know of each other."""
    async with (
        running_site(postgres_url, redis_url=redis_url) as first,
        running_site(postgres_url, redis_url=redis_url) as second,
    ):
        await acquainted(first, second)
        yield first, second
