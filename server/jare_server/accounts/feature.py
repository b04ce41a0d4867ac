"""Builds this feature's services, and adds them to a node."""

from functools import partial
from typing import Any

from sqlalchemy.ext.asyncio import AsyncConnection

from jare_server.errors import Refused
from jare_server.runtime.services import Runtime
from jare_server.web.hub import Hub, Identity
from jare_server.web.messages import instant
from jare_server.web.registry import Registry

from .blocks import Blocks
from .bots import Bots
from .limits import AccountLimits
from .logins import Logins
from .queries import blocks, players, tokens
from .revocations import Revocations
from .routes import routes
from .sessions import Sessions, token_view


class AccountsFeature:
    def __init__(
        self, runtime: Runtime, limits: AccountLimits, registry: Registry, hub: Hub
    ) -> None:
        self.revocations = Revocations(runtime, limits, hub)
        self.sessions = Sessions(runtime, limits, self.revocations)
        self.logins = Logins(runtime, limits, self.revocations)
        self.blocks = Blocks(runtime, limits)
        bots = Bots(runtime, limits, hub)
        registry.apis.extend(routes(self.sessions, self.logins, self.blocks, bots))
        registry.background.extend([self.revocations.run, self.sessions.run])
        registry.exporters.append(_export)
        registry.adopters.append(partial(blocks.adopt, most=limits.max_blocks))


async def _export(connection: AsyncConnection, caller: Identity, now: int) -> dict[str, Any]:
    if not (player := await players.by_id(connection, caller.id)):
        raise Refused("not_found", "There is no such player.")
    own_tokens = await tokens.of_player(connection, player.id, now)
    return {
        "player": player.view,
        "created_at": instant(player.created_at),
        "muted_until": instant(player.muted_until) if player.muted_until else None,
        "tokens": [token_view(token, caller) for token in own_tokens],
        "blocks": await blocks.blocked_by(connection, player.id),
    }
