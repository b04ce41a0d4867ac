"""A scripted player, who does what the browser does when things go wrong."""

import asyncio
import json
import random
import time
from contextlib import suppress

from benchmarks.load.link import Link

from .evidence import Json, Transcript
from .stage import Stage

PING_S = 1.0
SILENCE_S = 3.0
RETRY_S = 0.2
THINK_S = 0.25
RESIGN_CHANCE = 0.002
# Once the faults are over, a few more moves show that a game goes on.
CALM_RESIGN_CHANCE = 0.3
_KEPT = ("type", "seq", "move", "moves", "winner", "reason")


class Player:
    """`returns` has, for each lost connection, when it was lost and when the game was back."""

    def __init__(
        self,
        game_id: str,
        side: str,
        token: str,
        stage: Stage,
        transcript: Transcript,
        dice: random.Random,
        resign_chance: float = RESIGN_CHANCE,
    ) -> None:
        self.returns: list[tuple[float, float]] = []
        self._game_id, self._side, self._token, self._stage = game_id, side, token, stage
        self._transcript, self._dice = transcript, dice
        self._resign_chance = resign_chance
        self._state: Json = {}
        self._moves: list[str] = []
        self._chosen: dict[tuple[int, str], str] = {}
        self._lost_at: float | None = None
        self._in_doubt = False

    async def play(self) -> None:
        """Returns once it has been told that the game is over, or is gone."""
        await self._play_to_the_end()
        # A failover may take an ending back, so the player looks again when that is over.
        while self._in_doubt:
            while self._stage.failing_over:  # noqa: ASYNC110 (another thread sets it)
                await asyncio.sleep(RETRY_S)
            self._state, self._lost_at = {}, None
            await self._play_to_the_end()
        result = {key: self._state.get(key) for key in ("winner", "reason")}
        self._transcript.last_views.append({"moves": self._moves, **result})

    async def _play_to_the_end(self) -> None:
        port = 0
        while not self._state.get("reason"):
            port = self._dice.choice([n.port for n in self._stage.nodes if n.port != port])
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
                if message["code"] == "not_found":
                    self._state, self._in_doubt = {"reason": "gone"}, False
                return
            if "seq" in message and message.get("game", message.get("id")) == self._game_id:
                self._in_doubt = self._stage.failing_over
                kept = {key: message[key] for key in _KEPT if key in message}
                told.append(kept | {"in_doubt": self._in_doubt})
                self._hear(message)
                mine = self._state["turn"] == self._side and self._state["legal"]
                think_s = 0 if self._stage.calm else self._dice.uniform(0, 2 * THINK_S)
                move_at = heard_at + think_s if mine else None

    def _hear(self, message: Json) -> None:
        self._state |= message
        if message["type"] == "moved":
            self._moves.append(message["move"])
        elif message["type"] == "game":
            self._moves = list(message["moves"])
            if self._lost_at:
                self.returns.append((self._lost_at, time.monotonic()))
                self._lost_at = None

    def _move(self, link: Link) -> None:
        board = len(self._moves), self._state["position"]
        move = self._chosen.setdefault(board, self._dice.choice(self._state["legal"]))
        self._transcript.sent.add((len(self._moves), move))
        self._send(link, "move", seq=self._state["seq"], move=move)
        if self._dice.random() < (CALM_RESIGN_CHANCE if self._stage.calm else self._resign_chance):
            self._send(link, "resign")

    def _send(self, link: Link, kind: str, **fields: object) -> None:
        link.send(json.dumps({"type": kind, "game": self._game_id, **fields}).encode())
