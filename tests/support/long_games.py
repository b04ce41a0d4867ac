"""Games of any length up to the limit, in which two pieces go back and forth."""

from itertools import cycle, islice

from jare_engine.records import MAX_MOVES

SLIDING = "WW./W../.../...W../B../BB./.B. w 0 0 - - 0"


def shuffles(count: int = MAX_MOVES) -> list[str]:
    return list(islice(cycle(["b6-d6", "d1-a1", "d6-b6", "a1-d1"]), count))


def long_line(count: int = MAX_MOVES) -> dict[str, object]:
    """A body for `POST /api/positions`."""
    moves = shuffles(count)
    return {"variant": "morris9", "position": SLIDING, "moves": moves, "draw_limits": False}


def long_record(count: int = MAX_MOVES) -> str:
    return f'[Variant "morris9"]\n[FEN "{SLIDING}"]\n{" ".join(shuffles(count))} *\n\n'
