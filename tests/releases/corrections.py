"""Where today's code differs from a release on purpose, because the release's result was wrong.

A corrected result is no break, and this list is the only way to excuse one: fixtures are never
edited. A failing test prints each difference as `FILE:LINE PATH: what changed`. Copy the part
before the explanation into `where`, in which `*` stands for any text, and give the reason:

    Correction(
        "dca4fb6",
        "conversation.jsonl:212 answer.body.results.draws",
        "The release counted an aborted game as a draw.",
    )

A step that can no longer be done at all, such as waiting for a message that was wrongly sent, is
left out of the replay by `FILE:LINE step`.
"""

from collections.abc import Iterable, Sequence
from fnmatch import fnmatchcase
from typing import NamedTuple


class Correction(NamedTuple):
    release: str
    where: str
    reason: str


CORRECTIONS: list[Correction] = []

ADVICE = """\
If the release was right, this breaks its users: mend the code. Never edit a fixture.
If the release's result was wrong and you have corrected it, add this to CORRECTIONS in
tests/releases/corrections.py, with your reason (`*` in the place stands for any text):"""


def unexcused(
    release: str, differences: Iterable[str], corrections: Sequence[Correction] = CORRECTIONS
) -> list[str]:
    patterns = [f"{known.where}: *" for known in corrections if known.release == release]
    return [text for text in differences if not any(fnmatchcase(text, p) for p in patterns)]


def explained(release: str, differences: Sequence[str]) -> str:
    """The differences, and the lines to add here if they are corrections."""
    places = dict.fromkeys(text.partition(": ")[0] for text in differences)
    return "\n".join(
        [
            f"Today's code differs from release {release}:",
            *(f"  {text}" for text in differences),
            ADVICE,
            *(f'    Correction("{release}", "{place}", "The release ..."),' for place in places),
        ]
    )


def check(release: str, differences: Iterable[str]) -> None:
    """Fails, saying what to do, unless a correction excuses every difference."""
    if broken := unexcused(release, differences):
        raise AssertionError(explained(release, broken))
