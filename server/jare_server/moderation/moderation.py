"""What moderators and operators do. It needs only the database: the nodes find out by polling."""

from typing import NamedTuple

from sqlalchemy.ext.asyncio import AsyncConnection

from jare_server.accounts.hashing import Passwords, new_code
from jare_server.accounts.limits import AccountLimits
from jare_server.accounts.logins import replace_secrets
from jare_server.accounts.messages import PlayerView
from jare_server.accounts.queries import players
from jare_server.accounts.queries.players import Player
from jare_server.chat.messages import ChatLine
from jare_server.errors import Refused
from jare_server.runtime.database import Database
from jare_server.runtime.heartbeat_queries import site_time
from jare_server.vocabulary import DAY_MS

from . import audit
from .audit import Actor
from .evidence import evidence_for
from .messages import ActionKind, AuditEntry
from .queries import moderators, reports
from .queries.reports import Report


class Case(NamedTuple):
    """A report, its game's chat, and everyone who appears in either, by id."""

    report: Report
    chat: list[ChatLine]
    people: dict[str, PlayerView]


class Moderation:
    """Acts as `actor`, by default an unnamed operator, and records each action in the audit log.

    `who` is a player's id, or else an account's name. Failures raise `Refused`.
    """

    def __init__(self, database: Database, actor: Actor | None = None) -> None:
        self._database = database
        self._actor = actor or Actor()

    async def cases(self, limit: int, *, closed: bool) -> list[Case]:
        found = []
        async with self._database.read() as connection:
            for report in await reports.latest(connection, limit, closed=closed):
                evidence = await evidence_for(connection, report)
                found.append(Case(report, evidence.chat, evidence.people))
        return found

    async def close(self, report_id: str) -> None:
        async with self._database.write() as connection:
            report = await reports.lock(connection, report_id)
            if not report or report.player_id == self._actor.moderator_id:
                raise Refused("not_found", f"there is no report {report_id!r}")
            if report.closed_at is None:
                now = await site_time(connection)
                await reports.close(connection, report_id, now)
                await self._record(connection, "close", now, report.player_id, report_id)

    async def mute(self, who: str, for_ms: int | None) -> Player:
        """Keeps a player from chatting for that long. None lifts the mute."""
        async with self._database.write() as connection:
            player, now = await self._find(connection, who), await site_time(connection)
            await players.change(connection, player.id, now, muted_until=for_ms and now + for_ms)
            days = f"{for_ms / DAY_MS:g}" if for_ms else ""
            await self._record(connection, "mute" if for_ms else "unmute", now, player.id, days)
        return player

    async def ban(self, who: str, *, banned: bool) -> Player:
        """Bans a player, or lifts the ban.

        Tokens are kept, so that the player is told why, and can carry on if it is lifted.
        """
        async with self._database.write() as connection:
            player, now = await self._find(connection, who), await site_time(connection)
            await players.change(connection, player.id, now, banned_at=now if banned else None)
            await self._record(connection, "ban" if banned else "unban", now, player.id)
        return player

    async def reset_password(self, who: str) -> tuple[Player, str, str]:
        """The player, their new password and their new recovery code."""
        password = new_code().lower()
        password_hash = await Passwords(AccountLimits()).hash(password)
        async with self._database.write() as connection:
            player, now = await self._find(connection, who), await site_time(connection)
            if player.kind == "guest":
                raise Refused("account_needed", f"{player.name} is a guest, and has no password")
            code = await replace_secrets(connection, player.id, password_hash, now)
            await self._record(connection, "reset_password", now, player.id)
        return player, password, code

    async def set_role(self, who: str, *, moderator: bool) -> Player:
        """Appoints or dismisses a moderator. Harmless to repeat."""
        async with self._database.write() as connection:
            player, now = await self._find(connection, who), await site_time(connection)
            if moderator and player.kind != "account":
                message = f"{player.name} is a {player.kind}, and only an account can moderate"
                raise Refused("account_needed", message)
            await players.lock(connection, player.id)
            if moderator == await moderators.is_moderator(connection, player.id):
                return player
            if moderator:
                await moderators.appoint(connection, player.id, now)
            else:
                await moderators.dismiss(connection, player.id)
            await self._record(connection, "appoint" if moderator else "dismiss", now, player.id)
        return player

    async def moderators(self) -> list[PlayerView]:
        async with self._database.read() as connection:
            ids = await moderators.ids(connection)
            views = await players.player_views(connection, ids)
        return [views[id] for id in ids]

    async def log(self, limit: int) -> list[AuditEntry]:
        """The latest entries, newest first."""
        async with self._database.read() as connection:
            return (await audit.page(connection, limit)).entries

    async def _record(
        self, connection: AsyncConnection, kind: ActionKind, now: int, whom: str, detail: str = ""
    ) -> None:
        await audit.record(connection, self._actor, kind, now, player_id=whom, detail=detail)

    async def _find(self, connection: AsyncConnection, who: str) -> Player:
        """The player to act on. Only an operator may act on a moderator."""
        if not (player := await players.by_id_or_name(connection, who)):
            raise Refused("not_found", f"no player has the name or id {who!r}")
        if self._actor.moderator_id and await moderators.is_moderator(connection, player.id):
            message = "Only the site's operator can act on a moderator."
            raise Refused("forbidden", message, cause="is_moderator")
        return player
