"""`jare admin`: reports, mutes, bans, passwords and moderators, on a site that may be running."""

from typing import TYPE_CHECKING, Annotated

import typer

from jare_server.vocabulary import DAY_MS

from . import admin_club
from .admin_site import By, Why, harmless, run
from .options import DatabaseUrl, DataDir

if TYPE_CHECKING:
    from jare_server.moderation.messages import AuditEntry
    from jare_server.moderation.moderation import Case

admin = typer.Typer(help="Look after a site's players and its club.", no_args_is_help=True)
admin.add_typer(admin_club.commands)

Who = Annotated[
    str, typer.Argument(metavar="PLAYER", help="An account's name, or any player's id.")
]


@admin.callback()
def _site(
    context: typer.Context, data_dir: DataDir = None, database_url: DatabaseUrl = None
) -> None:
    """The flags that name the site may come before the command or after it."""
    context.obj = {"data_dir": data_dir, "database_url": database_url}


@admin.command()
def reports(
    context: typer.Context,
    closed: Annotated[bool, typer.Option("--all", help="List closed reports too.")] = False,
    limit: Annotated[int, typer.Option(min=1, max=10_000, help="How many of the latest.")] = 50,
    data_dir: DataDir = None,
    database_url: DatabaseUrl = None,
) -> None:
    """List the open reports, each with its game's chat."""
    cases = run(context, lambda site: site.moderation.cases(limit, closed=closed))
    typer.echo("\n\n".join(map(_describe, cases)) or "There are no reports to look at.")


@admin.command()
def close(
    context: typer.Context,
    report: Annotated[str, typer.Argument(help="The report's id.")],
    reason: Why = "",
    by: By = "",
    data_dir: DataDir = None,
    database_url: DatabaseUrl = None,
) -> None:
    """Mark a report as dealt with."""
    run(context, lambda site: site.moderation.close(report))
    typer.echo(f"Report {report} is closed.")


@admin.command()
def mute(
    context: typer.Context,
    who: Who,
    days: Annotated[int, typer.Option(min=1, max=36_500, help="For how long.")] = 7,
    reason: Why = "",
    by: By = "",
    data_dir: DataDir = None,
    database_url: DatabaseUrl = None,
) -> None:
    """Keep a player from chatting."""
    player = run(context, lambda site: site.moderation.mute(who, days * DAY_MS))
    typer.echo(f"{player.name} ({player.id}) is muted for {days} day{'s' * (days > 1)}.")


@admin.command()
def unmute(
    context: typer.Context,
    who: Who,
    reason: Why = "",
    by: By = "",
    data_dir: DataDir = None,
    database_url: DatabaseUrl = None,
) -> None:
    """Let a muted player chat again."""
    player = run(context, lambda site: site.moderation.mute(who, None))
    typer.echo(f"{player.name} ({player.id}) is not muted.")


@admin.command()
def ban(
    context: typer.Context,
    who: Who,
    reason: Why = "",
    by: By = "",
    data_dir: DataDir = None,
    database_url: DatabaseUrl = None,
) -> None:
    """Shut a player out, end their games, and take them off the leaderboards."""
    player = run(context, lambda site: site.moderation.ban(who, banned=True))
    typer.echo(f"{player.name} ({player.id}) is banned.")


@admin.command()
def unban(
    context: typer.Context,
    who: Who,
    reason: Why = "",
    by: By = "",
    data_dir: DataDir = None,
    database_url: DatabaseUrl = None,
) -> None:
    """Lift a ban."""
    player = run(context, lambda site: site.moderation.ban(who, banned=False))
    typer.echo(f"{player.name} ({player.id}) is not banned.")


@admin.command()
def reset_password(
    context: typer.Context,
    who: Who,
    reason: Why = "",
    by: By = "",
    data_dir: DataDir = None,
    database_url: DatabaseUrl = None,
) -> None:
    """Give an account a new password and recovery code, and revoke all its tokens."""
    player, password, code = run(context, lambda site: site.moderation.reset_password(who))
    typer.echo(f"{player.name} ({player.id}) is signed out everywhere.")
    typer.echo(f"Password: {password}\nRecovery code: {code}")


@admin.command()
def appoint(
    context: typer.Context,
    who: Who,
    reason: Why = "",
    by: By = "",
    data_dir: DataDir = None,
    database_url: DatabaseUrl = None,
) -> None:
    """Make an account a moderator."""
    player = run(context, lambda site: site.moderation.set_role(who, moderator=True))
    typer.echo(f"{player.name} ({player.id}) is a moderator, and can open /moderation.")


@admin.command()
def dismiss(
    context: typer.Context,
    who: Who,
    reason: Why = "",
    by: By = "",
    data_dir: DataDir = None,
    database_url: DatabaseUrl = None,
) -> None:
    """Take a moderator's role away, from their next request on."""
    player = run(context, lambda site: site.moderation.set_role(who, moderator=False))
    typer.echo(f"{player.name} ({player.id}) is not a moderator.")


@admin.command()
def moderators(
    context: typer.Context, data_dir: DataDir = None, database_url: DatabaseUrl = None
) -> None:
    """List the moderators."""
    found = run(context, lambda site: site.moderation.moderators())
    typer.echo(
        "\n".join(f"{each.name} ({each.id})" for each in found) or "There are no moderators."
    )


@admin.command()
def log(
    context: typer.Context,
    limit: Annotated[int, typer.Option(min=1, max=10_000, help="How many of the latest.")] = 50,
    data_dir: DataDir = None,
    database_url: DatabaseUrl = None,
) -> None:
    """List what moderators and operators have done, and why."""
    entries = run(context, lambda site: site.moderation.log(limit))
    typer.echo("\n".join(map(_entry_line, reversed(entries))) or "Nothing has been done yet.")


def _entry_line(entry: "AuditEntry") -> str:
    who = entry.moderator.name if entry.moderator else f"{entry.operator} (shell)".strip()
    whom = f"{entry.player.name} ({entry.player.id})" if entry.player else ""
    what = " ".join(filter(None, [entry.kind, whom, entry.detail and f"[{entry.detail}]"]))
    why = entry.reason or "no reason recorded"
    return harmless(f"{entry.created_at:%Y-%m-%d %H:%M} UTC, {who}: {what}: {why}")


def _describe(case: "Case") -> str:
    from jare_server.web.messages import instant

    report = case.report
    accused, reporter = (case.people[id] for id in (report.player_id, report.reporter_id))
    state = " (closed)" if report.closed_at else ""
    when = f"{instant(report.created_at):%Y-%m-%d %H:%M} UTC"
    lines = [
        f"Report {report.id}{state}, {when}: {report.reason}",
        f"  About: {accused.name} ({accused.id})",
        f"  From:  {reporter.name} ({reporter.id})",
    ]
    if report.text:
        lines.append(f"  Says:  {report.text}")
    if report.game_id:
        lines.append(f"  Game:  /game/{report.game_id}")
    lines += [
        f"    {line.sent_at:%H:%M:%S} {case.people[line.player].name}: {line.text}"
        for line in case.chat
    ]
    return "\n".join(map(harmless, lines))
