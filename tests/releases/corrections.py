"""Where today's code differs from a release on purpose, because the release's result was wrong.

A corrected result is no break, and this list is the only way to excuse one: fixtures are never
edited. A failing test prints each difference as `FILE:LINE PATH: what changed`. Copy the part
before the explanation into `where`, in which `*` stands for any text, and give the reason:

    Correction(
        "dca4fb6",
        "conversation.jsonl:212 answer.body.results.draws",
        "The release counted an aborted game as a draw.",
    )
"""

from collections.abc import Iterable, Sequence
from fnmatch import fnmatchcase
from typing import NamedTuple


class Correction(NamedTuple):
    release: str
    where: str
    reason: str


CORRECTIONS: list[Correction] = []


def unexcused(
    release: str, differences: Iterable[str], corrections: Sequence[Correction] = CORRECTIONS
) -> list[str]:
    patterns = [f"{known.where}: *" for known in corrections if known.release == release]
    return [text for text in differences if not any(fnmatchcase(text, p) for p in patterns)]
