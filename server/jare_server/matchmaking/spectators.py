"""Tells those who watch a game that its players have begun a rematch."""

from functools import partial

import msgspec

from jare_server.games.rooms import Rooms
from jare_server.runtime.bus import Bus
from jare_server.runtime.transactions import Transaction
from jare_server.web.hub import encode

from .messages import Rematched

_CHANNEL = "rematches"
_decode = msgspec.json.Decoder(Rematched).decode


class Spectators:
    """Sends `rematched` to a game's spectators on every node.

    One who misses the message still finds the rematch in the game's series.
    """

    def __init__(self, bus: Bus, rooms: Rooms) -> None:
        self._bus = bus
        self._rooms = rooms
        bus.subscribe(_CHANNEL, self._deliver)

    def tell(self, transaction: Transaction, game_id: str, next_id: str) -> None:
        message = encode(Rematched(game_id, next_id))
        transaction.after_commit(partial(self._deliver, message))
        transaction.after_commit(partial(self._bus.publish, _CHANNEL, message))

    def _deliver(self, message: bytes) -> None:
        if room := self._rooms.loaded(_decode(message).game):
            for client in list(room.watchers.clients):
                if not (client.player and room.game.side_of(client.player.id)):
                    client.send(message)
