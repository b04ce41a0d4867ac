"""Knows whether a player is looking at a game, on any node."""

from collections import Counter

from jare_server.games.watchers import presence_key
from jare_server.runtime.services import Runtime
from jare_server.web.hub import Client
from jare_server.web.socket_handlers import player_id_of

from .messages import Away


class Attention:
    """Tells the sender whether a player already sees a game, and so needs no push about it.

    A player is looking while they watch the game, unless a page has said that it is hidden.

    With one page hidden and another in sight, the second marks the news as read, and that too stops
    a push. So it does when the bus is down and nobody can be found.
    """

    def __init__(self, runtime: Runtime) -> None:
        self._bus = runtime.bus
        self._heartbeat = runtime.heartbeat
        self._away: dict[Client, str] = {}
        self._sockets: Counter[str] = Counter()

    def hear(self, client: Client, request: Away) -> None:
        self.leave(client)
        if request.game:
            key = self._away[client] = _away_key(request.game, player_id_of(client))
            self._sockets[key] += 1
            self._bus.set_present(key, True)

    def leave(self, client: Client) -> None:
        if key := self._away.pop(client, None):
            self._sockets[key] -= 1
            if not self._sockets[key]:
                del self._sockets[key]
                self._bus.set_present(key, False)

    async def is_looking(self, player_id: str, game_id: str) -> bool:
        watching, away = presence_key(game_id, player_id), _away_key(game_id, player_id)
        return await self._bus.present([watching, away], self._heartbeat.live_nodes) == {watching}


def _away_key(game_id: str, player_id: str) -> str:
    return f"away:{presence_key(game_id, player_id)}"
