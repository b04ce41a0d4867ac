"""`jare db`: commands on a site's database as a whole."""

import asyncio
import re
from pathlib import Path
from typing import Annotated

import typer

from .options import fail
from .signals import when_told_to_stop

db = typer.Typer(help="Move or back up a site's database.", no_args_is_help=True)


@db.callback()
def _group() -> None:
    """Keeps `copy` a subcommand while it is the only one."""


@db.command()
def copy(
    source: Annotated[
        str, typer.Argument(metavar="FROM", help="A database URL or a SQLite file. May be in use.")
    ],
    target: Annotated[
        str, typer.Argument(metavar="TO", help="A database URL or a SQLite file. Must be empty.")
    ],
) -> None:
    """Copy a consistent snapshot of a site into an empty database, and verify it."""
    # Imported here, so that the other commands and --help start quickly.
    from rich.console import Console
    from rich.progress import MofNCompleteColumn, Progress

    from .db_copy import CopyFailed, Stage, copy_site

    console = Console(stderr=True)
    bar = Progress(
        *Progress.get_default_columns(),
        MofNCompleteColumn(),
        console=console,
        transient=True,
        disable=not console.is_terminal,
    )
    task = bar.add_task("Connecting", total=None)

    def show(stage: Stage, done: int, total: int) -> None:
        bar.update(task, description=stage.capitalize(), completed=done, total=total)

    async def run() -> dict[str, int]:
        copying = asyncio.create_task(copy_site(_as_url(source), _as_url(target), show))
        # Cancelled, not killed, so that no half-written file is left under a backup's name.
        when_told_to_stop(copying.cancel)
        return await copying

    try:
        with bar:
            rows = asyncio.run(run())
    except CopyFailed as failure:
        fail(str(failure))
    except asyncio.CancelledError:
        fail("the copy was stopped before it finished")
    typer.echo(
        f"Copied and verified {sum(rows.values()):,} rows in {len(rows)} tables "
        f"(games: {rows['games']:,}, players: {rows['players']:,})."
    )


def _as_url(place: str) -> str:
    # A mistyped URL must not become a file, with a password for its name.
    if re.search(r"://|^(postgres|postgresql|sqlite):|:.*@|password=", place):
        return place
    from sqlalchemy import URL

    return URL.create("sqlite", database=str(Path(place).expanduser())).render_as_string()
