"""What features add to a node. Each feature fills this in, and `app.py` serves and runs it."""

from collections.abc import Awaitable, Callable, Collection, Coroutine, Mapping, Sequence
from dataclasses import dataclass, field
from functools import partial
from typing import Any

from sqlalchemy.ext.asyncio import AsyncConnection

from jare_server.runtime.tasks import every

from .hub import Identity
from .routing import Api
from .socket_handlers import SocketHandlers

Exporter = Callable[[AsyncConnection, Identity, int], Awaitable[dict[str, Any]]]
"""Given a player and the time, gives some fields of the player's `Export`."""

Eraser = Callable[[AsyncConnection, str], Awaitable[None]]
"""Given a player's id, deletes a feature's data on them, in the transaction that erases them."""

Adopter = Callable[[AsyncConnection, str, str], Awaitable[None]]
"""Given a guest's id and an account's, gives the account a feature's data on the guest, in the
transaction that signs the guest in to it. The account may have rows of its own with the same keys.

Every eraser is then run on the guest, so a feature with nothing worth keeping needs no adopter.
"""

StatePart = Callable[
    [AsyncConnection, Collection[str], int], Awaitable[Mapping[str, Sequence[Any]]]
]
"""Given some players' ids and the time, gives each one's things for a list in `PlayerState`.

Each thing has an `id`, and nothing that changes by itself, such as the time left. Use a few queries
for all the players together, and call `Outbox.state_changed` wherever the answer changes.
"""


@dataclass(frozen=True, slots=True)
class Registry:
    """Each function in `background` is run as a task, which is cancelled when the node stops."""

    apis: list[Api] = field(default_factory=list)
    sockets: SocketHandlers = field(default_factory=SocketHandlers)
    background: list[Callable[[], Coroutine[Any, Any, None]]] = field(default_factory=list)
    exporters: list[Exporter] = field(default_factory=list)
    # Awaited with the id of a player who is about to be erased, while others can still be told.
    before_erasure: list[Callable[[str], Awaitable[None]]] = field(default_factory=list)
    erasers: list[Eraser] = field(default_factory=list)
    adopters: list[Adopter] = field(default_factory=list)
    state_parts: dict[str, StatePart] = field(default_factory=dict)

    def repeat(self, seconds: float, work: Callable[[], Awaitable[object]]) -> None:
        """Has `work` run in the background again and again, with that long a rest between."""
        self.background.append(partial(every, seconds, work))
