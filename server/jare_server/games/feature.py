"""Builds this feature's services, and adds them to a node."""

from collections.abc import Callable

from jare_server.accounts.sessions import Sessions
from jare_server.runtime.services import Runtime
from jare_server.web.hub import Hub
from jare_server.web.limits import WebLimits
from jare_server.web.registry import Registry

from .casual_games import CasualGames
from .game import Game
from .limits import GameLimits
from .open_games import OpenGames
from .packer import Packer
from .presence import Presence
from .room import RoomServices
from .rooms import Rooms
from .routes import routes
from .socket_handlers import GameHandlers
from .starter import GameStarter
from .sweeper import Sweeper
from .writer import Writer


class GamesFeature:
    def __init__(
        self,
        runtime: Runtime,
        limits: GameLimits,
        web_limits: WebLimits,
        registry: Registry,
        hub: Hub,
        sessions: Sessions,
    ) -> None:
        # Told of each new game, and of each change to a game, that this node has committed.
        self.on_commit: list[Callable[[Game], None]] = []
        self.writer = Writer(runtime)
        self.room_services = RoomServices(runtime, limits, self.writer, self.on_commit)
        self.rooms = Rooms(runtime, limits, self.room_services)
        self.sweeper = Sweeper(runtime, self.rooms)
        self.packer = Packer(runtime, limits)
        self.writer.on_ended.append(self.packer.note_endings)
        self.presence = Presence(runtime, limits, self.rooms)
        self.open = OpenGames(runtime, limits)
        self.starter = GameStarter(
            runtime, limits, self.open, self.on_commit, self.writer.slow_listeners
        )
        self.casual = CasualGames(runtime, limits, hub, self.rooms, self.open, self.starter)

        registry.apis.append(routes(self.casual, self.rooms, sessions))
        GameHandlers(runtime, limits, web_limits, self.rooms, self.presence).register(
            registry.sockets
        )
        registry.background.extend(
            [self.rooms.run, self.sweeper.run, self.presence.run, self.open.run, self.packer.run]
        )
        runtime.metrics.games.set_function(lambda: len(self.rooms))
