"""Does the steps of a transcript to a running site, from the outside.

The same code serves to record a release and to replay the recording against today's server. An
action is a dictionary whose `do` names a method here, and whose other keys are its arguments.
"""

import asyncio
import sqlite3
from collections.abc import AsyncIterator, Sequence
from contextlib import AsyncExitStack, ExitStack, asynccontextmanager, closing
from typing import Any

from tests.releases.answers import answer_of, moved_back
from tests.releases.dumps import sqlite_path
from tests.support.client import Clients, Socket
from tests.support.node import Node, environment_without_settings
from tests.support.postgres import Postgres
from tests.support.waiting import eventually

# The longest wait is for an absent opponent's countdown.
PATIENCE_S = 60
# A worker that has to compile the search takes this long at most.
COMPILING_S = 150
# Nodes pause a little before a silence is long enough to count as an outage.
OUTAGE_AFTER_PAUSE_S = 1.0


class Actor:
    def __init__(
        self,
        node: Node,
        clients: Clients,
        program: Sequence[str],
        database_url: str,
        shift_ms: int,
        postgres: Postgres | None,
    ) -> None:
        self.node = node
        self._clients = clients
        self._program = program
        self.database_url = database_url
        self._shift_ms = shift_ms
        self._postgres = postgres
        self._http = clients.anonymous(node.url).http
        self._sockets: dict[str, Socket] = {}

    async def perform(self, action: dict[str, Any]) -> Any:
        """Gives the site's answer, with its instants as they were when the release was pinned."""
        arguments = dict(action)
        answer = await getattr(self, arguments.pop("do"))(**arguments)
        return moved_back(answer, self._shift_ms)

    async def http(
        self, request: str, token: str | None = None, until: str | None = None, **options: Any
    ) -> Any:
        """With `until`, asks again until the response holds that text."""
        method, path = request.split(" ", 1)
        options["headers"] = _signed(token) | options.get("headers", {})

        async def ask() -> Any:
            response = await self._http.request(method, path, **options)
            if until is None or until in response.text:
                return answer_of(response, self.node.url)
            return None

        return await eventually(ask, timeout_s=PATIENCE_S)

    async def connect(self, socket: str, token: str | None = None) -> None:
        client = self._clients.anonymous(self.node.url, headers=_signed(token))
        self._sockets[socket] = await client.socket()

    async def send(self, socket: str, message: dict[str, Any]) -> None:
        fields = dict(message)
        await self._sockets[socket].send(fields.pop("type"), **fields)

    async def receive(
        self, socket: str, where: dict[str, Any], optional: Sequence[str] = ()
    ) -> Any:
        """The oldest unread message with these values, less the fields that it may leave out."""
        fields = dict(where)
        listener = self._sockets[socket]
        message = await listener.expect(fields.pop("type"), timeout_s=PATIENCE_S, **fields)
        return {key: value for key, value in message.items() if key not in optional}

    async def lobby_listing(self, socket: str, seek: str) -> Any:
        """Sends `watch_lobby` until the lobby, which lags a little, lists the seek."""

        async def listing() -> Any:
            await self.send(socket, {"type": "watch_lobby"})
            lobby = await self.receive(socket, {"type": "lobby"})
            if any(listed["id"] == seek for listed in lobby["seeks"]):
                return lobby
            await asyncio.sleep(0.2)
            return None

        return await eventually(listing)

    async def forget(self, socket: str) -> None:
        """Drops all that the socket has been sent so far."""
        await self._sockets[socket].ping()
        self._sockets[socket].unread.clear()

    async def close(self, socket: str) -> None:
        await self._sockets[socket].close()

    async def closed(self, socket: str) -> int | None:
        return await self._sockets[socket].closed()

    async def command(self, arguments: list[str], mentions: Sequence[str] = ()) -> Any:
        """Runs `jare` on this site. Its words may change, so only `mentions` are looked for."""
        process = await asyncio.create_subprocess_exec(
            *self._program,
            *arguments,
            env=environment_without_settings() | {"JARE_DATABASE_URL": self.database_url},
            stdout=asyncio.subprocess.PIPE,
        )
        printed = (await process.communicate())[0].decode()
        found = [text for text in mentions if text in printed]
        return {"succeeded": process.returncode == 0, "mentions": found}

    async def await_computer(self) -> None:
        async def ready() -> bool:
            return "\njare_computer_workers 1" in (await self._http.get("/metrics")).text

        await eventually(ready, timeout_s=COMPILING_S)

    async def outage(self, socket: str) -> Any:
        """Keeps the database from the node until it says so, and gives what it said."""
        with ExitStack() as held:
            if path := sqlite_path(self.database_url):
                connection = held.enter_context(closing(sqlite3.connect(path, PATIENCE_S)))
                connection.execute("BEGIN IMMEDIATE")
            else:
                assert self._postgres
                held.callback(self._postgres.thaw)
                self._postgres.freeze()
            paused = await self.receive(socket, {"type": "paused", "paused": True})
            await asyncio.sleep(OUTAGE_AFTER_PAUSE_S)
        return paused


def _signed(token: str | None) -> dict[str, str]:
    return {"Authorization": f"Bearer {token}"} if token else {}


@asynccontextmanager
async def acting(
    program: Sequence[str],
    database_url: str,
    *,
    shift_ms: int = 0,
    workers: int = 1,
    postgres: Postgres | None = None,
) -> AsyncIterator[Actor]:
    """Serves the database with `program`. An outage on PostgreSQL needs its server, `postgres`."""
    node = Node(database_url=database_url, program=program, workers=workers, rate_limits=True)
    async with AsyncExitStack() as stack:
        stack.callback(node.close)
        await asyncio.to_thread(node.start)
        clients = await stack.enter_async_context(Clients())
        try:
            yield Actor(node, clients, program, database_url, shift_ms, postgres)
        except Exception as error:
            error.add_note(f"The node's log ended:\n{node.log()[-2000:]}")
            raise
