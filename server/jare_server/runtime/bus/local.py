"""The bus within one process, for a site with no Redis."""

import asyncio
from collections.abc import Callable, Collection

from . import Listener


class LocalBus:
    """Buses that are handed the same `peers` hear each other. A lone one has nobody to tell."""

    connected = working = True

    def __init__(self, node_id: str, peers: "dict[str, LocalBus] | None" = None) -> None:
        self._peers = {} if peers is None else peers
        self._peers[node_id] = self
        self._listeners: dict[str, Listener] = {}
        self._present: set[str] = set()

    @property
    def shared(self) -> bool:
        return len(self._peers) > 1

    async def run(self) -> None:
        await asyncio.Future()

    def publish(self, channel: str, data: bytes) -> None:
        for peer in self._peers.values():
            if peer is not self and (listener := peer._listeners.get(channel)):
                listener(data)

    def subscribe(
        self, channel: str, listener: Listener, on_subscribed: Callable[[], None] | None = None
    ) -> None:
        # It takes effect at once and never lapses, so there is no cause for `on_subscribed`.
        self._listeners[channel] = listener

    def unsubscribe(self, channel: str) -> None:
        self._listeners.pop(channel, None)

    def set_present(self, key: str, present: bool) -> None:
        if present:
            self._present.add(key)
        else:
            self._present.discard(key)

    async def present(self, keys: Collection[str], nodes: Collection[str]) -> set[str] | None:
        if any(node not in self._peers for node in nodes):
            return None
        return {key for key in keys if any(key in self._peers[node]._present for node in nodes)}
