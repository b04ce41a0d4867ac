"""Builds this feature's services, and adds them to a node."""

from typing import Any

from sqlalchemy.ext.asyncio import AsyncConnection

from jare_server.inbox.inbox import Inbox
from jare_server.runtime.services import Runtime
from jare_server.runtime.settings import Settings
from jare_server.web.hub import Identity
from jare_server.web.messages import instant
from jare_server.web.registry import Registry

from . import queries
from .addresses import PushServices
from .attention import Attention
from .limits import PushLimits
from .messages import Away, SubscriptionView
from .routes import routes
from .sender import PUSH_JOB, Sender
from .subscriptions import Subscriptions


class PushFeature:
    """Subscribes devices, and pushes notifications to them.

    It needs no adopter: a guest's session ends, and the device subscribes for the new one.
    """

    def __init__(
        self,
        runtime: Runtime,
        limits: PushLimits,
        settings: Settings,
        registry: Registry,
        inbox: Inbox,
    ) -> None:
        services, attention = PushServices(settings.push_services), Attention(runtime)
        self._subscriptions = Subscriptions(runtime, limits, services)
        sender = Sender(runtime, limits, settings, services, attention)
        inbox.on_stored.append(sender.queue)
        runtime.jobs.handle(
            PUSH_JOB,
            sender.deliver,
            at_once=limits.requests_at_once,
            for_an_owner=limits.requests_to_a_service,
        )

        registry.apis.append(routes(self._subscriptions))
        registry.sockets.add(Away, attention.hear)
        registry.sockets.on_close.append(attention.leave)
        registry.background.extend([self._make_keys, sender.client.run])
        registry.exporters.append(_export)
        registry.erasers.append(queries.erase)

    async def _make_keys(self) -> None:
        """If this fails, the first request that needs them makes them."""
        await self._subscriptions.key()


async def _export(connection: AsyncConnection, player: Identity, now: int) -> dict[str, Any]:
    return {
        "push_subscriptions": [
            SubscriptionView(
                s.token_id, s.endpoint, s.language, s.muted.split(), instant(s.created_at)
            )
            for s in await queries.of_players(connection, [player.id])
        ]
    }
