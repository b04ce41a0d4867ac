"""The servers under test, each with the way to sit down at one of its games."""

import asyncio
import itertools
import json
import os
import sys
from collections.abc import Awaitable, Iterable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from functools import partial
from pathlib import Path
from typing import Any, Protocol, TypeVar

from jare_server.listener import allow_many_sockets
from jare_server.runtime.database import Database
from scripts.web_client import node_program, npm
from tests.support.node import Node, answers_ok
from tests.support.postgres import Postgres
from tests.support.redis import Redis
from tests.support.service import Service

from . import seeding
from .link import Link
from .table import Table, scripts

ROOT = Path(__file__).resolve().parents[2]
PEER = Path(__file__).with_name("peer")
OPENING_AT_ONCE = 100

_Result = TypeVar("_Result")


class Target(Protocol):
    """`servers` are what the table calls the server; `stores` are shown apart."""

    @property
    def servers(self) -> Sequence[Service]: ...

    @property
    def stores(self) -> Sequence[Service]: ...

    async def seat(self, count: int) -> list[Table]:
        """That many new games, each with both players' sockets watching it."""


async def a_few_at_once(jobs: Iterable[Awaitable[_Result]]) -> list[_Result]:
    turns = asyncio.Semaphore(OPENING_AT_ONCE)

    async def in_turn(job: Awaitable[_Result]) -> _Result:
        async with turns:
            return await job

    return await asyncio.gather(*map(in_turn, jobs))


class JareTable(Table):
    prefix = b'{"type":"moved"'

    def request(self, seat: int, move: str) -> bytes:
        return b'{"type":"move","game":"%b","seq":%d,"move":"%b"}' % (
            self.id.encode(),
            self.seq,
            move.encode(),
        )


async def watch(port: int, game_id: str, token: str | None = None) -> tuple[Link, Any]:
    """A new socket that watches a game, and the snapshot that it was given."""
    link = await Link.open(port, token=token)
    link.send(json.dumps({"type": "watch", "game": game_id}).encode())
    answer = json.loads(await link.expect(b'{"type":"game"', b'{"type":"error"'))
    if answer["type"] == "error":
        link.transport.abort()
        raise ConnectionError(answer["message"])
    return link, answer


class Jare:
    """With two nodes, a game's players are always on different ones."""

    def __init__(self, nodes: Sequence[Node], stores: Sequence[Service], database_url: str) -> None:
        self.servers, self.stores, self.database_url = nodes, stores, database_url

    async def deal(self, count: int) -> list[tuple[str, list[seeding.Guest]]]:
        database = Database(self.database_url)
        guests = await seeding.guests(database, 2 * count)
        ids = await seeding.games(database, guests)
        await database.close()
        return [(game_id, guests[2 * n : 2 * n + 2]) for n, game_id in enumerate(ids)]

    async def sit(self, game_id: str, guests: Sequence[seeding.Guest], number: int) -> JareTable:
        links: list[Link] = []
        try:
            for node, guest in zip(itertools.cycle(self.servers), guests):
                link, game = await watch(node.port, game_id, guest.token)
                links.append(link)
        except OSError:
            for link in links:
                link.transport.close()
            raise
        return JareTable(game_id, links, scripts(number), game["seq"], len(game["moves"]))

    async def seat(self, count: int) -> list[Table]:
        dealt = await self.deal(count)
        return list(await a_few_at_once(self.sit(*game, n) for n, game in enumerate(dealt)))


def python_of(checkout: Path) -> Path:
    return checkout.absolute() / ".venv" / "bin" / "python"


@contextmanager
def jare(store: str, *, workers: int = 0, checkout: Path | None = None) -> Iterator[Jare]:
    """`store` is "sqlite", "postgres" or "cluster". Commits are flushed to disk in each.

    With a `checkout`, the nodes are those installed in its `.venv`.
    """
    allow_many_sockets()
    python = python_of(checkout) if checkout else sys.executable
    start_node = partial(Node, workers=workers, program=(python, "-m", "jare_server"))
    with ExitStack() as stack:
        if store == "sqlite":
            node = stack.enter_context(start_node())
            yield Jare([node], [], f"sqlite:///{node.data_dir / 'jare.sqlite3'}")
            return
        postgres = stack.enter_context(Postgres())
        redis = stack.enter_context(Redis()) if store == "cluster" else None
        redis_url = redis.url if redis else None
        nodes = [
            stack.enter_context(start_node(database_url=postgres.url, redis_url=redis_url))
            for _ in range(2 if redis else 1)
        ]
        yield Jare(nodes, [postgres, redis] if redis else [postgres], postgres.url)


class _Standalone(Service):
    """A server that keeps its games in memory, and makes one when it is first asked for."""

    stores: Sequence[Service] = ()

    def __init__(self) -> None:
        allow_many_sockets()
        super().__init__()
        self.servers: Sequence[Service] = [self]
        self._numbers = itertools.count()

    async def seat(self, count: int) -> list[Table]:
        return await a_few_at_once(self._sit(next(self._numbers)) for _ in range(count))

    async def _sit(self, number: int) -> Table:
        raise NotImplementedError


class Relay(_Standalone):
    def __init__(self, *flags: str) -> None:
        super().__init__()
        self._flags = flags

    def is_ready(self) -> bool:
        return answers_ok(self.port, "/readyz")

    def _command(self) -> Sequence[str | Path]:
        return [sys.executable, "-m", "benchmarks.load.relay", str(self.port), *self._flags]

    def _process_options(self) -> dict[str, Any]:
        return {"env": os.environ | {"PYTHONPATH": str(ROOT)}}

    async def _sit(self, number: int) -> Table:
        game_id = f"{number:012}"
        links = [(await watch(self.port, game_id))[0] for _ in range(2)]
        return JareTable(game_id, links, scripts(number))


class PeerTable(Table):
    prefix = b'42/counting,["update"'

    def request(self, seat: int, move: str) -> bytes:
        action = b'{"type":"MAKE_MOVE","payload":{"type":"count","args":[],"playerID":"%d"}}' % seat
        return b'42/counting,["update",%b,%d,"%b","%d"]' % (
            action,
            self.seq,
            self.id.encode(),
            seat,
        )

    def other_message(self, seat: int, message: bytes) -> None:
        if message == b"2":  # Socket.IO's ping
            self.links[seat].send(b"3")


class Peer(_Standalone):
    def __init__(self) -> None:
        if not (PEER / "node_modules").is_dir():
            npm("ci", "--silent", "--ignore-scripts", folder=PEER)
        super().__init__()

    def is_ready(self) -> bool:
        return answers_ok(self.port, "/games")

    def _command(self) -> Sequence[str | Path]:
        return [node_program(), PEER / "server.cjs", str(self.port)]

    def _process_options(self) -> dict[str, Any]:
        return {"env": os.environ | {"NODE_ENV": "production"}}

    async def _sit(self, number: int) -> Table:
        game_id, links = f"{number:012}", []
        for seat in range(2):
            link = await Link.open(self.port, "/socket.io/?EIO=4&transport=websocket")
            await link.expect(b"0")
            link.send(b"40/counting,")
            await link.expect(b"40")
            link.send(b'42/counting,["sync","%b","%d",null,2]' % (game_id.encode(), seat))
            await link.expect(b'42/counting,["sync"')
            links.append(link)
        # Its game alternates strictly, which Shax does not.
        script = [(ply % 2, move) for ply, (_, move) in enumerate(scripts(number))]
        return PeerTable(game_id, links, script)
