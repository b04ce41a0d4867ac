"""Visitors who send the largest request of every costly kind at once, and obey every limit."""

import asyncio
import json
import random
import time
from collections import Counter
from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress

import httpx
import uvloop

from jare_engine.records import MAX_FILE_BYTES, MAX_GAMES
from jare_server.runtime.priority import lower_priority
from tests.support.client import Client
from tests.support.long_games import SLIDING, long_line, long_record
from tests.support.service import HOST

from .link import Link

# Each kind is sent again when its answer has come, but no more often than this.
EVERY_S = 0.1
WATCHED_GAMES = 30
# No lower than the node's child processes, or the visitors could not keep those busy.
NICENESS = 10

LINE = json.dumps(long_line()).encode()
LARGEST_FILES = (
    (long_record() * (MAX_FILE_BYTES // len(long_record()))).encode(),
    b"1. d6 f4 2. b4 d2 *\n\n" * MAX_GAMES,
)

Outcomes = Counter[tuple[str, str]]
"""How often each kind of request was `answered`, or refused with each code."""

_Problem = dict[str, object] | None


class HeavyVisitor:
    """The node takes each one's address from `X-Forwarded-For`, as it does behind a proxy."""

    def __init__(self, port: int, number: int, long_games: Sequence[str]) -> None:
        self._port, self._address = port, f"198.51.100.{number + 1}"
        self._client = Client(f"http://{HOST}:{port}", headers={"X-Forwarded-For": self._address})
        self._client.http.timeout = httpx.Timeout(None)
        self._dice = random.Random(number)
        self._long_games = long_games

    async def send_for_ever(self, outcomes: Outcomes) -> None:
        async with self._client as client:
            await client.become_guest()
            link = await Link.open(self._port, token=client.token, address=self._address)
            ask = self._ask
            analysis = {"variant": "morris9", "position": SLIDING}
            sign_in = {"name": f"Nobody{client.id[:6]}", "password": "x" * 1_024}
            kinds: dict[str, Callable[[], Awaitable[_Problem]]] = {
                "line": lambda: ask("POST", "/api/positions", LINE),
                "watch": lambda: self._watch(link),
                "game": lambda: ask("GET", self._game()),
                "replay": lambda: ask("GET", f"{self._game()}/replay"),
                "record": lambda: ask("GET", f"{self._game()}/pgn"),
                "picture": lambda: ask("GET", f"{self._game()}/board.png"),
                "review": lambda: ask("POST", f"{self._game()}/review"),
                "analysis": lambda: ask("POST", "/api/analysis", json.dumps(analysis).encode()),
                "import": lambda: ask("POST", "/api/imports", self._dice.choice(LARGEST_FILES)),
                "export": lambda: ask("GET", self._dice.choice(("/api/me/pgn", "/api/me/export"))),
                "list": lambda: ask("GET", "/api/me/games?limit=100"),
                "sign-in": lambda: ask("POST", "/api/sessions", json.dumps(sign_in).encode()),
            }
            async with asyncio.TaskGroup() as lanes:
                for kind, send in kinds.items():
                    lanes.create_task(self._repeat(kind, send, outcomes))

    async def _repeat(
        self, kind: str, send: Callable[[], Awaitable[_Problem]], outcomes: Outcomes
    ) -> None:
        await asyncio.sleep(self._dice.uniform(0, EVERY_S))
        while True:
            began, problem = time.monotonic(), await send()
            outcomes[kind, str(problem["code"]) if problem else "answered"] += 1
            wait_ms = problem and problem.get("retry_after_ms")
            rest_s = began + EVERY_S - time.monotonic()
            await asyncio.sleep(max(rest_s, wait_ms / 1000) if isinstance(wait_ms, int) else rest_s)

    def _game(self) -> str:
        return f"/api/games/{self._dice.choice(self._long_games)}"

    async def _ask(self, method: str, path: str, body: bytes | None = None) -> _Problem:
        response = await self._client.http.request(method, path, content=body)
        return None if response.is_success else dict(response.json())

    async def _watch(self, link: Link) -> _Problem:
        """Lets each game go again, so that the node has to load it every time."""
        game_id = self._dice.choice(self._long_games)
        link.send(json.dumps({"type": "watch", "game": game_id}).encode())
        answer = await link.expect(b'{"type":"game"', b'{"type":"error"')
        link.send(json.dumps({"type": "unwatch", "game": game_id}).encode())
        return dict(json.loads(answer)) if answer.startswith(b'{"type":"error"') else None


def give_way() -> None:
    """Real visitors have their own CPUs, so their process must not take the node's."""
    lower_priority(NICENESS)


def send_load(port: int, numbers: range, long_games: Sequence[str], seconds: float) -> Outcomes:
    """For a process of its own, which has called `give_way`."""
    outcomes = Outcomes()

    async def send() -> None:
        visitors = [HeavyVisitor(port, number, long_games) for number in numbers]
        with suppress(TimeoutError):
            async with asyncio.timeout(seconds), asyncio.TaskGroup() as group:
                for visitor in visitors:
                    group.create_task(visitor.send_for_ever(outcomes))

    uvloop.run(send())
    return outcomes
