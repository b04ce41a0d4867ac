"""A scripted player, who does what the browser does when things go wrong."""

import asyncio
import json
import random
import time
from collections.abc import Callable, Sequence
from contextlib import suppress

from benchmarks.load.link import Link

from .evidence import Json, Transcript

PING_S = 1.0
SILENCE_S = 3.0
RETRY_S = 0.2
RESIGN_CHANCE = 0.002
_KEPT = ("type", "seq", "move", "moves", "winner", "reason")


class Player:
    """`returns` has, for each lost connection, when it was lost and when the game was back."""

    def __init__(
        self,
        game_id: str,
        side: str,
        token: str,
        ports: Sequence[int],
        transcript: Transcript,
        dice: random.Random,
        think_s: Callable[[], float],
    ) -> None:
        self.returns: list[tuple[float, float]] = []
        self._game_id, self._side, self._token, self._ports = game_id, side, token, ports
        self._transcript, self._dice, self._think_s = transcript, dice, think_s
        self._state: Json = {}
        self._moves = 0
        self._chosen: dict[int, str] = {}
        self._lost_at: float | None = None

    async def play(self) -> None:
        """Returns once it has been told that the game is over."""
        port = 0
        while not self._state.get("reason"):
            port = self._dice.choice([other for other in self._ports if other != port])
            with suppress(OSError):
                async with asyncio.timeout(SILENCE_S):
                    link = await Link.open(port, token=self._token)
                try:
                    await self._play_on(link)
                finally:
                    link.transport.abort()
            self._lost_at = self._lost_at or time.monotonic()
            await asyncio.sleep(self._dice.uniform(0, RETRY_S))

    async def _play_on(self, link: Link) -> None:
        told: list[Json] = []
        self._transcript.sockets.append(told)
        heard_at = pinged_at = time.monotonic()
        move_at = None
        self._send(link, "watch")
        while not self._state.get("reason") and time.monotonic() - heard_at < SILENCE_S:
            if time.monotonic() - pinged_at >= PING_S:
                pinged_at = time.monotonic()
                link.send(b'{"type":"ping"}')
            if move_at and time.monotonic() >= move_at:
                # An unanswered move is sent again, which must never play it twice.
                move_at = time.monotonic() + PING_S
                self._move(link)
            try:
                async with asyncio.timeout(
                    min(PING_S, move_at - time.monotonic() if move_at else 1)
                ):
                    message = json.loads(await link.expect(b"{"))
            except TimeoutError:
                continue
            heard_at = time.monotonic()
            if message["type"] == "error" and not told:
                return
            if "seq" in message:
                told.append({key: message[key] for key in _KEPT if key in message})
                self._hear(message)
                mine = self._state["turn"] == self._side and self._state["legal"]
                move_at = heard_at + self._dice.uniform(0, 2 * self._think_s()) if mine else None

    def _hear(self, message: Json) -> None:
        self._state |= message
        if message["type"] == "moved":
            self._moves += 1
        elif message["type"] == "game":
            self._moves = len(message["moves"])
            if self._lost_at:
                self.returns.append((self._lost_at, time.monotonic()))
                self._lost_at = None

    def _move(self, link: Link) -> None:
        move = self._chosen.setdefault(self._moves, self._dice.choice(self._state["legal"]))
        self._transcript.sent.add((self._moves, move))
        self._send(link, "move", seq=self._state["seq"], move=move)
        if self._dice.random() < RESIGN_CHANCE:
            self._send(link, "resign")

    def _send(self, link: Link, kind: str, **fields: object) -> None:
        link.send(json.dumps({"type": kind, "game": self._game_id, **fields}).encode())
