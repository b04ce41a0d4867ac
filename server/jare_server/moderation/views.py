"""What a moderator reads on the web: reports, players' standing and the audit log."""

from jare_server.accounts.queries import players
from jare_server.accounts.queries.players import Player
from jare_server.games.queries import games
from jare_server.games.summaries import summaries
from jare_server.runtime.services import Runtime
from jare_server.web.messages import instant

from . import audit
from .evidence import evidence_for
from .limits import ModerationLimits
from .messages import AuditLog, ReportPage, ReportView, Role, Standing, Standings
from .queries import moderators, reports
from .queries.paging import next_cursor


class Views:
    def __init__(self, runtime: Runtime, limits: ModerationLimits) -> None:
        self._runtime = runtime
        self._limits = limits
        self._database = runtime.database

    async def role(self, player_id: str) -> Role:
        async with self._database.read() as connection:
            return Role(await moderators.is_moderator(connection, player_id))

    async def reports(self, reader_id: str, before: str | None, *, closed: bool) -> ReportPage:
        """Those about the reader are left out, so that nobody learns who reported them."""
        limit = self._limits.reports_in_a_page
        async with self._database.read() as connection:
            found = await reports.page(connection, reader_id, limit + 1, before, closed=closed)
            shown = found[:limit]
            evidence = [await evidence_for(connection, report) for report in shown]
            accused = await players.by_ids(connection, {report.player_id for report in shown})
            staff = await moderators.ids(connection)
            ids = {report.game_id for report in shown if report.game_id}
            rows = [row for id in ids if (row := await games.find(connection, id))]
        played = {game.id: game for game in await summaries(self._runtime, rows)}
        views = [
            ReportView(
                report.id,
                report.reason,
                report.text,
                instant(report.created_at),
                report.closed_at is not None,
                kept.people[report.reporter_id],
                self._standing(accused[report.player_id], staff),
                played.get(report.game_id or ""),
                kept.chat,
                kept.people,
            )
            for report, kept in zip(shown, evidence, strict=True)
        ]
        return ReportPage(views, next_cursor(found, limit))

    async def standings(self, name: str) -> Standings:
        """The player of that name or id, or with none, those who are banned or muted."""
        async with self._database.read() as connection:
            if name:
                one = await players.by_id_or_name(connection, name)
                found = [one] if one else []
            else:
                now, limit = self._runtime.heartbeat.now(), self._limits.sanctioned_listed
                ids = await players.sanctioned(connection, now, limit)
                by_id = await players.by_ids(connection, ids)
                found = [by_id[id] for id in ids if id in by_id]
            staff = await moderators.ids(connection)
        return Standings([self._standing(player, staff) for player in found])

    async def log(self, before: str | None) -> AuditLog:
        async with self._database.read() as connection:
            return await audit.page(connection, self._limits.entries_in_a_page, before)

    def _standing(self, player: Player, staff: list[str]) -> Standing:
        until = player.muted_until or 0
        muted_until = instant(until) if until > self._runtime.heartbeat.now() else None
        return Standing(player.view, player.banned_at is not None, muted_until, player.id in staff)
