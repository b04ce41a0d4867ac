"""`jare serve`."""

from typing import Annotated

import typer

from .options import DatabaseUrl, DataDir, read_settings


def serve(
    host: Annotated[
        str | None,
        typer.Option(help="The address to listen on: 127.0.0.1, or 0.0.0.0 for other devices."),
    ] = None,
    port: Annotated[int | None, typer.Option(help="The port to listen on: 8000.")] = None,
    data_dir: DataDir = None,
    database_url: DatabaseUrl = None,
    redis_url: Annotated[
        str | None, typer.Option(help="A redis:// URL, for nodes that share a database.")
    ] = None,
    no_rate_limits: Annotated[
        bool, typer.Option("--no-rate-limits", help="Lift the limits, for load tests.")
    ] = False,
    workers: Annotated[
        int | None, typer.Option(help="Processes for the computer: the cores less one, up to 4.")
    ] = None,
) -> None:
    """Run the site. Each flag is also a variable: --data-dir is JARE_DATA_DIR."""
    settings = read_settings(
        host=host,
        port=port,
        data_dir=data_dir,
        database_url=database_url,
        redis_url=redis_url,
        no_rate_limits=no_rate_limits or None,
        workers=workers,
    )
    # Imported late, so that the other commands and --help start quickly.
    from .startup import run_node

    run_node(settings)
