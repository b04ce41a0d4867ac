"""One scripted game between two sockets."""

import random
import time
from collections.abc import Callable, Sequence
from functools import cache, partial

from jare_engine import Position

from .link import Link

# Every script is a whole game of this length, so that all of a round's games end together.
MOVES = 80
DISTINCT_SCRIPTS = 50

Script = Sequence[tuple[int, str]]


def scripts(number: int) -> Script:
    """A legal game of Shax, as each move's seat and text."""
    return _script(number % DISTINCT_SCRIPTS)


@cache
def _script(seed: int) -> Script:
    dice = random.Random(seed)
    while True:
        position, script = Position.start("shax"), list[tuple[int, str]]()
        while (legal := position.legal_texts()) and len(script) <= MOVES:
            script.append((int(position.turn == "black"), dice.choice(legal)))
            position = position.play(script[-1][1])
        if len(script) == MOVES and not legal:
            return script


class Table:
    """A move is sent once it is due and both sockets have seen the one before.

    Its latency runs from when it was due to when the opponent has it, so a slow server cannot
    hide its delay by holding up the next move.
    """

    prefix: bytes
    """How the server's message about a move begins."""

    def __init__(
        self, game_id: str, links: Sequence[Link], script: Script, seq: int = 0, ply: int = 0
    ) -> None:
        self.id, self.links, self.script, self.seq, self.ply = game_id, links, script, seq, ply
        self.latencies_s: list[float] = []
        self.refusals: list[bytes] = []
        self.on_moved: Callable[[Table], None] = lambda _: None
        self._due: list[float] = []
        self._unseen = 0
        for seat, link in enumerate(links):
            link.on_message = partial(self._receive, seat)

    def request(self, seat: int, move: str) -> bytes:
        raise NotImplementedError

    def other_message(self, seat: int, message: bytes) -> None:
        if message.startswith(b'{"type":"error"'):
            self.refusals.append(message)
        elif seat == 0 and message.startswith(b'{"type":"time_returned"'):
            self.seq += 1

    @property
    def idle(self) -> bool:
        return not self._due

    @property
    def moves_left(self) -> int:
        return len(self.script) - self.ply - len(self._due)

    def move(self, due: float) -> None:
        self._due.append(due)
        if not self._unseen:
            self._send()

    def close(self) -> None:
        for link in self.links:
            link.transport.close()

    def _send(self) -> None:
        seat, move = self.script[self.ply]
        self._unseen = 2
        self.links[seat].send(self.request(seat, move))

    def _receive(self, seat: int, message: bytes) -> None:
        if not message.startswith(self.prefix):
            self.other_message(seat, message)
            return
        if seat != self.script[self.ply][0]:
            self.latencies_s.append(time.perf_counter() - self._due[0])
        self._unseen -= 1
        if not self._unseen:
            self.ply += 1
            self.seq += 1
            self._due.pop(0)
            if self._due:
                self._send()
            self.on_moved(self)
