"""Takes and drops devices' subscriptions."""

import asyncio

from jare_server.accounts.queries import players, tokens
from jare_server.errors import Refused, not_signed_in
from jare_server.runtime.services import Runtime
from jare_server.web.hub import Identity

from . import queries
from .addresses import PushServices
from .encryption import seal
from .keys import site_keys
from .limits import PushLimits
from .messages import NewSubscription, PushKey
from .queries import Subscription


class Subscriptions:
    def __init__(self, runtime: Runtime, limits: PushLimits, services: PushServices) -> None:
        self._limits = limits
        self._database = runtime.database
        self._now = runtime.heartbeat.now
        self._limiter = runtime.limiter
        self._services = services

    async def key(self) -> PushKey:
        if not self._services:
            return PushKey(None)
        return PushKey((await site_keys(self._database)).application_key)

    async def put(self, player: Identity, site: str, request: NewSubscription) -> None:
        """Subscribes the session's device.

        Past the limit on devices, the one that subscribed longest ago is dropped.
        """
        self._limiter.spend(self._limits.changes_per_player, player.id)
        if not self._services.allow(request.endpoint):
            raise Refused(
                "bad_request",
                "The endpoint must be an HTTPS address at a push service that this site accepts.",
                cause="push_service",
            )
        device = Subscription(
            token_id=player.token_id,
            player_id=player.id,
            endpoint=request.endpoint,
            p256dh=request.keys.p256dh,
            auth=request.keys.auth,
            language=request.language,
            muted=" ".join(sorted(set(request.muted))),
            site=site,
            created_at=self._now(),
        )
        try:
            await asyncio.to_thread(seal, b"", device, await site_keys(self._database), "trial")
        except ValueError:
            raise Refused(
                "bad_request", "Nothing can be encrypted for that subscription: check its keys."
            ) from None
        async with self._database.write() as connection:
            # Revoking a session takes this lock too.
            await players.lock(connection, player.id)
            if not await tokens.holders(connection, [player.token_id], self._now()):
                raise not_signed_in()
            await queries.put(connection, device)
            own = await queries.of_players(connection, [player.id])
            if extra := own[self._limits.devices_per_player :]:
                await queries.remove_sessions(connection, [old.token_id for old in extra])

    async def remove(self, player: Identity) -> None:
        self._limiter.spend(self._limits.changes_per_player, player.id)
        async with self._database.write() as connection:
            await queries.remove_sessions(connection, [player.token_id])
