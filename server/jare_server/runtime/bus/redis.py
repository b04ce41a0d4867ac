"""The bus on Redis: pub/sub for news, and one expiring set for each node's presence."""

import asyncio
import time
from collections import deque
from collections.abc import Awaitable, Callable, Collection
from contextlib import suppress
from typing import Any

import hiredis
import structlog
from redis import RedisError, ResponseError
from redis.asyncio import Redis
from redis.asyncio.connection import AbstractConnection as Connection

from ..tasks import sleep_until_set
from ..trouble import Trouble, cause_of
from . import Listener
from .redis_replies import read_replies
from .redis_url import connection_pool

log = structlog.get_logger()

# Past this, the oldest unsent news is dropped: replicas find it in the database.
MAX_UNSENT = 10_000
PRESENCE_TTL_S = 5
KEEPALIVE_S = 1.0
TIMEOUT_S = 3.0
RETRY_S = 0.25
# A member of every complete presence set. Without it, the set was flushed or has expired.
_COMPLETE = "*"

_FAILURES = (RedisError, OSError)
_TOO_OLD = "it has no SMISMEMBER command: Jare needs Redis 6.2 or later"


async def check_redis(url: str) -> None:
    """Raises ValueError for a URL or a server that can never work.

    A server that is out of reach passes, since a node plays on without it and keeps trying.
    """
    pool = connection_pool(url, protocol=2)
    try:
        async with asyncio.timeout(TIMEOUT_S):
            await Redis(connection_pool=pool).smismember("jare:check", [_COMPLETE])
    except _FAILURES as error:
        if _cause(error) == _TOO_OLD:
            raise ValueError(_TOO_OLD) from None
    finally:
        with suppress(*_FAILURES):
            await pool.disconnect()


def _cause(error: BaseException) -> str:
    words = cause_of(error)
    if not words.startswith("unknown command"):
        return words
    # Redis goes on to quote the arguments, and those of AUTH are a password.
    return _TOO_OLD if "SMISMEMBER" in words else words.partition(",")[0]


async def _exchange(connection: Connection, commands: list[tuple[Any, ...]]) -> list[Any]:
    """Sends commands in one go. A command that Redis refuses has the error for its answer."""
    answers: list[Any] = []
    if not commands:
        return answers
    async with asyncio.timeout(TIMEOUT_S):
        # The connection's own packer is written in Python, and shows in a profile.
        await connection.send_packed_command(b"".join(map(hiredis.pack_command, commands)))
        while len(answers) < len(commands):
            answers += await read_replies(connection)
    return answers


