"""`jare engine` and `jare arena`."""

import io
import sys
import time
from contextlib import ExitStack, closing
from functools import partial
from pathlib import Path
from typing import Annotated

import typer
from rich.console import Console
from rich.progress import MofNCompleteColumn, Progress

from jare_engine import VARIANTS, Position
from jare_engine.ai.arena import Game, Score, play_match, random_openings
from jare_engine.ai.client import EngineClient, EngineError, Limits
from jare_engine.records import Record, result_for, write_record

DEFAULT_MOVETIME_MS = 100
MAX_MOVETIME_MS = 3_600_000
INTERRUPTED = 130


def engine() -> None:
    """Run the computer player on standard input and output, in a UCI-style protocol."""
    # Imported here, since it loads Numba and the other commands must not.
    from jare_engine.ai.protocol import serve

    if isinstance(sys.stdin, io.TextIOWrapper):
        sys.stdin.reconfigure(encoding="utf-8-sig", errors="replace")
    serve(sys.stdin, sys.stdout)


def arena(
    first: Annotated[str, typer.Argument(help='An engine\'s command, such as "jare engine".')],
    second: Annotated[str, typer.Argument(help="Its opponent's command.")],
    variant: Annotated[str, typer.Option(help=f"One of {', '.join(VARIANTS)}.")] = "shax",
    games: Annotated[int, typer.Option(min=2, max=100_000, help="An even number.")] = 100,
    movetime: Annotated[
        int | None,
        typer.Option(
            min=1,
            max=MAX_MOVETIME_MS,
            help=f"Milliseconds a move; {DEFAULT_MOVETIME_MS} if nothing is set.",
        ),
    ] = None,
    nodes: Annotated[int | None, typer.Option(min=1, help="Nodes a move.")] = None,
    depth: Annotated[int | None, typer.Option(min=1, help="Depth of each search.")] = None,
    opening_moves: Annotated[
        int, typer.Option(min=0, max=100, help="Random moves that start each pair of games.")
    ] = 4,
    seed: Annotated[int, typer.Option(help="Chooses the openings.")] = 1,
    concurrency: Annotated[int, typer.Option(min=1, max=64, help="Games at a time.")] = 1,
    first_option: Annotated[
        list[str] | None, typer.Option(metavar="NAME=VALUE", help="For the first; may repeat.")
    ] = None,
    second_option: Annotated[
        list[str] | None, typer.Option(metavar="NAME=VALUE", help="For the second; may repeat.")
    ] = None,
    pgn: Annotated[Path | None, typer.Option(help="Add the games to this file.")] = None,
) -> None:
    """Play two engines against each other, and report the first one's score."""
    if variant not in VARIANTS:
        raise typer.BadParameter(f"choose from {', '.join(VARIANTS)}", param_hint="--variant")
    if games % 2:
        raise typer.BadParameter("each opening is played twice: make it even", param_hint="--games")
    if not (movetime or nodes or depth):
        movetime = DEFAULT_MOVETIME_MS
    start_first = partial(EngineClient, first, _read_options(first_option, "--first-option"))
    start_second = partial(EngineClient, second, _read_options(second_option, "--second-option"))
    limits = Limits(movetime_ms=movetime, nodes=nodes, depth=depth)
    start = Position.start(variant)
    try:
        openings = random_openings(start.variant, games // 2, opening_moves, seed)
    except ValueError as error:
        raise typer.BadParameter(str(error), param_hint="--opening-moves") from error

    played: list[Game] = []
    status = 0
    console = Console(stderr=True)
    columns = (*Progress.get_default_columns(), MofNCompleteColumn())
    match = play_match(start_first, start_second, start.variant, openings, limits, concurrency)
    try:
        with ExitStack() as stack:
            records = stack.enter_context(pgn.open("a", 1, "utf-8")) if pgn else None
            bar = Progress(*columns, console=console, redirect_stdout=sys.stdout.isatty())
            task = stack.enter_context(bar).add_task("Playing", total=games)
            for game in stack.enter_context(closing(match)):
                played.append(game)
                print(_describe(game), flush=True)
                if records:
                    records.write(_record(game, start, first, second))
                bar.update(task, advance=1, description=f"{Score.of(played).share:.1%}")
    except (EngineError, OSError) as error:
        print(f"The match stopped: {error}", file=sys.stderr)
        status = 1
    except KeyboardInterrupt:
        status = INTERRUPTED
    if played:
        print(f"First engine: {Score.of(played)}")
    raise typer.Exit(status)


def _read_options(settings: list[str] | None, flag: str) -> dict[str, str]:
    options = {}
    for setting in settings or ():
        name, _, value = setting.partition("=")
        if not (name and value and setting.isprintable()):
            raise typer.BadParameter(f"{setting!r} is not NAME=VALUE", param_hint=flag)
        options[name] = value
    return options


def _describe(game: Game) -> str:
    result = {1.0: "won", 0.5: "drew", 0.0: "lost"}[game.points]
    if game.fault:
        result = f"has no result, by {game.fault.title()}'s fault"
    return (
        f"Game {game.number + 1}: the first engine, as {game.first_side.title()}, {result}"
        f" ({game.reason}, {len(game.moves)} moves)"
    )


def _record(game: Game, start: Position, first: str, second: str) -> str:
    white, black = (first, second) if game.first_side == "white" else (second, first)
    tags = {"Event": "Engine match", "Site": "?", "Date": time.strftime("%Y.%m.%d")}
    tags |= {"Round": str(game.number + 1), "White": white, "Black": black}
    result = "*" if game.fault else result_for(game.winner)
    return write_record(Record(start=start, moves=game.moves, tags=tags, result=result))
