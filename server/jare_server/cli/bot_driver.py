"""A bot's life online. It keeps nothing that it cannot ask the server for again."""

import asyncio
import json
import random
import sys
from collections.abc import Collection
from contextlib import suppress
from http.client import HTTPException
from typing import Any
from urllib.error import HTTPError
from urllib.request import Request, urlopen

import msgspec
from websockets.asyncio.client import ClientConnection, connect
from websockets.exceptions import WebSocketException

from jare_server.games.messages import Snapshot
from jare_server.runtime.tasks import Tasks, sleep_until_set

from .bot_engines import Engines

REQUEST_TIMEOUT_S = 10
PING_S = 5
CHECK_S = 3.0
FIRST_RETRY_S = 0.25
LAST_RETRY_S = 3.0

_LOST = (OSError, HTTPException, WebSocketException, json.JSONDecodeError)


class CannotSignIn(Exception):
    """Trying again would not help."""


class Bot:
    def __init__(
        self, server: str, token: str, engines: Engines, variants: Collection[str], most_games: int
    ) -> None:
        self._server = server
        self._headers = {"Authorization": f"Bearer {token}"}
        self._engines = engines
        self._variants = variants
        self._most_games = most_games
        self._id = ""
        self._retry_s = FIRST_RETRY_S
        self._tasks = Tasks()
        self._news = asyncio.Event()
        # By game: the moves so far, and the search for the next one.
        self._thinking: dict[str, tuple[list[str], asyncio.Task[None]]] = {}

    async def run(self) -> None:
        """Plays until cancelled. Raises `CannotSignIn`."""
        try:
            while True:
                try:
                    await self._visit()
                except* _LOST as errors:
                    print(f"Reconnecting: {errors.exceptions[0]!r}", file=sys.stderr)
                await asyncio.sleep(self._retry_s * random.uniform(0.5, 1))
                self._retry_s = min(LAST_RETRY_S, 2 * self._retry_s)
        finally:
            self._engines.close()

    async def _visit(self) -> None:
        await self._sign_in()
        async with connect(
            f"ws{self._server[4:]}/ws",
            additional_headers=self._headers,
            ping_interval=PING_S,
            ping_timeout=PING_S,
            close_timeout=1,
        ) as socket:
            try:
                async with asyncio.TaskGroup() as group:
                    group.create_task(self._keep_up(socket))
                    while True:
                        await self._hear(socket, json.loads(await socket.recv()))
            finally:
                await self._tasks.close()
                self._thinking.clear()

    async def _sign_in(self) -> None:
        try:
            player = (await self._call("GET", "/api/me"))["player"]
        except HTTPError as error:
            if error.code in (401, 403):
                raise CannotSignIn("the token is unknown, expired, revoked or banned") from None
            if error.code == 404 and not self._id:
                raise CannotSignIn(f"{self._server} is not a Jare site") from None
            raise
        if not player or player["kind"] != "bot":
            raise CannotSignIn('the token is not a bot account\'s: sign up with "bot": true')
        self._id = player["id"]
        print(f"Signed in as {player['name']}", flush=True)

    async def _keep_up(self, socket: ClientConnection) -> None:
        """Makes up for any message that was lost, and for any move that was."""
        while True:
            page = await self._call("GET", "/api/me/games?status=open&limit=100")
            playing = [game["id"] for game in page["games"] if game["status"] == "playing"]
            for game_id in playing:
                await _send(socket, type="watch", game=game_id)
            await self._answer_challenges(self._most_games - len(playing))
            self._retry_s = FIRST_RETRY_S
            await sleep_until_set(CHECK_S, self._news)

    async def _answer_challenges(self, room: int) -> None:
        for challenge in (await self._call("GET", "/api/challenges"))["challenges"]:
            path = f"/api/challenges/{challenge['id']}"
            # It may have been withdrawn meanwhile.
            with suppress(HTTPError):
                if challenge["opponent"]["id"] != self._id:
                    continue
                if challenge["variant"] in self._variants and room > 0:
                    await self._call("POST", f"{path}/accept")
                    room -= 1
                else:
                    await self._call("DELETE", path)

    async def _hear(self, socket: ClientConnection, message: dict[str, Any]) -> None:
        match message["type"]:
            case "challenge" | "paired":
                self._news.set()
            case "moved" | "took_back" | "offered" | "ended":
                # A fresh snapshot is simpler than a second copy of the server's fold.
                await _send(socket, type="watch", game=message["game"])
            case "absent" if message["claim_in_ms"] <= 0:
                await _send(socket, type="claim", game=message["game"], result="win")
            case "game":
                await self._consider(socket, msgspec.convert(message, Snapshot))

    async def _consider(self, socket: ClientConnection, game: Snapshot) -> None:
        if thinking := self._thinking.get(game.id):
            if thinking[0] == game.moves and not thinking[1].done() and game.status == "playing":
                return
            self._thinking.pop(game.id)[1].cancel()
        if game.status == "ended":
            print(f"Game {game.id}: {game.winner or 'nobody'} won ({game.reason})", flush=True)
            await _send(socket, type="unwatch", game=game.id)
            return
        for offer in game.offers:
            await _send(socket, type="decline", game=game.id, seq=offer.seq)
        mover = game.white if game.turn == "white" else game.black
        if game.status == "playing" and mover and mover.id == self._id:
            self._thinking[game.id] = (game.moves, self._tasks.spawn(self._move(socket, game)))

    async def _move(self, socket: ClientConnection, game: Snapshot) -> None:
        move = await self._engines.choose(game)
        with suppress(WebSocketException):
            await _send(socket, type="move", game=game.id, seq=game.seq, move=move)

    async def _call(self, method: str, path: str) -> Any:
        def call() -> Any:
            request = Request(self._server + path, headers=self._headers, method=method)
            with urlopen(request, timeout=REQUEST_TIMEOUT_S) as response:
                return json.loads(response.read() or "null")

        return await asyncio.to_thread(call)


async def _send(socket: ClientConnection, **message: object) -> None:
    await socket.send(json.dumps(message))
