"""The route for reporting a player, and the moderators' routes."""

from typing import Annotated

from fastapi import Depends, Query

from jare_server.errors import Refused
from jare_server.runtime.database import Database
from jare_server.runtime.services import Runtime
from jare_server.vocabulary import DAY_MS
from jare_server.web.callers import Address, Caller
from jare_server.web.hub import Identity
from jare_server.web.routing import Api, IdInPath

from .audit import Actor
from .limits import ModerationLimits
from .messages import AuditLog, Grounds, NewMute, NewReport, ReportPage, Role, Standings
from .moderation import Moderation
from .queries import moderators
from .queries.paging import CURSOR_PATTERN
from .reports import Reports
from .views import Views

_Cursor = Annotated[str | None, Query(pattern=CURSOR_PATTERN)]


def routes(reports: Reports, views: Views) -> Api:
    api = Api("Conduct")

    @api.post("/api/reports")
    async def report_player(player: Caller, address: Address, body: NewReport) -> None:
        """Report a player to the site's moderators, who can then read the chat of `game`."""
        await reports.file(player, address, body)

    @api.get("/api/me/role")
    async def get_role(player: Caller) -> Role:
        """Whether you are a moderator."""
        return await views.role(player.id)

    return api


def moderators_api(runtime: Runtime, limits: ModerationLimits) -> Api:
    """An `Api` whose every route reads the caller's role from the database before anything else."""

    async def check_role(player: Caller) -> None:
        async with runtime.database.read() as connection:
            if not await moderators.is_moderator(connection, player.id):
                raise Refused("forbidden", "Only a moderator may do that.", cause="moderators_only")
        runtime.limiter.spend(limits.moderator_requests, player.id)

    api = Api("Moderation")
    api.router.dependencies.append(Depends(check_role))
    return api


def moderators_routes(api: Api, views: Views, database: Database) -> Api:
    """Adds to an `api` that checks the role."""

    def acting(player: Identity, grounds: Grounds) -> Moderation:
        return Moderation(database, Actor(player.id, reason=grounds.reason.strip()))

    @api.get("/api/moderation/reports")
    async def list_reports(
        player: Caller, closed: bool = False, before: _Cursor = None
    ) -> ReportPage:
        """The open reports or the closed ones, newest first, but none that is about you."""
        return await views.reports(player.id, before, closed=closed)

    @api.post("/api/moderation/reports/{id}/close")
    async def close_report(player: Caller, id: IdInPath, body: Grounds) -> None:
        """Mark a report as dealt with."""
        await acting(player, body).close(id)

    @api.get("/api/moderation/players")
    async def list_standings(name: Annotated[str, Query(max_length=64)] = "") -> Standings:
        """The player with this name or id. With no name, those who are banned or muted."""
        return await views.standings(name.strip())

    @api.post("/api/moderation/players/{id}/mute")
    async def mute_player(player: Caller, id: IdInPath, body: NewMute) -> None:
        """Keep a player from chatting."""
        await acting(player, body).mute(id, body.days * DAY_MS)

    @api.post("/api/moderation/players/{id}/unmute")
    async def unmute_player(player: Caller, id: IdInPath, body: Grounds) -> None:
        """Lift a mute."""
        await acting(player, body).mute(id, None)

    @api.post("/api/moderation/players/{id}/ban")
    async def ban_player(player: Caller, id: IdInPath, body: Grounds) -> None:
        """Shut a player out, and end their games."""
        await acting(player, body).ban(id, banned=True)

    @api.post("/api/moderation/players/{id}/unban")
    async def unban_player(player: Caller, id: IdInPath, body: Grounds) -> None:
        """Lift a ban."""
        await acting(player, body).ban(id, banned=False)

    @api.get("/api/moderation/log")
    async def get_audit_log(before: _Cursor = None) -> AuditLog:
        """What moderators and operators have done, newest first."""
        return await views.log(before)

    return api
