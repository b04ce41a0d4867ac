"""A club's settings and invitations, on the wire."""

from datetime import datetime
from typing import Annotated, Literal

from msgspec import Meta, Struct

from jare_server.moderation.messages import OptionalReason
from jare_server.vocabulary import VariantId

InvitationStatus = Literal["open", "used_up", "expired", "revoked"]


class Club(Struct, frozen=True):
    """All of it is plain text. With no `language`, each visitor's browser decides."""

    name: str = "Jare"
    welcome: str = ""
    contact: str = ""
    language: str = ""
    variant: VariantId = "shax"
    invitation_only: bool = False


class ClubChange(Struct):
    """A field that is left out stays as it is. An empty text brings its default back."""

    name: Annotated[str, Meta(max_length=40)] | None = None
    welcome: Annotated[str, Meta(max_length=160)] | None = None
    contact: Annotated[str, Meta(max_length=120)] | None = None
    language: Annotated[str, Meta(max_length=16)] | None = None
    variant: VariantId | None = None
    invitation_only: bool | None = None
    reason: OptionalReason = ""


class NewInvitation(Struct):
    """It makes up to `max_uses` accounts within `days`. `label` says whom it is for."""

    label: Annotated[str, Meta(max_length=60)] = ""
    max_uses: Annotated[int, Meta(ge=1, le=10_000)] = 1
    days: Annotated[int, Meta(ge=1, le=365)] = 7
    reason: OptionalReason = ""


class Revocation(Struct):
    reason: OptionalReason = ""


class InvitationView(Struct):
    """`id` is the secret that signing up asks for, and `path` is the page that fills it in."""

    id: str
    path: str
    label: str
    status: InvitationStatus
    uses: int
    max_uses: int
    expires_at: datetime


class InvitationList(Struct):
    invitations: list[InvitationView]
