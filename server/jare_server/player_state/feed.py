"""Sends a player's state to each socket that asks for it, and then each change."""

import asyncio
from collections.abc import Mapping, Sequence

from jare_server.notifications.state_watchers import StateWatchers
from jare_server.runtime.services import Runtime
from jare_server.runtime.tasks import every
from jare_server.web.hub import Client, encode
from jare_server.web.registry import StatePart

from .changes import Parts, changes, version_of, whole
from .limits import StateLimits
from .messages import PlayerState, WatchState

# Changes that come within this time of a read share the next one.
REST_S = 0.05
RETRY_S = 1.0


class StateFeed:
    """Reads the states that have changed, and sends each socket the difference.

    One task reads every state, many players at a time, so messages cannot overtake each other and a
    crowd that reconnects costs a few queries and one connection.
    """

    def __init__(
        self,
        runtime: Runtime,
        limits: StateLimits,
        state_watchers: StateWatchers,
        parts: Mapping[str, StatePart],
    ) -> None:
        self._limits = limits
        self._database = runtime.database
        self._heartbeat = runtime.heartbeat
        self._limiter = runtime.limiter
        self._state_watchers = state_watchers
        self._parts = parts
        self._sent: dict[str, Parts] = {}
        # Sockets that have not been answered yet, with the version that each says it has.
        self._new: dict[Client, str | None] = {}

    def watch(self, client: Client, request: WatchState) -> None:
        """A socket that is not signed in has an empty state."""
        if not client.player:
            client.send(encode(whole({}, version_of({}))))
            return
        player_id = client.player.id
        if client in self._state_watchers.sockets.get(player_id, ()):
            self._limiter.spend(self._limits.repeated_watches, player_id)
        self._state_watchers.sockets.setdefault(player_id, set()).add(client)
        self._new[client] = request.version
        self._state_watchers.refresh([player_id])

    def leave(self, client: Client) -> None:
        self._new.pop(client, None)
        if client.player and (own := self._state_watchers.sockets.get(client.player.id)):
            own.discard(client)
            if not own:
                del self._state_watchers.sockets[client.player.id]
                self._sent.pop(client.player.id, None)

    async def run(self) -> None:
        await every(REST_S, self._serve)

    async def _serve(self) -> None:
        player_ids = await self._state_watchers.take_stale(self._limits.players_at_once)
        # A socket that asks during the read waits for the next, which begins after it asked.
        sockets = self._state_watchers.sockets
        asked = {client for player in player_ids for client in sockets.get(player, ())}
        try:
            states = await self._read(player_ids)
        except Exception:
            self._state_watchers.refresh(player_ids)
            await asyncio.sleep(RETRY_S)
            raise
        for player_id, parts in states.items():
            if player_id in sockets:
                self._send(player_id, parts, asked)

    async def _read(self, player_ids: Sequence[str]) -> dict[str, Parts]:
        states: dict[str, Parts] = {player_id: {} for player_id in player_ids}
        async with self._database.read() as connection:
            for name, read in self._parts.items():
                found = await read(connection, player_ids, self._heartbeat.now())
                for player_id, things in found.items():
                    if things:
                        states[player_id][name] = {thing.id: thing for thing in things}
        return states

    def _send(self, player_id: str, parts: Parts, asked: set[Client]) -> None:
        old, version = self._sent.get(player_id, {}), version_of(parts)
        self._sent[player_id] = parts
        for client in list(self._state_watchers.sockets[player_id]):
            if client not in self._new:
                if parts != old:
                    client.send(encode(changes(old, parts, version)))
            elif client in asked:
                has_it = self._new.pop(client) == version
                client.send(encode(PlayerState(version) if has_it else whole(parts, version)))
