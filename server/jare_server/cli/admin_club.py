"""The `jare admin` commands for a club's settings and invitations."""

from typing import Annotated, Any, TypeVar

import typer

from .admin_site import By, Why, harmless, run
from .options import DatabaseUrl, DataDir, fail

commands = typer.Typer()

_Request = TypeVar("_Request")


@commands.command()
def club(
    context: typer.Context,
    name: Annotated[str | None, typer.Option(help="The site's name.")] = None,
    welcome: Annotated[str | None, typer.Option(help="A line for the start screen.")] = None,
    contact: Annotated[str | None, typer.Option(help="How to reach the organiser.")] = None,
    language: Annotated[str | None, typer.Option(help="The default language's code.")] = None,
    variant: Annotated[str | None, typer.Option(help="The default variant's id.")] = None,
    invitation_only: Annotated[
        bool | None, typer.Option("--invitation-only/--open", help="Who may sign up.")
    ] = None,
    reason: Why = "",
    by: By = "",
    data_dir: DataDir = None,
    database_url: DatabaseUrl = None,
) -> None:
    """Show the club's settings, after changing any that are given. '' restores a text's default."""
    from msgspec.structs import asdict

    from jare_server.club.messages import ClubChange

    change = _checked(context, ClubChange)
    settings = run(context, lambda site: site.settings.change(site.actor, change))
    for field, value in asdict(settings).items():
        shown = ("yes" if value else "no") if isinstance(value, bool) else value
        typer.echo(harmless(f"{field.replace('_', '-')}: {shown}"))


@commands.command()
def invite(
    context: typer.Context,
    label: Annotated[str, typer.Option(help="Whom it is for.")] = "",
    max_uses: Annotated[int, typer.Option(help="How many accounts it can make.")] = 1,
    days: Annotated[int, typer.Option(help="How long it lasts.")] = 7,
    reason: Why = "",
    by: By = "",
    data_dir: DataDir = None,
    database_url: DatabaseUrl = None,
) -> None:
    """Make an invitation to sign up, and print its link."""
    from jare_server.club.messages import NewInvitation

    request = _checked(context, NewInvitation)
    made = run(context, lambda site: site.invitations.create(site.actor, request))
    typer.echo(f"Invitation {made.id} is made. Its link is your site's address, followed by:")
    typer.echo(made.path)


@commands.command()
def invitations(
    context: typer.Context, data_dir: DataDir = None, database_url: DatabaseUrl = None
) -> None:
    """List the invitations, the open ones first."""
    lines = [
        f"{each.id}  {each.status.replace('_', ' ')}, {each.uses} of {each.max_uses} used,"
        f" until {each.expires_at:%Y-%m-%d %H:%M} UTC  {each.label}"
        for each in run(context, lambda site: site.invitations.listed())
    ]
    typer.echo("\n".join(map(harmless, lines)) or "There are no invitations.")


@commands.command()
def revoke(
    context: typer.Context,
    invitation: Annotated[str, typer.Argument(help="The invitation's id.")],
    reason: Why = "",
    by: By = "",
    data_dir: DataDir = None,
    database_url: DatabaseUrl = None,
) -> None:
    """Stop an invitation from making any more accounts."""
    run(context, lambda site: site.invitations.revoke(site.actor, invitation))
    typer.echo(f"Invitation {invitation} is revoked.")


def _checked(context: typer.Context, request: type[_Request]) -> _Request:
    """The command's flags, held to the same limits as a request on the web."""
    import msgspec

    flags: dict[str, Any] = context.params
    try:
        return msgspec.convert(flags, request)
    except msgspec.ValidationError as error:
        problem, _, field = str(error).partition(" - at `$.")
        fail(f"--{field.rstrip('`').replace('_', '-')}: {problem}")
