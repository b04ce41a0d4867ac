"""Wires a node together. Each feature is handed what it needs, and nothing else knows them all."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from fastapi import FastAPI
from starlette.routing import WebSocketRoute
from starlette.types import ASGIApp

from .accounts.feature import AccountsFeature
from .analysis.feature import AnalysisFeature
from .archive.feature import ArchiveFeature
from .chat.feature import ChatFeature
from .club.branding import Branding
from .club.feature import ClubFeature
from .computer.feature import ComputerFeature
from .following.feature import FollowingFeature
from .games.feature import GamesFeature
from .inbox.feature import InboxFeature
from .limits import NodeLimits
from .matchmaking.feature import MatchmakingFeature
from .moderation.feature import ModerationFeature
from .notifications.feature import NotificationsFeature
from .offline.feature import OfflineFeature
from .personal_data.feature import PersonalDataFeature
from .player_state.feature import PlayerStateFeature
from .profiles.feature import ProfilesFeature
from .push.feature import PushFeature
from .puzzles.feature import PuzzlesFeature
from .ratings.feature import RatingsFeature
from .runtime.services import Runtime
from .runtime.settings import Settings
from .runtime.tasks import Tasks
from .tournaments.feature import TournamentsFeature
from .web import health, openapi
from .web.guard import Guard
from .web.hub import RESTARTING, Hub
from .web.pages import Pages
from .web.refusals import handle_refusals
from .web.registry import Registry
from .web.socket import SocketEndpoint

# How long a node that is shutting down waits for the requests that it has taken.
DRAIN_S = 5.0


class Node:
    """One server process. Its features are built from the lowest to the highest."""

    def __init__(self, settings: Settings, limits: NodeLimits) -> None:
        self.limits = limits
        self.draining = False
        runtime = self.runtime = Runtime(settings, limits.runtime)
        hub = self.hub = Hub(runtime.bus, runtime.limiter, limits.web)
        registry = self.registry = Registry()

        accounts = self.accounts = AccountsFeature(runtime, limits.accounts, registry, hub)
        outbox = NotificationsFeature(runtime, registry, hub).outbox
        RatingsFeature(runtime, registry)
        games = self.games = GamesFeature(
            runtime, limits.games, limits.web, registry, hub, accounts.sessions
        )
        inbox = self.inbox = InboxFeature(runtime, limits.inbox, registry, outbox, games).inbox
        PushFeature(runtime, limits.push, settings, registry, inbox)
        ComputerFeature(runtime, limits.computer, registry, games)
        ChatFeature(runtime, limits.chat, registry, outbox, games)
        AnalysisFeature(runtime, limits.analysis, registry)
        self.archive = ArchiveFeature(runtime, limits.archive, registry, games)
        OfflineFeature(runtime, limits.offline, registry, games)
        PuzzlesFeature(runtime, limits.puzzles, registry, self.archive)
        ProfilesFeature(runtime, limits.profiles, registry, hub)
        FollowingFeature(runtime, limits.following, registry, hub, accounts, outbox)
        self.matchmaking = MatchmakingFeature(
            runtime, limits.matchmaking, registry, hub, accounts, outbox, inbox, games
        )
        TournamentsFeature(
            runtime, limits.tournaments, registry, hub, accounts, outbox, inbox, games, self.archive
        )
        moderation = ModerationFeature(runtime, limits.moderation, registry, accounts, games)
        self.club = ClubFeature(
            runtime, limits.club, settings.static_dir, registry, accounts, moderation
        )
        self.personal_data = PersonalDataFeature(
            runtime, limits.personal_data, registry, accounts, outbox, games
        )
        PlayerStateFeature(runtime, limits.state, registry, outbox, games)
        self.app = self._web(settings)

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        """Runs the background work, on a database that is already migrated."""
        runtime = self.runtime
        # Features stop first, so that what they began can still be committed and published.
        features, foundations = Tasks(), Tasks()
        try:
            await runtime.heartbeat.start()
            runtime.database.log_failures()
            for foundation in (runtime.heartbeat, self.games.writer, runtime.bus, runtime.metrics):
                foundations.spawn(foundation.run())
            foundations.spawn(runtime.offload.keep_children())
            for work in (runtime.workers.run, runtime.jobs.run, *self.registry.background):
                features.spawn(work())
            yield
        finally:
            await features.close()
            await runtime.requests.wait(DRAIN_S)
            await runtime.requests.close()
            await foundations.close()
            await runtime.database.close()

    async def drain(self) -> None:
        """Answers what has been asked, then sends every socket to another node."""
        self.draining = True
        await self.runtime.requests.wait(DRAIN_S)
        self.hub.close_all(RESTARTING)

    def _web(self, settings: Settings) -> ASGIApp:
        runtime, limits = self.runtime, self.limits.web
        app = FastAPI(title="Jare", openapi_url=None, redirect_slashes=False)
        app.state.identify = self.accounts.sessions.identify
        handle_refusals(app, runtime.metrics)
        endpoint = SocketEndpoint(runtime, limits, self.hub, self.registry.sockets)
        app.router.routes.append(WebSocketRoute("/ws", endpoint))
        apis = [
            *self.registry.apis,
            health.routes(runtime.heartbeat, runtime.metrics, lambda: self.draining),
        ]
        for api in apis:
            app.include_router(api.router)
        openapi.describe(app, apis)
        branding = Branding(self.club.settings, self.archive.page_head)
        app.router.default = Pages(settings.static_dir, branding.head, branding.manifest)
        return Guard(app, runtime.limiter, limits)
