"""A bot's engine processes: one for each search in hand, replaced when they fail."""

import asyncio
import random
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import partial

from jare_engine import Position
from jare_engine.ai.client import EngineClient, EngineError, Limits
from jare_engine.ai.levels import think_time_ms
from jare_server.games.messages import Snapshot

NETWORK_MS = 300
# How long a slow engine is waited for, and a new one to start, if the clock allows it.
PATIENCE_S = 15.0
MAX_THREADS = 256


class Engines:
    """Chooses a bot's moves, with a pool of engine processes.

    Raises `EngineError` if the first does not start.
    """

    def __init__(self, command: str) -> None:
        self._command = command
        self._idle = [EngineClient(command)]
        self._all = set(self._idle)
        # Searches block, and must not queue behind one another or the bot's requests.
        self._threads = ThreadPoolExecutor(MAX_THREADS)

    async def choose(self, game: Snapshot) -> str:
        """A legal move in good time, whatever the engine does."""
        began, left_ms = time.monotonic(), None
        if clock := game.clock:
            left_ms = (clock.white_ms if game.turn == "white" else clock.black_ms) - NETWORK_MS
        increment_ms = game.time_control.increment * 1000 if game.time_control else 0
        position = Position.parse(game.variant, game.position)
        time_ms = think_time_ms(left_ms, increment_ms, position)
        patience_s = PATIENCE_S
        if clock and clock.running and left_ms is not None:
            patience_s = min(patience_s, left_ms / 2000)
        # What ended one idle engine may have ended them all, so the second try starts a new one.
        for fresh in (False, True):
            search = partial(self._search, game, Limits(movetime_ms=time_ms), fresh=fresh)
            try:
                async with asyncio.timeout(began + patience_s - time.monotonic()):
                    return await asyncio.get_running_loop().run_in_executor(self._threads, search)
            except EngineError as error:
                print(f"The engine failed: {error}", file=sys.stderr)
            except TimeoutError:
                break
        print(f"No move from the engine in {game.id}: playing one at random", file=sys.stderr)
        return random.choice(game.legal)

    def close(self) -> None:
        for engine in list(self._all):
            engine.close()
        self._threads.shutdown(wait=False, cancel_futures=True)

    def _take(self, *, fresh: bool) -> EngineClient:
        if not fresh:
            with suppress(IndexError):
                return self._idle.pop()
        self._all.add(engine := EngineClient(self._command))
        return engine

    def _search(self, game: Snapshot, limits: Limits, *, fresh: bool) -> str:
        engine = self._take(fresh=fresh)
        try:
            start = Position.parse(game.variant, game.start_position)
            move = engine.best_move(start, game.moves, limits)
            if move is None or move not in game.legal:
                raise EngineError(f"{engine.name} chose {move!r}, which is not legal")
        except EngineError:
            engine.close()
            self._all.discard(engine)
            raise
        self._idle.append(engine)
        return move
