"""A client of the public HTTP and socket interface that knows nothing of the server's code."""

import asyncio
import json
from contextlib import suppress
from http.cookiejar import DefaultCookiePolicy
from typing import Any, Self

import httpx
from websockets.asyncio.client import ClientConnection, connect
from websockets.exceptions import ConnectionClosed

from tests.support.waiting import TIMEOUT_S

Message = dict[str, Any]


class Socket:
    """Reads all the time. `history` has every message, `unread` those not yet expected."""

    def __init__(self, connection: ClientConnection) -> None:
        self.connection = connection
        self.history: list[Message] = []
        self.unread: list[Message] = []
        self._changed = asyncio.Event()
        self._reader = asyncio.create_task(self._read())
        self._reader.add_done_callback(lambda _: self._changed.set())

    async def send(self, type: str, /, **fields: Any) -> None:
        await self.connection.send(json.dumps({"type": type, **fields}))

    async def expect(
        self, type: str, /, *, timeout_s: float = TIMEOUT_S, **matching: Any
    ) -> Message:
        """Take the oldest unread message of this type with these values, waiting if need be."""
        wanted = {"type": type, **matching}
        with suppress(TimeoutError):
            async with asyncio.timeout(timeout_s):
                while True:
                    for index, message in enumerate(self.unread):
                        if wanted.items() <= message.items():
                            return self.unread.pop(index)
                    if self._reader.done():
                        self._reader.result()
                        break
                    self._changed.clear()
                    await self._changed.wait()
        why = f"closed ({self.connection.close_code})" if self._reader.done() else "timed out"
        raise AssertionError(f"Socket {why} with no {wanted}. Last unread: {self.unread[-8:]}")

    async def watch(self, game_id: str) -> Message:
        await self.send("watch", game=game_id)
        return await self.expect("game", id=game_id)

    async def move(self, game_id: str, seq: int, move: str) -> Message:
        """Play a move in a watched game, and return its `moved` message."""
        # The same move may have been played before, and seen here but never expected.
        self.unread = [
            message
            for message in self.unread
            if (message["type"], message.get("game")) != ("moved", game_id) or message["seq"] > seq
        ]
        await self.send("move", game=game_id, seq=seq, move=move)
        return await self.expect("moved", game=game_id, move=move)

    async def ping(self) -> None:
        await self.send("ping")
        await self.expect("pong")

    async def closed(self, *, timeout_s: float = TIMEOUT_S) -> int | None:
        """Wait for the server to close the socket, and return the close code."""
        await asyncio.wait_for(asyncio.shield(self._reader), timeout_s)
        return self.connection.close_code

    async def close(self) -> None:
        await self.connection.close()
        await self._reader

    async def drop(self) -> None:
        """Lose the connection with no goodbye."""
        self.connection.transport.abort()
        await self._reader

    async def _read(self) -> None:
        with suppress(ConnectionClosed):
            async for text in self.connection:
                message = json.loads(text)
                self.history.append(message)
                self.unread.append(message)
                self._changed.set()


class Client:
    """One visitor, signed in by a Bearer token once `become_guest` or `sign_up` has run.

    `get`, `post` and `call` insist on success and return the JSON. For refusals and other
    bodies, `http` is the httpx client, with the address and token set.
    """

    def __init__(self, url: str, *, headers: dict[str, str] | None = None) -> None:
        self.url = url
        self.token: str | None = None
        self.player: Message = {}
        self._headers = dict(headers or {})
        self._sockets: list[Socket] = []
        # Loading certificates would take longer than most tests, and there is no TLS here.
        self.http = httpx.AsyncClient(
            base_url=url, headers=headers, timeout=TIMEOUT_S, verify=False, trust_env=False
        )
        # With no cookie to fall back on, a test sees what the token alone is worth.
        self.http.cookies.jar.set_policy(DefaultCookiePolicy(allowed_domains=[]))

    @property
    def id(self) -> str:
        return str(self.player["id"])

    @property
    def name(self) -> str:
        return str(self.player["name"])

    async def become_guest(self) -> Self:
        return self.use_session(await self.post("/api/guests"))

    async def sign_up(self, name: str, password: str = "a long enough password") -> Self:
        return self.use_session(await self.post("/api/accounts", name=name, password=password))

    def use_session(self, session: Message) -> Self:
        """Act as the player in a `{token, player}` answer."""
        self.token, self.player = session["token"], session["player"]
        self._headers["Authorization"] = f"Bearer {self.token}"
        self.http.headers.update(self._headers)
        return self

    async def call(self, method: str, path: str, /, **options: Any) -> Any:
        response = await self.http.request(method, path, **options)
        assert response.is_success, f"{method} {path}: {response.status_code} {response.text}"
        return response.json() if response.content else None

    async def get(self, path: str, /, **query: Any) -> Any:
        return await self.call("GET", path, params=query or None)

    async def post(self, path: str, /, **body: Any) -> Any:
        return await self.call("POST", path, json=body or None)

    async def create_game(
        self, variant: str = "shax", opponent: str = "friend", **fields: Any
    ) -> Any:
        return await self.post("/api/games", variant=variant, opponent=opponent, **fields)

    async def join(self, game_id: str) -> Any:
        return await self.post(f"/api/games/{game_id}/join")

    async def game(self, game_id: str) -> Any:
        return await self.get(f"/api/games/{game_id}")

    async def socket(self, url: str | None = None, **options: Any) -> Socket:
        """Open a socket, on another node if given its `url`. Options go to `connect`."""
        defaults: dict[str, Any] = {
            "additional_headers": self._headers,
            "proxy": None,
            "ping_interval": None,
            "open_timeout": TIMEOUT_S,
            "close_timeout": 1,
            "max_size": None,
        }
        address = (url or self.url).replace("http", "ws", 1) + "/ws"
        self._sockets.append(Socket(await connect(address, **defaults | options)))
        return self._sockets[-1]

    async def close(self) -> None:
        await asyncio.gather(*(socket.close() for socket in self._sockets))
        await self.http.aclose()

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *_: object) -> None:
        await self.close()


class Clients:
    """Makes clients, and closes them all in the end."""

    def __init__(self) -> None:
        self._made: list[Client] = []

    def anonymous(self, url: str, *, headers: dict[str, str] | None = None) -> Client:
        self._made.append(Client(url, headers=headers))
        return self._made[-1]

    async def guest(self, url: str, *, headers: dict[str, str] | None = None) -> Client:
        return await self.anonymous(url, headers=headers).become_guest()

    async def account(self, url: str, name: str, **credentials: str) -> Client:
        return await self.anonymous(url).sign_up(name, **credentials)

    def same_player(self, client: Client, url: str) -> Client:
        """The same player and token, talking to another node."""
        return self.anonymous(url).use_session({"token": client.token, "player": client.player})

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *_: object) -> None:
        await asyncio.gather(*(client.close() for client in self._made))
