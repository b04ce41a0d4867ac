"""Builds this feature's services, and adds them to a node."""

from jare_server.accounts.feature import AccountsFeature
from jare_server.games.feature import GamesFeature
from jare_server.notifications.outbox import Outbox
from jare_server.runtime.services import Runtime
from jare_server.web.registry import Registry

from .adoption import Adoption
from .limits import PersonalDataLimits
from .personal_data import PersonalData
from .retention import Retention
from .routes import routes


class PersonalDataFeature:
    def __init__(
        self,
        runtime: Runtime,
        limits: PersonalDataLimits,
        registry: Registry,
        accounts: AccountsFeature,
        outbox: Outbox,
        games: GamesFeature,
    ) -> None:
        personal_data = PersonalData(runtime, limits, registry, games.rooms, accounts.revocations)
        adoption = Adoption(runtime, limits, registry, outbox, games.rooms, accounts.revocations)
        accounts.logins.on_guest_signing_in.append(adoption.adopt)
        self.retention = Retention(runtime, limits)
        registry.apis.append(routes(personal_data, accounts.logins))
        registry.background.append(self.retention.run)
