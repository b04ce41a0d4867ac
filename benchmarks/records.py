"""Whether an import's time and memory grow linearly, up to the limits. Exits with 1 if not.

Each shape of file is imported at an eighth of its limit and at the limit, in a fresh process. The
figures are ratios of the cost of a byte, so 1 is linear and 8 is quadratic.
"""

import multiprocessing
import resource
import sys
import time
from collections.abc import Callable
from contextlib import suppress

from jare_engine.records import MAX_FILE_BYTES, MAX_GAMES, MAX_MOVES, MAX_NESTING, MAX_TAGS
from jare_server.archive.parsing import parse
from jare_server.errors import Refused

STEP = 8
MOST_RATIO = 2.0
# Below these, the measures are mostly noise.
LEAST_S = 0.02
LEAST_KIB = 1024

_GAME = '[White "Ayaan"]\n1. d6 a1 2. b6 a4 {a slip} 3. f6xa4 (3. a7) g1 4. a4 d1 1-0\n\n'
_SLIDING = '[FEN "WW./W../.../...W../B../BB./.B. w 0 0 - - 0"]\n'
_SHUFFLE = "b6-d6 d1-a1 d6-b6 a1-d1 "
_NESTED = "(a1 " * MAX_NESTING + ")" * MAX_NESTING
_TAGGED = "".join(f'[T{number} "x"]\n' for number in range(MAX_TAGS)) + "1. d6 *\n"


def _filled(start: str, piece: str) -> Callable[[int], str]:
    return lambda part: start + piece * ((MAX_FILE_BYTES // part - len(start)) // len(piece))


SHAPES: dict[str, Callable[[int], str]] = {
    "many games": lambda part: _GAME * (MAX_GAMES // part),
    "long games": lambda part: (_SLIDING + _SHUFFLE * (MAX_MOVES // 4 // part) + "*\n") * 8,
    "many tags": _filled("", _TAGGED),
    "deep variations": _filled("1. d6 ", _NESTED),
    "an open comment": _filled("1. d6 {", "well played "),
    "open tags": _filled("", '[White "'),
    "open brackets": _filled("1. d6 ", "[a remark "),
    "semicolons": _filled("1. d6", " ; f4"),
    "prose": _filled("1. d6 f4\n", "I think that d6 was the losing move\n"),
}


def cost(shape: str, part: int) -> tuple[float, int]:
    """CPU seconds, and the growth of the peak resident size."""
    data = SHAPES[shape](part).encode()
    before = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    began_s = time.process_time()
    with suppress(Refused):
        parse(data, None, 0)
    grown = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss - before
    return time.process_time() - began_s, grown // 1024 if sys.platform == "darwin" else grown


def main() -> int:
    worst = 0.0
    with multiprocessing.get_context("fork").Pool(1, maxtasksperchild=1) as pool:
        for shape in SHAPES:
            (small_s, small_kib), (full_s, full_kib) = (
                pool.apply(cost, (shape, part)) for part in (STEP, 1)
            )
            time_ratio = full_s / max(small_s, LEAST_S) / STEP
            memory_ratio = full_kib / max(small_kib, LEAST_KIB) / STEP
            worst = max(worst, time_ratio, memory_ratio)
            print(
                f"{shape:16} time {time_ratio:4.2f} ({full_s:4.1f} s)"
                f"   memory {memory_ratio:4.2f} ({full_kib // 1024:3} MiB)"
            )
    print(f"Worst ratio {worst:.2f} (goal: at most {MOST_RATIO})")
    return int(worst > MOST_RATIO)


if __name__ == "__main__":
    sys.exit(main())
