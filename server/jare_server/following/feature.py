"""Builds this feature's services, and adds them to a node."""

from functools import partial
from typing import Any

from sqlalchemy.ext.asyncio import AsyncConnection

from jare_server.accounts.feature import AccountsFeature
from jare_server.notifications.outbox import Outbox
from jare_server.runtime.services import Runtime
from jare_server.web.hub import Hub, Identity
from jare_server.web.registry import Registry

from . import queries
from .following import Following
from .limits import FollowingLimits
from .online import FollowedOnline
from .routes import routes


class FollowingFeature:
    def __init__(
        self,
        runtime: Runtime,
        limits: FollowingLimits,
        registry: Registry,
        hub: Hub,
        accounts: AccountsFeature,
        outbox: Outbox,
    ) -> None:
        following = Following(runtime, limits, hub, outbox)
        online = FollowedOnline(runtime, hub, outbox.state_watchers)
        accounts.blocks.on_change.append(following.blocks_changed)
        accounts.revocations.on_ban.append(following.drop_followers)

        registry.apis.append(routes(following))
        registry.state_parts["following"] = online.read
        registry.repeat(limits.online_check_s, online.check)
        registry.exporters.append(_export)
        registry.before_erasure.append(following.drop_followers)
        registry.erasers.append(queries.erase)
        registry.adopters.append(partial(queries.adopt, most=limits.max_followed))


async def _export(connection: AsyncConnection, player: Identity, now: int) -> dict[str, Any]:
    return {"following": (await queries.followed_by(connection, [player.id]))[player.id]}
