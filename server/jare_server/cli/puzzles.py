"""`jare puzzles`: finding the puzzles that the package ships."""

from collections import Counter
from pathlib import Path
from typing import Annotated

import typer

from jare_engine import VARIANTS
from jare_engine.ai.puzzles.files import puzzles_path, write_puzzles
from jare_engine.ai.puzzles.puzzle import THEMES
from jare_engine.ai.solver.headers import has_full_tables
from jare_engine.ai.solver.values import SOLVABLE

from .options import DataDir, fail, read_settings

puzzles = typer.Typer(help="Find puzzles in the computer's games.", no_args_is_help=True)

REPORT_EVERY = 100


@puzzles.command()
def mine(
    into: Annotated[Path, typer.Argument(metavar="FOLDER", help="Where to write the file.")],
    variant_id: Annotated[
        str, typer.Option("--variant", help=f"One of {', '.join(THEMES)}.")
    ] = "shax",
    count: Annotated[int, typer.Option(min=1, help="How many puzzles to find.")] = 1_000,
    games: Annotated[int, typer.Option(min=1, help="Stop after this many games.")] = 10_000,
    seed: Annotated[int, typer.Option(help="The same seed gives the same puzzles.")] = 1,
    data_dir: DataDir = None,
) -> None:
    """Play quick games, and keep the positions that make fair puzzles."""
    if variant_id not in THEMES:
        raise typer.BadParameter(f"choose from {', '.join(THEMES)}", param_hint="--variant")
    variant, tables = VARIANTS[variant_id], read_settings(data_dir=data_dir).tables
    if variant_id in SOLVABLE and not has_full_tables(tables, variant):
        fail(f"The full tables are not in {tables}. Run: jare tables build --variant {variant_id}")
    # These load Numba, which the other commands must not.
    from jare_engine.ai.puzzles.mining import Miner
    from jare_engine.ai.solver.solution import Solution

    found = []
    try:
        into.mkdir(parents=True, exist_ok=True)
        for puzzle in Miner(variant, Solution(tables), seed).mine(count, games):
            found.append(puzzle)
            if len(found) % REPORT_EVERY == 0:
                print(f"Found {len(found)} of {count}", flush=True)
        write_puzzles(into, variant_id, sorted(found, key=lambda puzzle: puzzle.id))
    except OSError as error:
        fail(str(error))
    for theme, many in Counter(puzzle.theme for puzzle in found).most_common():
        print(f"{many:6} {theme}")
    print(f"{len(found)} puzzles are in {puzzles_path(into, variant_id)}")
