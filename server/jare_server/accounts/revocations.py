"""Keeps open sockets true to their tokens, and notices bans."""

import asyncio
from collections.abc import Awaitable, Callable, Collection
from contextlib import suppress

from jare_server.runtime.database import Unavailable
from jare_server.runtime.services import Runtime
from jare_server.runtime.tasks import every, sleep_until_set
from jare_server.web.hub import SIGNED_OUT, Hub, Identity

from .limits import AccountLimits
from .queries import players, tokens

# Each poll looks back this far before the last one. That covers a change which was slow to
# commit, and a socket which was let in just before a change but joined the hub after it.
OVERLAP_MS = 15_000
_TOKENS_PER_QUERY = 1_000
_CHANNEL = "accounts"


class Revocations:
    """Closes the sockets of players who are signed out or banned, on whichever node that began.

    The database is polled for changes. The bus only hurries the next poll.

    `on_ban` is awaited with the id of each newly banned player, and may be so more than once.
    """

    def __init__(self, runtime: Runtime, limits: AccountLimits, hub: Hub) -> None:
        self._limits = limits
        self._database = runtime.database
        self._bus = runtime.bus
        self._heartbeat = runtime.heartbeat
        self._hub = hub
        self.on_ban: list[Callable[[str], Awaitable[None]]] = []
        self._polled_at = 0
        self._hurry = asyncio.Event()
        runtime.bus.subscribe(_CHANNEL, self._hear)

    async def announce(self, player_id: str) -> None:
        """Call after committing a `players.change`. This node's sockets follow at once."""
        self._bus.publish(_CHANNEL, player_id.encode())
        with suppress(Unavailable):
            await self._check([player_id])

    async def run(self) -> None:
        self._polled_at = self._heartbeat.now()
        await every(0, self._poll)

    def _hear(self, player_id: bytes) -> None:
        if player_id.decode() in self._hub.players:
            self._hurry.set()

    async def _poll(self) -> None:
        await sleep_until_set(self._limits.revocation_poll_s, self._hurry)
        now = self._heartbeat.now()
        since = self._polled_at - OVERLAP_MS
        async with self._database.read() as connection:
            changed = await tokens.changed_players(connection, since, now)
            banned = await players.newly_banned(connection, since) if changed else []
        await self._check(changed)
        for player_id in banned:
            for listener in self.on_ban:
                await listener(player_id)
        self._polled_at = now

    async def _check(self, player_ids: Collection[str]) -> None:
        """Closes each socket whose token no longer signs in, and renames the others' players."""
        sockets = [
            (client, client.player.token_id)
            for player_id in player_ids
            for client in self._hub.players.get(player_id, ())
            if client.player
        ]
        for start in range(0, len(sockets), _TOKENS_PER_QUERY):
            batch = sockets[start : start + _TOKENS_PER_QUERY]
            async with self._database.read() as connection:
                token_ids = {token_id for _, token_id in batch}
                live = await tokens.holders(connection, token_ids, self._heartbeat.now())
            for client, token_id in batch:
                holder = live.get(token_id)
                if holder and holder.banned_at is None:
                    client.player = Identity(holder.id, holder.name, holder.kind, token_id)
                elif client in self._hub.clients:
                    client.close(SIGNED_OUT)
