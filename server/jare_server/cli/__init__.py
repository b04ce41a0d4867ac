"""The `jare` command."""

import typer

from .admin import admin
from .bot import bot
from .db import db
from .engine import arena, engine
from .puzzles import puzzles
from .serve import serve
from .tables import tables


def main() -> None:
    app = typer.Typer(
        help="Jare: an online server for Shax and the Morris games.",
        no_args_is_help=True,
        add_completion=False,
        pretty_exceptions_enable=False,
    )
    for command in (serve, engine, arena, bot):
        app.command()(command)
    app.add_typer(admin, name="admin")
    app.add_typer(db, name="db")
    app.add_typer(puzzles, name="puzzles")
    app.add_typer(tables, name="tables")
    app(prog_name="jare")
