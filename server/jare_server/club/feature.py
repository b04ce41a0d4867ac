"""Builds this feature's services, and adds them to a node."""

from pathlib import Path

from jare_server.accounts.feature import AccountsFeature
from jare_server.moderation.feature import ModerationFeature
from jare_server.runtime.services import Runtime
from jare_server.web.registry import Registry

from .invitations import Invitations, admit
from .limits import ClubLimits
from .routes import moderators_routes, routes
from .settings import ClubSettings


class ClubFeature:
    def __init__(
        self,
        runtime: Runtime,
        limits: ClubLimits,
        client: Path,
        registry: Registry,
        accounts: AccountsFeature,
        moderation: ModerationFeature,
    ) -> None:
        settings = self.settings = ClubSettings(runtime.database, limits, client)
        invitations = Invitations(runtime.database, limits)
        accounts.logins.on_signing_up.append(admit)
        registry.apis.append(routes(settings))
        registry.apis.append(moderators_routes(moderation.new_api(), settings, invitations))
        registry.repeat(limits.refresh_s, settings.read)
