"""This node's sockets, and the way to reach a player on any node."""

from collections import Counter
from collections.abc import Collection, Mapping
from typing import NamedTuple, Protocol

import msgspec

from jare_server.errors import Refused
from jare_server.runtime.bus import Bus
from jare_server.runtime.limiter import Limiter
from jare_server.vocabulary import PlayerKind

from .limits import WebLimits
from .messages import Message

# Close codes. The first is the standard's, and tells a client to reconnect at once.
RESTARTING = 1012
SIGNED_OUT = 4401
FLOODING = 4429

_CHANNEL = "players"

encode = msgspec.json.Encoder().encode


class Identity(NamedTuple):
    """A signed-in player, and the token that they came with."""

    id: str
    name: str
    kind: PlayerKind
    token_id: str


class Client(Protocol):
    """What the services know of a socket. Sending never waits: a slow reader is dropped."""

    player: Identity | None
    address: str

    def send(self, data: bytes) -> None: ...

    def close(self, code: int) -> None: ...


class Hub:
    """Knows every open socket on this node, by player and by address."""

    def __init__(self, bus: Bus, limiter: Limiter, limits: WebLimits) -> None:
        self._limits = limits
        self._bus = bus
        self._limiter = limiter
        self._clients: set[Client] = set()
        self._by_player: dict[str, list[Client]] = {}
        self._by_address: Counter[str] = Counter()
        bus.subscribe(_CHANNEL, self._hear)

    @property
    def clients(self) -> Collection[Client]:
        return self._clients

    @property
    def players(self) -> Mapping[str, Collection[Client]]:
        """This node's signed-in sockets, by player. The bus holds each of these ids present."""
        return self._by_player

    def add(self, client: Client) -> None:
        """Raises `Refused` when there are too many sockets."""
        if len(self._clients) >= self._limits.max_sockets:
            raise Refused("unavailable", "This server is full.")
        at_address = self._by_address[client.address]
        self._limiter.cap(
            at_address, self._limits.sockets_per_address, "rate_limited", "sockets for an address"
        )
        if player := client.player:
            own = self._by_player.get(player.id, [])
            self._limiter.cap(
                len(own), self._limits.sockets_per_player, "rate_limited", "sockets for a player"
            )
            self._by_player[player.id] = [*own, client]
            if not own:
                self._bus.set_present(player.id, True)
        self._clients.add(client)
        self._by_address[client.address] += 1

    def remove(self, client: Client) -> None:
        self._clients.remove(client)
        self._by_address[client.address] -= 1
        if not self._by_address[client.address]:
            del self._by_address[client.address]
        if player := client.player:
            if rest := [other for other in self._by_player.pop(player.id) if other is not client]:
                self._by_player[player.id] = rest
            else:
                self._bus.set_present(player.id, False)

    def tell(self, player_id: str, message: Message) -> None:
        """Sends to all of a player's sockets. Those on other nodes may miss it."""
        addressed = player_id.encode() + b" " + encode(message)
        self._hear(addressed)
        self._bus.publish(_CHANNEL, addressed)

    def broadcast(self, message: Message) -> None:
        """Sends to every socket on this node."""
        data = encode(message)
        for client in self._clients:
            client.send(data)

    def close_all(self, code: int) -> None:
        for client in list(self._clients):
            client.close(code)

    async def online(self, player_ids: Collection[str], nodes: Collection[str]) -> set[str]:
        """Those with a socket on any of these nodes. With the bus down, only this node's count."""
        anywhere = await self._bus.present(player_ids, nodes)
        return (anywhere or set()) | {id for id in player_ids if id in self._by_player}

    def _hear(self, addressed: bytes) -> None:
        player_id, _, data = addressed.partition(b" ")
        for client in self._by_player.get(player_id.decode(), ()):
            client.send(data)
