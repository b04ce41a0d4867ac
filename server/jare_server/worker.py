"""A search worker: it answers searches from standard input until the node closes it, or dies.

Its argument is the folder of the full tables. Only this process imports Numba.
"""

import os
import signal
import sys
import threading
import time
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

import msgspec

from jare_engine import Position

from .runtime.priority import lower_priority
from .runtime.searches import Analyse, Answer, ChooseMove, Line, Search, WeighDraw

if TYPE_CHECKING:
    from jare_engine.ai.player import Player

# Enough that moves come first, and not so much that a busy machine starves the search.
NICENESS = 10


def _answer(player: "Player", search: Search) -> Answer:
    position = Position.parse(search.variant, search.position)
    match search:
        case ChooseMove():
            turns = [Position.parse(search.variant, text) for text in search.turns_behind]
            if player.resigns(turns):
                return Answer(resigns=True)
            began = time.monotonic()
            move = player.choose(position, search.level, seed=search.seed, time_ms=search.time_ms)
            return Answer(move=move, thought_ms=round((time.monotonic() - began) * 1000))
        case WeighDraw():
            side, time_ms, level = search.side, search.time_ms, search.level
            return Answer(agreed=player.accepts_draw(position, side, time_ms=time_ms, level=level))
        case Analyse():
            exact = (player.solution.moves(position) if search.exact else None) or {}
            lines = player.analyse(
                position,
                time_ms=search.time_ms,
                nodes=search.nodes,
                lines=search.lines,
                only=search.only,
                draw_limits=search.draw_limits,
                exact=exact,
            )
            return Answer(
                lines=[Line(n.moves, n.score, n.win_in, n.depth) for n in lines],
                results={move: known.result for move, known in exact.items()},
            )


def main() -> None:
    # Ctrl+C reaches the whole process group, and it is the server's to act on.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    lower_priority(NICENESS)
    try:
        # Imported only now, so that compiling too gives way to the server.
        from jare_engine.ai.player import Player
        from jare_engine.ai.solver.solution import Solution, load_search

        errors: list[Exception] = []
        player = Player(Solution(Path(sys.argv[1]), on_error=errors.append))
        decode = msgspec.json.Decoder(Search).decode
    except Exception as error:
        # The node logs this. A traceback would be repeated at every try, and is no JSON line.
        print(f"{type(error).__name__}: {error}")
        sys.exit(1)
    with suppress(BrokenPipeError):
        os.write(sys.stdout.fileno(), b"ready\n")
        # Only a late placement in Shax needs this, so no other search waits for it to compile.
        threading.Thread(target=load_search).start()
        for line in sys.stdin.buffer:
            answer = _answer(player, decode(line))
            answer.table_errors = list(map(str, errors))
            errors.clear()
            os.write(sys.stdout.fileno(), msgspec.json.encode(answer) + b"\n")


if __name__ == "__main__":
    main()
