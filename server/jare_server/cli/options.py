"""What the commands share: the flags that name a site, and failing with one clear line."""

from pathlib import Path
from typing import Annotated, Any, NoReturn

import typer
from pydantic import ValidationError

from jare_server.runtime.settings import Settings

DataDir = Annotated[
    Path | None,
    typer.Option(help="The folder of the SQLite file. By default, the user's data folder."),
]
DatabaseUrl = Annotated[str | None, typer.Option(help="A postgresql:// URL, instead of SQLite.")]


def fail(message: str) -> NoReturn:
    typer.echo(f"jare: {message}", err=True)
    raise typer.Exit(1)


def read_settings(**flags: Any) -> Settings:
    """The flags that were given, over the `JARE_*` variables, over the defaults."""
    try:
        return Settings(**{name: value for name, value in flags.items() if value is not None})
    except ValidationError as error:
        first = error.errors()[0]
        name = str(first["loc"][0])
        given = f"--{name.replace('_', '-')}" if flags.get(name) else f"JARE_{name.upper()}"
        fail(f"{given}: {first['msg']}")
