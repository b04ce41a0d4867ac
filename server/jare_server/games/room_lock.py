"""The lock that makes a room's commands run one at a time."""

import asyncio


class RoomLock:
    """It is given in the order of asking. Unlike `asyncio.Lock`, it can be taken with no task."""

    __slots__ = ("_waiting", "held")

    def __init__(self) -> None:
        self.held = False
        self._waiting: list[asyncio.Future[None]] = []

    def take_now(self) -> None:
        assert not self.held
        self.held = True

    def release(self) -> None:
        """Hands it straight to whoever has waited longest, so that nobody can slip in between."""
        while self._waiting:
            turn = self._waiting.pop(0)
            if not turn.cancelled():
                turn.set_result(None)
                return
        self.held = False

    async def __aenter__(self) -> None:
        if not self.held:
            self.held = True
            return
        turn: asyncio.Future[None] = asyncio.get_running_loop().create_future()
        self._waiting.append(turn)
        try:
            await turn
        except asyncio.CancelledError:
            # The lock may have been handed over just before the task was cancelled.
            if not turn.cancelled():
                self.release()
            raise

    async def __aexit__(self, *_: object) -> None:
        self.release()
