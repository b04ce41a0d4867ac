"""`jare tables`: building and checking the solution of Shax.

The solver is imported within each command, since it loads Numba and the other commands must not.
"""

import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from random import Random
from typing import Annotated

import typer
from rich.console import Console
from rich.progress import BarColumn, Progress, TaskProgressColumn, TimeElapsedColumn

from jare_engine import VARIANTS, Variant
from jare_engine.ai.solver.headers import TableError
from jare_engine.ai.solver.values import SOLVABLE, layer_size, sliding_layers
from jare_server.runtime.cores import usable_cores

from .options import DataDir, fail, read_settings

tables = typer.Typer(help="Build and check the tables that solve Shax.", no_args_is_help=True)

VariantId = Annotated[str, typer.Option("--variant", help=f"One of {', '.join(SOLVABLE)}.")]
Pieces = Annotated[
    int | None,
    typer.Option(min=6, help="Only positions with up to this many pieces, both sides together."),
]
ThreadCount = Annotated[
    int | None, typer.Option("--threads", min=1, max=256, help="By default, one for each core.")
]


@tables.command()
def build(
    variant_id: VariantId = "shax",
    pieces: Pieces = None,
    threads: ThreadCount = None,
    data_dir: DataDir = None,
) -> None:
    """Solve the sliding positions into JARE_TABLES_DIR, keeping the sound files that are there."""
    variant, folder = _variant(variant_id), read_settings(data_dir=data_dir).tables
    from jare_engine.ai.solver.build import BuildError, build_layers, missing_layers

    began = time.monotonic()
    with _progress("Reading the files that are there", BuildError) as bar:
        (task,) = bar.task_ids
        layers = missing_layers(folder, variant, pieces, lambda error: print(error, flush=True))
        bar.update(task, total=sum(layer_size(variant, count) for count in layers))

        def show(count: int, distance: int) -> None:
            bar.update(task, description=f"{count} pieces, distance {distance}")

        for count in build_layers(folder, variant, layers, threads or usable_cores(), show):
            bar.advance(task, layer_size(variant, count))
            print(f"Solved {count} pieces after {time.monotonic() - began:.0f} s", flush=True)
    most = sliding_layers(variant, pieces)[-1]
    print(f"The tables of {variant.id} for up to {most} pieces are in {folder / variant.id}")


@tables.command()
def check(
    variant_id: VariantId = "shax",
    pieces: Pieces = None,
    samples: Annotated[
        int | None,
        typer.Option(min=1, help="Check only this many random positions of each table."),
    ] = None,
    seed: Annotated[int, typer.Option(help="Chooses the samples.")] = 1,
    threads: ThreadCount = None,
    data_dir: DataDir = None,
) -> None:
    """Hold each stored value against the values that its moves lead to."""
    variant, folder = _variant(variant_id), read_settings(data_dir=data_dir).tables
    from jare_engine.ai.solver.check import WrongValue, check_layers, check_samples

    layers = sliding_layers(variant, pieces)
    if samples:
        sizes = dict.fromkeys(layers, 1)
        checked = check_samples(folder, variant, pieces, samples, Random(seed))
    else:
        sizes = {count: layer_size(variant, count) for count in layers}
        checked = check_layers(folder, variant, pieces, threads or usable_cores())
    with _progress("Checking", WrongValue) as bar:
        (task,) = bar.task_ids
        bar.update(task, total=sum(sizes.values()))
        for count in checked:
            bar.advance(task, sizes[count])
            print(f"Checked {count} pieces", flush=True)
    print(f"Every {'sampled ' if samples else ''}value agrees with its moves.")


@tables.command()
def opening(
    into: Annotated[Path, typer.Argument(metavar="FOLDER", help="Where to write them.")],
    variant_id: VariantId = "shax",
    threads: ThreadCount = None,
    data_dir: DataDir = None,
) -> None:
    """Work out from the full tables the small ones that the package ships."""
    variant, folder = _variant(variant_id), read_settings(data_dir=data_dir).tables
    from jare_engine.ai.solver.opening import write_opening

    with _progress("Placing") as bar:
        (task,) = bar.task_ids
        layers = range(len(variant.board.points) + 1)
        bar.update(task, total=sum(layer_size(variant, count) for count in layers))

        def show(count: int) -> None:
            bar.advance(task, layer_size(variant, count))

        write_opening(folder, into, variant, threads or usable_cores(), show)
    print(f"The opening tables of {variant.id} are in {into / variant.id}")


def _variant(variant_id: str) -> Variant:
    if variant_id not in SOLVABLE:
        raise typer.BadParameter(f"choose from {', '.join(SOLVABLE)}", param_hint="--variant")
    return VARIANTS[variant_id]


@contextmanager
def _progress(description: str, *errors: type[Exception]) -> Iterator[Progress]:
    """A bar with one task, for a job whose expected errors end the command with one line."""
    console = Console()
    columns = "{task.description}", BarColumn(), TaskProgressColumn(), TimeElapsedColumn()
    bar = Progress(*columns, console=console, transient=True, disable=not console.is_terminal)
    bar.add_task(description, total=None)
    errors += (TableError, OSError, MemoryError)
    try:
        with bar:
            yield bar
    except errors as error:
        fail(str(error))
