"""The players on this node who watch their own state, and whose state needs reading again."""

import asyncio
from collections.abc import Iterable
from itertools import islice

from jare_server.web.hub import Client


class StateWatchers:
    """The queue of players whose state has to be read again.

    A player waits at most once, so a burst of changes costs one read and the queue is bounded.

    `sockets` has each player's sockets that asked for the state.
    """

    def __init__(self) -> None:
        self.sockets: dict[str, set[Client]] = {}
        self._stale: dict[str, None] = {}
        self._any_stale = asyncio.Event()

    def refresh(self, player_ids: Iterable[str]) -> None:
        """Has this node alone read these players' states again. See `Outbox.state_changed`."""
        for player_id in player_ids:
            if player_id in self.sockets:
                self._stale[player_id] = None
                self._any_stale.set()

    async def take_stale(self, most: int) -> list[str]:
        """Waits until there are any, and gives those who have waited longest."""
        await self._any_stale.wait()
        taken = list(islice(self._stale, most))
        for player_id in taken:
            del self._stale[player_id]
        if not self._stale:
            self._any_stale.clear()
        return taken
