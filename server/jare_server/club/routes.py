"""Routes for a club's settings and invitations."""

from jare_server.moderation.audit import Actor
from jare_server.web.callers import Caller
from jare_server.web.routing import Api, IdInPath

from .invitations import Invitations
from .messages import Club, ClubChange, InvitationList, InvitationView, NewInvitation, Revocation
from .settings import ClubSettings


def routes(settings: ClubSettings) -> Api:
    api = Api("Club")

    @api.get("/api/club")
    async def get_club() -> Club:
        """The club's name and defaults, and whether signing up needs an invitation."""
        return await settings.read()

    return api


def moderators_routes(api: Api, settings: ClubSettings, invitations: Invitations) -> Api:
    """Adds to an `api` that checks the role."""

    @api.post("/api/moderation/club")
    async def change_club(player: Caller, body: ClubChange) -> Club:
        """Change some of the club's settings."""
        return await settings.change(Actor(player.id, reason=body.reason), body)

    @api.get("/api/moderation/invitations")
    async def list_invitations() -> InvitationList:
        """The open invitations, and then the latest others."""
        return InvitationList(await invitations.listed())

    @api.post("/api/moderation/invitations")
    async def create_invitation(player: Caller, body: NewInvitation) -> InvitationView:
        """Make a link with which people can sign up."""
        return await invitations.create(Actor(player.id, reason=body.reason), body)

    @api.post("/api/moderation/invitations/{id}/revoke")
    async def revoke_invitation(player: Caller, id: IdInPath, body: Revocation) -> None:
        """Stop an invitation from making any more accounts."""
        await invitations.revoke(Actor(player.id, reason=body.reason), id)

    return api
