"""`jare admin`: reports, mutes, bans and passwords, on a site that may be running."""

import asyncio
from collections.abc import Awaitable, Callable
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, TypeVar

import typer

from .options import DatabaseUrl, DataDir, fail, read_settings

if TYPE_CHECKING:
    from jare_server.moderation.moderation import Case, Moderation

admin = typer.Typer(help="Look after a site's players.", no_args_is_help=True)

Who = Annotated[
    str, typer.Argument(metavar="PLAYER", help="An account's name, or any player's id.")
]
_Result = TypeVar("_Result")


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
    cases = _run(context, lambda site: site.cases(limit, closed=closed))
    typer.echo("\n\n".join(map(_describe, cases)) or "There are no reports to look at.")


@admin.command()
def close(
    context: typer.Context,
    report: Annotated[str, typer.Argument(help="The report's id.")],
    data_dir: DataDir = None,
    database_url: DatabaseUrl = None,
) -> None:
    """Mark a report as dealt with."""
    _run(context, lambda site: site.close(report))
    typer.echo(f"Report {report} is closed.")


@admin.command()
def mute(
    context: typer.Context,
    who: Who,
    days: Annotated[int, typer.Option(min=1, max=36_500, help="For how long.")] = 7,
    data_dir: DataDir = None,
    database_url: DatabaseUrl = None,
) -> None:
    """Keep a player from chatting."""
    player = _run(context, lambda site: site.mute(who, days * 86_400_000))
    typer.echo(f"{player.name} ({player.id}) is muted for {days} day{'s' * (days > 1)}.")


@admin.command()
def unmute(
    context: typer.Context, who: Who, data_dir: DataDir = None, database_url: DatabaseUrl = None
) -> None:
    """Let a muted player chat again."""
    player = _run(context, lambda site: site.mute(who, None))
    typer.echo(f"{player.name} ({player.id}) is not muted.")


@admin.command()
def ban(
    context: typer.Context, who: Who, data_dir: DataDir = None, database_url: DatabaseUrl = None
) -> None:
    """Shut a player out, end their games, and take them off the leaderboards."""
    player = _run(context, lambda site: site.ban(who, banned=True))
    typer.echo(f"{player.name} ({player.id}) is banned.")


@admin.command()
def unban(
    context: typer.Context, who: Who, data_dir: DataDir = None, database_url: DatabaseUrl = None
) -> None:
    """Lift a ban."""
    player = _run(context, lambda site: site.ban(who, banned=False))
    typer.echo(f"{player.name} ({player.id}) is not banned.")


@admin.command()
def reset_password(
    context: typer.Context, who: Who, data_dir: DataDir = None, database_url: DatabaseUrl = None
) -> None:
    """Give an account a new password and recovery code, and revoke all its tokens."""
    player, password, code = _run(context, lambda site: site.reset_password(who))
    typer.echo(f"{player.name} ({player.id}) is signed out everywhere.")
    typer.echo(f"Password: {password}\nRecovery code: {code}")


def _run(context: typer.Context, action: "Callable[[Moderation], Awaitable[_Result]]") -> _Result:
    """Acts on the site that the command's `--data-dir` and `--database-url` name."""
    # Imported here, so that the other commands and --help start quickly.
    from sqlalchemy.exc import ProgrammingError

    from jare_server.errors import Refused
    from jare_server.moderation.moderation import Moderation
    from jare_server.runtime.database import Database, Unavailable, describe
    from jare_server.runtime.database_url import shown
    from jare_server.runtime.migrate import require_migrated

    flags: dict[str, Any] = {name: context.params[name] or v for name, v in context.obj.items()}
    try:
        database = Database(read_settings(**flags).database)
    except ValueError as error:
        fail(f"--database-url: {error}")
    if database.embedded and not Path(database.url.database or "").is_file():
        fail(f"there is no site at {database.url.database}; name one with --data-dir")

    async def act() -> _Result:
        try:
            return await action(Moderation(database))
        except (Unavailable, ProgrammingError):
            # A missing table or column is more clearly explained by this.
            await require_migrated(database)
            raise
        finally:
            await database.close()

    try:
        return asyncio.run(act())
    except (Unavailable, ProgrammingError, TypeError, ValueError) as error:
        fail(f"cannot use the database at {shown(database.url)}: {describe(error)}")
    except Refused as refused:
        fail(refused.problem.message)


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
    return "\n".join(map(_harmless, lines))


def _harmless(line: str) -> str:
    """Players wrote this, so it may neither steer the terminal nor pass for a line of ours."""
    return "".join(c if c.isprintable() else ascii(c)[1:-1] for c in line)
