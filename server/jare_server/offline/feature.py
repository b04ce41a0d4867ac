"""Builds this feature's services, and adds them to a node."""

from jare_server.games.feature import GamesFeature
from jare_server.runtime.services import Runtime
from jare_server.web.registry import Registry

from .limits import OfflineLimits
from .routes import routes
from .uploads import Uploads


class OfflineFeature:
    """An uploaded game is an ordinary game, so it needs no exporter or eraser of its own."""

    def __init__(
        self, runtime: Runtime, limits: OfflineLimits, registry: Registry, games: GamesFeature
    ) -> None:
        registry.apis.append(routes(Uploads(runtime, limits, games.rooms, games.packer)))
