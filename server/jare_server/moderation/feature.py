"""Builds this feature's services, and adds them to a node."""

from functools import partial
from typing import Any

from sqlalchemy.ext.asyncio import AsyncConnection

from jare_server.accounts.feature import AccountsFeature
from jare_server.games.feature import GamesFeature
from jare_server.games.forfeit import forfeit_games
from jare_server.runtime.services import Runtime
from jare_server.web.hub import Identity
from jare_server.web.registry import Registry

from . import audit
from .limits import ModerationLimits
from .messages import NewReport
from .queries import audit_log, moderators
from .queries import reports as report_rows
from .reports import Reports
from .routes import moderators_api, moderators_routes, routes
from .views import Views


class ModerationFeature:
    def __init__(
        self,
        runtime: Runtime,
        limits: ModerationLimits,
        registry: Registry,
        accounts: AccountsFeature,
        games: GamesFeature,
    ) -> None:
        accounts.revocations.on_ban.append(partial(forfeit_games, runtime.database, games.rooms))
        # Gives an `Api` whose routes only moderators may use. Put them under /api/moderation/.
        self.new_api = partial(moderators_api, runtime, limits)
        views = Views(runtime, limits)
        registry.apis.append(routes(Reports(runtime, limits), views))
        registry.apis.append(moderators_routes(self.new_api(), views, runtime.database))
        registry.exporters.append(_export)
        registry.erasers.extend([report_rows.forget_closed, audit_log.erase, moderators.dismiss])
        registry.adopters.extend([report_rows.adopt, audit_log.adopt])


async def _export(connection: AsyncConnection, player: Identity, now: int) -> dict[str, Any]:
    made = await report_rows.made_by(connection, player.id)
    return {
        "reports": [NewReport(r.player_id, r.reason, r.game_id, r.text) for r in made],
        "moderator": await moderators.is_moderator(connection, player.id),
        "moderation": await audit.about(connection, player.id),
    }
