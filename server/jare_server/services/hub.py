"""This node's sockets, and the way to reach a player on any node."""

from collections import Counter
from collections.abc import Collection, Mapping
from typing import NamedTuple, Protocol

import msgspec

from jare_server.bus import Bus
from jare_server.protocol.errors import Refused
from jare_server.protocol.shapes import Message, PlayerKind

from .limits import Limits

MAX_SOCKETS = 50_000
SOCKETS_PER_ADDRESS = 5_000
SOCKETS_PER_PLAYER = 32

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
    def __init__(self, bus: Bus, limits: Limits) -> None:
        self._bus = bus
        self._limits = limits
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
        if len(self._clients) >= MAX_SOCKETS:
            raise Refused("unavailable", "This server is full.")
        at_address = self._by_address[client.address]
        self._limits.cap(at_address, SOCKETS_PER_ADDRESS, "rate_limited", "sockets for an address")
        if player := client.player:
            own = self._by_player.get(player.id, [])
            self._limits.cap(len(own), SOCKETS_PER_PLAYER, "rate_limited", "sockets for a player")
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

    def _hear(self, addressed: bytes) -> None:
        player_id, _, data = addressed.partition(b" ")
        for client in self._by_player.get(player_id.decode(), ()):
            client.send(data)
