"""The site that a chaos run plays on, and what its faults and workloads share."""

import asyncio
import random
from collections.abc import AsyncIterator, Sequence
from contextlib import ExitStack, asynccontextmanager
from dataclasses import dataclass, field
from pathlib import Path

import httpx

from benchmarks.load import seeding
from jare_server.runtime.database import Database
from tests.support.node import Node
from tests.support.pgbouncer import PgBouncer
from tests.support.postgres import Postgres
from tests.support.redis import Redis

from .evidence import Json

NODES = 3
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
    replaced_logs: str = ""
    upgraded_at_ms: float = 0
    """When the last node of an older release stopped."""
    _turns: asyncio.Semaphore = field(default_factory=lambda: asyncio.Semaphore(REQUESTS_AT_ONCE))

    def dice(self, name: str) -> random.Random:
        return random.Random(f"{self.seed} {name}")

    def new_node(self, index: int) -> Node:
        """The last of the nodes reaches PostgreSQL through PgBouncer."""
        url = self.postgres.url
        url = self.pooler.url_for(url) if index == NODES - 1 else url
        return Node(database_url=url, redis_url=self.redis.url)

    def replace_node(self, index: int) -> None:
        """Stops a node, and starts one of this release in its place."""
        old = self.nodes[index]
        old.stop()
        self.replaced_logs += old.log()
        self.nodes[index] = self.new_node(index)
        old.close()
        self.nodes[index].start()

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
            try:
                answer = await self.http.request(method, url + path, json=body, headers=headers)
            except AttributeError as error:
                # Under uvloop, httpx fails so on a connection that is reset as soon as it is made.
                raise httpx.ConnectError("The node went away") from error
        return dict(answer.raise_for_status().json())

    async def accounts(self, count: int) -> list[seeding.Guest]:
        database = Database(self.postgres.url)
        made = await seeding.accounts(database, count)
        await database.close()
        return made


@asynccontextmanager
async def running_stage(seed: int, release: Sequence[Path] = ()) -> AsyncIterator[Stage]:
    """With `release`, the nodes begin as that program, and none is behind PgBouncer."""
    with ExitStack() as stack:
        postgres = stack.enter_context(Postgres(fillable=True))
        postgres.set_clock(0)
        pooler, redis = stack.enter_context(PgBouncer(postgres)), stack.enter_context(Redis())
        async with httpx.AsyncClient(timeout=5, trust_env=False) as http:
            stage = Stage(seed, postgres, pooler, redis, [], http)
            for index in range(NODES):
                stage.nodes.append(
                    Node(database_url=postgres.url, redis_url=redis.url, program=release)
                    if release
                    else stage.new_node(index)
                )
                stack.callback(lambda index: stage.nodes[index].close(), index)
                stage.nodes[index].start(wait=False)
            for node in stage.nodes:
                node.wait_ready()
            yield stage
