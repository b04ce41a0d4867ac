"""News and presence between nodes. The bus carries news, never truth: any of it may be lost."""

from collections.abc import Callable, Collection
from typing import Protocol

Listener = Callable[[bytes], None]


class Bus(Protocol):
    @property
    def shared(self) -> bool:
        """Whether another node could be listening."""

    @property
    def connected(self) -> bool:
        """Whether this node hears the others."""

    @property
    def working(self) -> bool:
        """Whether it hears them, and they can hear it and see who is present on it."""

    async def run(self) -> None:
        """Keeps the bus going until cancelled."""

    def publish(self, channel: str, data: bytes) -> None:
        """Sends to the channel's listeners on the other nodes, in order, without waiting."""

    def subscribe(
        self, channel: str, listener: Listener, on_subscribed: Callable[[], None] | None = None
    ) -> None:
        """Gives the channel its one listener on this node.

        `on_subscribed` is called whenever the subscription takes effect after a time in which
        messages may have been missed.
        """

    def unsubscribe(self, channel: str) -> None: ...

    def set_present(self, key: str, present: bool) -> None:
        """Says whether this node holds `key`: a player online, or a player at a game."""

    async def present(self, keys: Collection[str], nodes: Collection[str]) -> set[str] | None:
        """The keys that any of `nodes` holds, or None unless every one of them can be heard."""
