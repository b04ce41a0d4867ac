"""The site that a chaos run plays on, and what its faults and workloads share."""

import asyncio
import random
from collections.abc import AsyncIterator
from contextlib import ExitStack, asynccontextmanager
from dataclasses import dataclass, field

import httpx
from sqlalchemy import update

from benchmarks.load import seeding
from jare_server.accounts.names import name_key
from jare_server.accounts.tables import players
from jare_server.runtime.database import Database
from tests.support.node import Node
from tests.support.pgbouncer import PgBouncer
from tests.support.postgres import Postgres
from tests.support.redis import Redis

from .evidence import Json

# The HTTP client's pool slows to a crawl when hundreds of requests queue in it.
REQUESTS_AT_ONCE = 12


@dataclass
class Stage:
    seed: int
    postgres: Postgres
    pooler: PgBouncer
    redis: Redis
    nodes: list[Node]
    http: httpx.AsyncClient
    calm: bool = False
    """The faults are over. Workloads begin nothing new, and finish what they have begun."""
    failing_over: bool = False
    """A failover may take back what a client is told now. Nothing else ever may."""
    _turns: asyncio.Semaphore = field(default_factory=lambda: asyncio.Semaphore(REQUESTS_AT_ONCE))

    def dice(self, name: str) -> random.Random:
        return random.Random(f"{self.seed} {name}")

    async def request(
        self,
        dice: random.Random,
        player: seeding.Guest,
        method: str,
        path: str,
        body: Json | None = None,
    ) -> Json:
        """Asks any one node, once. Raises `httpx.HTTPError`, after which it may still be done."""
        url, headers = dice.choice(self.nodes).url, {"Authorization": f"Bearer {player.token}"}
        async with self._turns:
            answer = await self.http.request(method, url + path, json=body, headers=headers)
        return dict(answer.raise_for_status().json())

    async def accounts(self, count: int) -> list[seeding.Guest]:
        """Each is named by its id. None has a password, since hashing is not what is on trial."""
        database = Database(self.postgres.url)
        made = await seeding.guests(database, count)
        async with database.write() as connection:
            for account in made:
                named = {"kind": "account", "name": account.id, "name_key": name_key(account.id)}
                await connection.execute(update(players).filter_by(id=account.id).values(named))
        await database.close()
        return made


@asynccontextmanager
async def running_stage(seed: int) -> AsyncIterator[Stage]:
    """Three nodes, of which one reaches PostgreSQL through PgBouncer."""
    with ExitStack() as stack:
        postgres = stack.enter_context(Postgres(fillable=True))
        postgres.set_clock(0)
        pooler, redis = stack.enter_context(PgBouncer(postgres)), stack.enter_context(Redis())
        urls = [postgres.url, postgres.url, pooler.url_for(postgres.url)]
        nodes = [Node(database_url=url, redis_url=redis.url) for url in urls]
        for node in nodes:
            stack.callback(node.close)
            node.start(wait=False)
        for node in nodes:
            node.wait_ready()
        async with httpx.AsyncClient(timeout=5, trust_env=False) as http:
            yield Stage(seed, postgres, pooler, redis, nodes, http)
