"""Builds this feature's services, and adds them to a node."""

from jare_server.games.feature import GamesFeature
from jare_server.runtime.services import Runtime
from jare_server.web.registry import Registry

from .computer import Computer
from .limits import ComputerLimits
from .routes import routes


class ComputerFeature:
    def __init__(
        self, runtime: Runtime, limits: ComputerLimits, registry: Registry, games: GamesFeature
    ) -> None:
        computer = Computer(runtime, limits, games.rooms)
        games.on_commit.append(computer.consider)
        games.sweeper.on_swept.append(computer.take_over)
        registry.apis.append(routes(computer))
        registry.background.append(computer.run)
