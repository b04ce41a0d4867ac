"""The sockets on this node that watch one game."""

from jare_server.runtime.bus import Bus
from jare_server.web.audience import Audience
from jare_server.web.hub import Client

from .game import Game


def presence_key(game_id: str, player_id: str) -> str:
    return f"{game_id}:{player_id}"


class Watchers(Audience):
    """A player is at the board while any of their sockets watches it, whichever opened first."""

    __slots__ = ("_bus", "_game_id", "at_board", "channel")

    def __init__(self, game_id: str, bus: Bus) -> None:
        super().__init__()
        self.channel = f"game:{game_id}"
        self.at_board: dict[str, set[Client]] = {}
        self._game_id = game_id
        self._bus = bus

    def add(self, client: Client, game: Game) -> None:
        self.clients.add(client)
        if client.player and game.side_of(client.player.id):
            self.at_board.setdefault(client.player.id, set()).add(client)
            self._list_players()
            self._bus.set_present(presence_key(self._game_id, client.player.id), True)

    def seat(self, game: Game) -> None:
        """Finds the watchers who have just taken a seat, or given one up."""
        for client in list(self.clients):
            if client.player and not game.side_of(client.player.id):
                self.remove(client)
            self.add(client, game)

    def remove(self, client: Client) -> None:
        self.clients.discard(client)
        if client.player and (own := self.at_board.get(client.player.id)):
            own.discard(client)
            self._list_players()
            if not own:
                del self.at_board[client.player.id]
                self._bus.set_present(presence_key(self._game_id, client.player.id), False)

    def _list_players(self) -> None:
        """Players are sent each message first, so that a crowd of spectators cannot delay them."""
        self._first = [client for clients in self.at_board.values() for client in clients]
