"""What every `jare admin` command shares: reaching the site, and saying who acts and why."""

import asyncio
import os
from collections.abc import Awaitable, Callable
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, NamedTuple, TypeVar

import typer

from .options import fail, read_settings

if TYPE_CHECKING:
    from jare_server.club.invitations import Invitations
    from jare_server.club.settings import ClubSettings
    from jare_server.moderation.audit import Actor
    from jare_server.moderation.moderation import Moderation

Why = Annotated[str, typer.Option("--reason", help="Why, for the audit log.")]
By = Annotated[
    str,
    typer.Option("--by", envvar=["SUDO_USER", "USER"], help="Who you are, for the audit log."),
]
_Result = TypeVar("_Result")


class Site(NamedTuple):
    actor: "Actor"
    moderation: "Moderation"
    settings: "ClubSettings"
    invitations: "Invitations"


def run(context: typer.Context, action: Callable[[Site], Awaitable[_Result]]) -> _Result:
    """Acts on the site that `--data-dir` and `--database-url` name, with `--by` and `--reason`."""
    # Imported here, so that the other commands and --help start quickly.
    from sqlalchemy.exc import ProgrammingError

    from jare_server.club.invitations import Invitations
    from jare_server.club.limits import ClubLimits
    from jare_server.club.settings import ClubSettings
    from jare_server.errors import Refused
    from jare_server.moderation.audit import Actor
    from jare_server.moderation.messages import MAX_REASON_CHARS
    from jare_server.moderation.moderation import Moderation
    from jare_server.runtime.database import Database, Unavailable, describe
    from jare_server.runtime.database_url import shown
    from jare_server.runtime.migrate import require_migrated

    operator = context.params.get("by") or f"uid {os.getuid()}"
    actor = Actor(None, operator, context.params.get("reason", ""))
    if max(len(actor.operator), len(actor.reason)) > MAX_REASON_CHARS:
        fail(f"the limit for --by and for --reason is {MAX_REASON_CHARS} characters")
    flags: dict[str, Any] = {name: context.params[name] or v for name, v in context.obj.items()}
    try:
        settings = read_settings(**flags)
        database = Database(settings.database)
    except ValueError as error:
        fail(f"--database-url: {error}")
    if database.embedded and not Path(database.url.database or "").is_file():
        fail(f"there is no site at {database.url.database}; name one with --data-dir")
    site = Site(
        actor,
        Moderation(database, actor),
        ClubSettings(database, ClubLimits(), settings.static_dir),
        Invitations(database, ClubLimits()),
    )

    async def act() -> _Result:
        try:
            return await action(site)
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


def harmless(line: str) -> str:
    """Others wrote this, so it may neither steer the terminal nor pass for a line of ours."""
    return "".join(c if c.isprintable() else ascii(c)[1:-1] for c in line)
