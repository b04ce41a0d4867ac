"""The followed players in each player's state, kept true as they come and go."""

import asyncio
from collections.abc import Collection

from sqlalchemy.ext.asyncio import AsyncConnection

from jare_server.notifications.state_watchers import StateWatchers
from jare_server.runtime.services import Runtime
from jare_server.web.hub import Hub

from . import queries
from .messages import Followed

PLAYERS_AT_ONCE = 50


class FollowedOnline:
    """Reads the `following` part of players' states, and notices who comes online or goes.

    `check` asks the bus and never the database. `read` never waits for the bus, so a slow Redis
    cannot hold up anyone's state. A state is read again only when someone has come or gone.
    """

    def __init__(self, runtime: Runtime, hub: Hub, state_watchers: StateWatchers) -> None:
        self._heartbeat = runtime.heartbeat
        self._hub = hub
        self._state_watchers = state_watchers
        # For each player here who follows anyone: whom, and which of those are online.
        self._followed: dict[str, set[str]] = {}
        self._online: dict[str, set[str]] = {}

    async def read(
        self, connection: AsyncConnection, player_ids: Collection[str], now: int
    ) -> dict[str, list[Followed]]:
        found = await queries.followed_by(connection, player_ids)
        for player_id in set(player_ids) - found.keys():
            self._forget(player_id)
        shown = {}
        for player_id, players in found.items():
            known = self._online.get(player_id, ())
            online = {p.id for p in players if p.id in known or p.id in self._hub.players}
            self._followed[player_id], self._online[player_id] = {p.id for p in players}, online
            shown[player_id] = [Followed(p.id, p.name, p.kind, p.id in online) for p in players]
        return shown

    async def check(self) -> None:
        for player_id in self._followed.keys() - self._state_watchers.sockets.keys():
            self._forget(player_id)
        lists = list(self._followed.items())
        for start in range(0, len(lists), PLAYERS_AT_ONCE):
            batch = lists[start : start + PLAYERS_AT_ONCE]
            asked = {other for _, followed in batch for other in followed}
            online = await self._hub.online(asked, self._heartbeat.live_nodes)
            for player_id, followed in batch:
                if player_id in self._online and followed & online != self._online[player_id]:
                    self._online[player_id] = followed & online
                    self._state_watchers.refresh([player_id])
            await asyncio.sleep(0)

    def _forget(self, player_id: str) -> None:
        self._followed.pop(player_id, None)
        self._online.pop(player_id, None)
