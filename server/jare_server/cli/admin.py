"""`jare admin`."""

import typer

admin = typer.Typer(help="Look after a site's players.", no_args_is_help=True)
