"""What a site's operator can do. It needs only the database: the nodes find out by polling."""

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

from . import queries
from .evidence import evidence_for


class Case(NamedTuple):
    """A report, its game's chat, and everyone who appears in either, by id."""

    report: queries.Report
    chat: list[ChatLine]
    people: dict[str, PlayerView]


class Moderation:
    """`who` is a player's id, or else an account's name. Failures raise `Refused`."""

    def __init__(self, database: Database) -> None:
        self._database = database

    async def cases(self, limit: int, *, closed: bool) -> list[Case]:
        found = []
        async with self._database.read() as connection:
            for report in await queries.latest_reports(connection, limit, closed=closed):
                evidence = await evidence_for(connection, report)
                found.append(Case(report, evidence.chat, evidence.people))
        return found

    async def close(self, report_id: str) -> None:
        async with self._database.write() as connection:
            now = await site_time(connection)
            if not await queries.close_report(connection, report_id, now):
                raise Refused("not_found", f"there is no report {report_id!r}")

    async def mute(self, who: str, for_ms: int | None) -> Player:
        """None lifts the mute."""
        async with self._database.write() as connection:
            player, now = await _find(connection, who), await site_time(connection)
            await players.change(connection, player.id, now, muted_until=for_ms and now + for_ms)
        return player

    async def ban(self, who: str, *, banned: bool) -> Player:
        """Tokens are kept, so that the player is told why, and can carry on if it is lifted."""
        async with self._database.write() as connection:
            player, now = await _find(connection, who), await site_time(connection)
            await players.change(connection, player.id, now, banned_at=now if banned else None)
        return player

    async def reset_password(self, who: str) -> tuple[Player, str, str]:
        """The player, their new password and their new recovery code."""
        password = new_code().lower()
        password_hash = await Passwords(AccountLimits()).hash(password)
        async with self._database.write() as connection:
            player, now = await _find(connection, who), await site_time(connection)
            if player.kind == "guest":
                raise Refused("account_needed", f"{player.name} is a guest, and has no password")
            code = await replace_secrets(connection, player.id, password_hash, now)
        return player, password, code


async def _find(connection: AsyncConnection, who: str) -> Player:
    player = await players.by_id(connection, who) or await players.by_name(connection, who)
    if not player or player.kind == "deleted":
        raise Refused("not_found", f"no player has the name or id {who!r}")
    return player
