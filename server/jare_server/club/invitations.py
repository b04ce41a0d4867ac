"""Links that let people sign up while the club takes members by invitation only."""

from sqlalchemy.ext.asyncio import AsyncConnection

from jare_server.accounts.messages import NewAccount
from jare_server.errors import Refused
from jare_server.moderation import audit
from jare_server.moderation.audit import Actor
from jare_server.runtime.database import Database
from jare_server.runtime.heartbeat_queries import site_time
from jare_server.runtime.ids import new_id
from jare_server.vocabulary import DAY_MS
from jare_server.web.messages import instant

from . import queries
from .limits import ClubLimits
from .messages import InvitationStatus, InvitationView, NewInvitation
from .queries import Invitation
from .settings import one_line


class Invitations:
    def __init__(self, database: Database, limits: ClubLimits) -> None:
        self._database = database
        self._limits = limits

    async def create(self, actor: Actor, request: NewInvitation) -> InvitationView:
        label, most = one_line("label", request.label), self._limits.max_open_invitations
        async with self._database.write() as connection:
            now = await site_time(connection)
            if await queries.count_open(connection, now) >= most:
                message = f"The limit is {most} open invitations. Revoke one first."
                raise Refused("forbidden", message, cause="too_many_invitations")
            made = Invitation(
                new_id(), label, 0, request.max_uses, now, now + request.days * DAY_MS
            )
            await queries.add_invitation(connection, made)
            await queries.forget_all_but(connection, now, self._limits.invitations_listed)
            await audit.record(connection, actor, "invite", now, detail=_named(made))
        return _view(made, now)

    async def listed(self) -> list[InvitationView]:
        async with self._database.read() as connection:
            now = await site_time(connection)
            return [_view(each, now) for each in await queries.all_invitations(connection, now)]

    async def revoke(self, actor: Actor, id: str) -> None:
        """Stops an invitation from making more accounts. Those that it has made stay."""
        async with self._database.write() as connection:
            if not (invitation := await queries.find_invitation(connection, id)):
                raise Refused("not_found", f"there is no invitation {id!r}")
            if invitation.revoked_at is None:
                now = await site_time(connection)
                await queries.revoke_invitation(connection, id, now)
                await audit.record(connection, actor, "revoke", now, detail=_named(invitation))


async def admit(connection: AsyncConnection, request: NewAccount, now: int) -> None:
    """Spends a place on the invitation, or refuses the sign-up if it needed one."""
    id = request.invitation
    if id and await queries.use_invitation(connection, id, now):
        return
    if not (await queries.club(connection)).invitation_only:
        return
    if not id:
        message = "Signing up here needs an invitation. You can still play as a guest."
        raise Refused("forbidden", message, cause="invitation_needed")
    invitation = await queries.find_invitation(connection, id)
    status = _status(invitation, now) if invitation else "unknown"
    message = f"That invitation is {status.replace('_', ' ')}. Ask for a new one."
    raise Refused("forbidden", message, cause=f"invitation_{status}")


def _status(invitation: Invitation, now: int) -> InvitationStatus:
    if invitation.revoked_at is not None:
        return "revoked"
    if invitation.uses >= invitation.max_uses:
        return "used_up"
    return "open" if invitation.expires_at > now else "expired"


def _named(invitation: Invitation) -> str:
    """Enough to tell invitations apart in the audit log, without giving the secret away."""
    return f"{invitation.label} ({invitation.id[:3]}…)".strip()


def _view(invitation: Invitation, now: int) -> InvitationView:
    return InvitationView(
        invitation.id,
        f"/signin?mode=up&invitation={invitation.id}",
        invitation.label,
        _status(invitation, now),
        invitation.uses,
        invitation.max_uses,
        instant(invitation.expires_at),
    )
