"""Wires a node together. Each part is handed what it needs, and nothing else knows them all."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from functools import partial

from fastapi import FastAPI
from starlette.routing import WebSocketRoute
from starlette.types import ASGIApp

from .bus import Bus
from .bus.local import LocalBus
from .bus.redis import RedisBus
from .domain.game import Game
from .metrics import Metrics
from .services.accounts import Accounts
from .services.computer import Computer
from .services.games import Games
from .services.heartbeat import Heartbeat
from .services.hub import RESTARTING, Hub
from .services.ids import new_id
from .services.limits import Limits
from .services.lobby import Lobby
from .services.presence import Presence
from .services.room import Parts
from .services.rooms import Rooms
from .services.study import Study
from .services.sweeper import Sweeper
from .services.workers import Workers
from .services.writer import Writer
from .settings import Settings
from .store.batching import Batched
from .store.database import Database
from .store.log import tails
from .store.seats import seats
from .tasks import Tasks
from .web import accounts, games, health, lobby, openapi, study, unfurl
from .web.connection import Services
from .web.guard import Guard
from .web.pages import Pages
from .web.refusals import handle_refusals
from .web.socket import SocketEndpoint

# How long a node that is shutting down waits for the requests that it has taken.
DRAIN_S = 5.0


class Node:
    def __init__(self, settings: Settings) -> None:
        self.id = new_id()
        self.draining = False
        self.metrics = Metrics()
        self.requests = Tasks()
        limits = self.limits = Limits(enabled=not settings.no_rate_limits)
        database = self.database = Database(settings.database)
        bus: Bus = RedisBus(self.id, url) if (url := settings.redis_url) else LocalBus(self.id)
        self.bus = bus
        hub = self.hub = Hub(bus, limits)
        heartbeat = self.heartbeat = Heartbeat(self.id, database, bus, hub)
        self.writer = Writer(database, self.metrics)
        logs, seating = Batched(database, tails), Batched(database, seats)
        parts = Parts(database, logs, seating, self.writer, bus, heartbeat, self._committed)
        rooms = self.rooms = Rooms(parts, self.requests)
        self.workers = Workers(settings.workers)
        self.computer = Computer(database, rooms, self.workers, heartbeat, limits)
        self.sweeper = Sweeper(database, heartbeat, rooms, self.computer)
        self.presence = Presence(rooms, bus, heartbeat)
        self.games = Games(database, heartbeat, rooms, self.computer, hub, limits)
        self.accounts = Accounts(database, bus, heartbeat, hub, rooms, limits)
        self.lobby = Lobby(database, bus, heartbeat, hub, rooms, self.games, limits)
        self.study = Study(database, heartbeat, self.workers, limits)
        self.app = self._web(settings)
        self._connect_gauges()

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        """Runs the background work, on a database that is already migrated."""
        # Drivers stop first, so that what they began can still be committed and published.
        drivers, foundations = Tasks(), Tasks()
        try:
            await self.heartbeat.beat()
            for foundation in (self.heartbeat, self.writer, self.bus, self.metrics):
                foundations.spawn(foundation.run())
            for driver in (
                self.rooms,
                self.sweeper,
                self.presence,
                self.computer,
                self.games.open,
                self.accounts,
                self.lobby,
                self.study,
            ):
                drivers.spawn(driver.run())
            yield
        finally:
            await drivers.close()
            await self.requests.wait(DRAIN_S)
            await self.requests.close()
            await foundations.close()
            await self.database.close()

    async def drain(self) -> None:
        """Answers what has been asked, then sends every socket to another node."""
        self.draining = True
        await self.requests.wait(DRAIN_S)
        for client in list(self.hub.clients):
            client.close(RESTARTING)

    def _committed(self, game: Game) -> None:
        self.computer.consider(game)

    def _web(self, settings: Settings) -> ASGIApp:
        app = FastAPI(title="Jare", openapi_url=None, redirect_slashes=False)
        app.state.sessions = self.accounts.sessions
        handle_refusals(app, self.metrics)
        services = Services(
            self.rooms, self.presence, self.lobby, self.limits, self.metrics, self.requests
        )
        app.router.routes.append(
            WebSocketRoute("/ws", SocketEndpoint(self.hub, self.heartbeat, services))
        )
        apis = [
            games.routes(self.games, self.rooms, self.computer),
            *accounts.routes(self.accounts),
            lobby.routes(self.lobby),
            *study.routes(self.study),
            health.routes(self.heartbeat, self.metrics, lambda: self.draining),
        ]
        for api in apis:
            app.include_router(api.router)
        openapi.describe(app, apis)
        app.router.default = Pages(settings.static_dir, partial(unfurl.head, self.study))
        return Guard(app, self.limits)

    def _connect_gauges(self) -> None:
        metrics = self.metrics
        metrics.sockets.set_function(lambda: len(self.hub.clients))
        metrics.games.set_function(lambda: len(self.rooms))
        metrics.computer_queue.set_function(lambda: self.workers.waiting)
        metrics.computer_workers.set_function(lambda: self.workers.ready)
        metrics.database_up.set_function(lambda: self.heartbeat.fresh)
        metrics.bus_up.set_function(lambda: self.bus.connected)
