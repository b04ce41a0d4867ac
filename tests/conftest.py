"""Real servers and clients. Each pytest-xdist worker has its own session, so its own servers."""

import gc

import pytest

from tests.support.client import Clients
from tests.support.node import Node
from tests.support.postgres import Postgres
from tests.support.redis import Redis

pytest_plugins = ["tests.support.reporting", "tests.support.site", "tests.support.push_service"]

# A file stays on one worker, so a long one that came last would leave the others idle.
LONGEST_FIRST = ("install", "browser", "faults", "server/web", "engine")


def pytest_collection_modifyitems(items):
    items.sort(key=lambda item: [f"tests/{name}/" not in item.nodeid for name in LONGEST_FIRST])


@pytest.fixture(scope="module", autouse=True)
def short_collections():
    """A node in this process would take a long pause of the collector for a database outage."""
    gc.collect()
    gc.freeze()


@pytest.fixture(scope="session")
def shared_postgres():
    with Postgres(durable=False) as server:
        yield server


@pytest.fixture(scope="session")
def shared_redis():
    with Redis() as server:
        yield server


@pytest.fixture
def private_postgres(show_log_on_failure):
    """A server that the test may stop, freeze or kill."""
    with Postgres(durable=False, fillable=True) as server:
        show_log_on_failure(server)
        yield server


@pytest.fixture
def private_redis():
    """A server that the test may stop, freeze or kill."""
    with Redis() as server:
        yield server


@pytest.fixture
def postgres_url(shared_postgres):
    """An empty PostgreSQL database."""
    url = shared_postgres.create_database()
    yield url
    shared_postgres.drop_database(url)


@pytest.fixture
def sqlite_url(tmp_path):
    """A SQLite file that does not exist yet."""
    return f"sqlite:///{tmp_path / 'site.sqlite3'}"


@pytest.fixture(params=["sqlite", "postgres"])
def database_url(request):
    """An empty database of each kind in turn."""
    return request.getfixturevalue(f"{request.param}_url")


@pytest.fixture
def redis_url(shared_redis):
    """An empty Redis."""
    shared_redis.flush()
    return shared_redis.url


@pytest.fixture
def start_nodes(request, show_log_on_failure):
    """`start_nodes(count, **options)` starts that many at once, with `Node`'s options."""

    def start(count, **options):
        nodes = [Node(**options) for _ in range(count)]
        for node in nodes:
            # On the test itself, so that nodes end before any fixture that they use.
            request.node.addfinalizer(node.close)
            show_log_on_failure(node)
            node.start(wait=False)
        for node in nodes:
            node.wait_ready()
        return nodes

    return start


@pytest.fixture
def start_node(start_nodes):
    """`start_node(**options)` starts one, with `Node`'s options."""
    return lambda **options: start_nodes(1, **options)[0]


@pytest.fixture
async def clients():
    async with Clients() as made:
        yield made