class RedisBus:
    shared = True

    def __init__(self, node_id: str, url: str) -> None:
        self._node_id = node_id
        self._pool = connection_pool(
            url,
            protocol=2,
            decode_responses=False,
            socket_connect_timeout=TIMEOUT_S,
            socket_timeout=None,
        )
        self._redis = Redis(connection_pool=self._pool)
        # Channels ignore the database number, so it goes into their names to keep sites apart.
        self._prefix = f"jare:{self._pool.connection_kwargs.get('db', 0)}:"
        self._sender = node_id.encode()

        self._unsent: deque[tuple[str, bytes]] = deque(maxlen=MAX_UNSENT)
        self._present: set[str] = set()
        self._present_changed: set[str] = set()
        self._to_send = asyncio.Event()

        self._listeners: dict[bytes, tuple[Listener, Callable[[], None] | None]] = {}
        self._listeners_changed: set[bytes] = set()
        self._to_subscribe = asyncio.Event()
        self._heard_at = 0.0
        self._listening = False
        self._sending = False
        self._listening_trouble = Trouble("lost Redis", "connected to Redis")
        self._sending_trouble = Trouble("cannot write to Redis", "writing to Redis again")

    @property
    def connected(self) -> bool:
        return self._listening

    @property
    def working(self) -> bool:
        return self._listening and self._sending

    def publish(self, channel: str, data: bytes) -> None:
        self._unsent.append((self._prefix + channel, self._sender + data))
        self._to_send.set()

    def subscribe(
        self, channel: str, listener: Listener, on_subscribed: Callable[[], None] | None = None
    ) -> None:
        name = (self._prefix + channel).encode()
        self._listeners[name] = (listener, on_subscribed)
        self._listeners_changed.add(name)
        self._to_subscribe.set()

    def unsubscribe(self, channel: str) -> None:
        name = (self._prefix + channel).encode()
        if self._listeners.pop(name, None):
            self._listeners_changed.add(name)
            self._to_subscribe.set()

    def set_present(self, key: str, present: bool) -> None:
        if present:
            self._present.add(key)
        else:
            self._present.discard(key)
        self._present_changed.add(key)
        self._to_send.set()

    async def present(self, keys: Collection[str], nodes: Collection[str]) -> set[str] | None:
        asked = [_COMPLETE, *keys]
        pipeline = self._redis.pipeline(transaction=False)
        for node in nodes:
            pipeline.smismember(self._presence_key(node), asked)
        try:
            async with asyncio.timeout(TIMEOUT_S):
                answers = await pipeline.execute()
        except _FAILURES:
            return None
        if not all(answer[0] for answer in answers):
            return None
        return {key for i, key in enumerate(asked) if i and any(answer[i] for answer in answers)}

    async def run(self) -> None:
        try:
            async with asyncio.TaskGroup() as group:
                group.create_task(self._reconnecting(self._send))
                group.create_task(self._reconnecting(self._listen))
        finally:
            with suppress(*_FAILURES):
                await self._pool.disconnect()

    def _presence_key(self, node_id: str) -> str:
        return f"{self._prefix}present:{node_id}"

    async def _reconnecting(self, use: Callable[[Connection], Awaitable[None]]) -> None:
        """Runs `use` on a connection of its own, and again on a new one whenever that fails.

        The client library's own retries are silent, and we must know when news may be lost.
        """
        while True:
            connection = self._pool.connection_class(**self._pool.connection_kwargs)
            try:
                async with asyncio.timeout(TIMEOUT_S):
                    await connection.connect()  # type: ignore[no-untyped-call]
                await use(connection)
            except Exception as error:
                # Whatever the error: a bus that gave up would leave the node ready, and deaf.
                if use == self._listen:
                    self._listening = False
                    self._listening_trouble.report(_cause(error))
                else:
                    self._cannot_send(error)
            finally:
                with suppress(*_FAILURES):
                    await connection.disconnect(nowait=True)
            # What piled up meanwhile is of no use: it is stale, or is sent whole on connecting.
            if use == self._send:
                self._unsent.clear()
                self._present_changed.clear()
            else:
                self._listeners_changed.clear()
            await asyncio.sleep(RETRY_S)

    def _cannot_send(self, error: Exception) -> None:
        self._sending = False
        # When both connections are down, the cause is the same and one line says it.
        if self._listening:
            self._sending_trouble.report(_cause(error))

    async def _send(self, connection: Connection) -> None:
        key = self._presence_key(self._node_id)
        complete, renew_at = False, 0.0
        refusal: ResponseError | None = None
        while True:
            commands: list[tuple[Any, ...]] = [("PUBLISH", *news) for news in self._unsent]
            # After a refusal the whole set is tried again each second, and not with each move.
            renewing = time.monotonic() >= renew_at or not (complete or refusal)
            if complete:
                commands += [
                    ("SADD" if member in self._present else "SREM", key, member)
                    for member in self._present_changed
                ]
            elif renewing:
                members = (_COMPLETE, *self._present)
                commands += [("MULTI",), ("DEL", key), ("SADD", key, *members), ("EXEC",)]
            self._unsent.clear()
            self._present_changed.clear()
            if renewing:
                commands += [("EXPIRE", key, PRESENCE_TTL_S), ("SMISMEMBER", key, _COMPLETE)]
                renew_at = time.monotonic() + KEEPALIVE_S

            answers = await _exchange(connection, commands)
            if refused := next((a for a in answers if isinstance(a, ResponseError)), None):
                # A Redis that is out of memory still passes news on, so the connection is kept.
                # The set is out of date, though, and nobody must be judged absent by it.
                complete, refusal = False, refused
                self._cannot_send(refused)
                await _exchange(connection, [("DEL", key)])
            elif renewing:
                complete, refusal, self._sending = answers[-1] == [1], None, True
                self._sending_trouble.clear()
            await sleep_until_set(renew_at - time.monotonic(), self._to_send)

    async def _listen(self, connection: Connection) -> None:
        self._listeners_changed = set(self._listeners)
        self._heard_at = time.monotonic()
        async with asyncio.TaskGroup() as group:
            group.create_task(self._keep_subscribed(connection))
            while True:
                self._hear(await read_replies(connection))

    async def _keep_subscribed(self, connection: Connection) -> None:
        """Sends changes of subscription, and pings, since a dead link is otherwise just quiet."""
        while time.monotonic() - self._heard_at < TIMEOUT_S:
            commands = [
                (b"SUBSCRIBE" if name in self._listeners else b"UNSUBSCRIBE", name)
                for name in self._listeners_changed
            ]
            self._listeners_changed.clear()
            async with asyncio.timeout(TIMEOUT_S):
                await connection.send_packed_command(
                    connection.pack_commands([*commands, (b"PING",)])
                )
            await sleep_until_set(KEEPALIVE_S, self._to_subscribe)
        raise TimeoutError("no answer to a ping")

    def _hear(self, replies: list[Any]) -> None:
        for reply in replies:
            if isinstance(reply, ResponseError):
                raise reply
            self._dispatch(reply)
        self._heard_at = time.monotonic()

    def _dispatch(self, reply: Any) -> None:
        if not self._listening:
            self._listening = True
            self._listening_trouble.clear()
        if not isinstance(reply, list) or not (entry := self._listeners.get(reply[1])):
            return
        listener, on_subscribed = entry
        try:
            if reply[0] == b"message" and not reply[2].startswith(self._sender):
                listener(reply[2][len(self._sender) :])
            elif reply[0] == b"subscribe" and on_subscribed:
                on_subscribed()
        except Exception:
            # One channel's bad news must not cost the others theirs.
            log.exception("a listener failed", channel=reply[1].decode())
