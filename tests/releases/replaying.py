"""Replays a release's transcript against a running site."""

import sys
from collections.abc import Sequence

from tests.releases.actor import Actor
from tests.releases.comparison import Comparison
from tests.releases.corrections import CORRECTIONS, Correction, explained, unexcused
from tests.releases.pinned import Release

TODAY = (sys.executable, "-m", "jare_server")
SHOWN_CHARACTERS = 600


async def replay(
    release: Release,
    name: str,
    actor: Actor,
    comparison: Comparison,
    corrections: Sequence[Correction] = CORRECTIONS,
) -> None:
    """Fails with every difference that no correction excuses.

    It stops at a step that cannot be done or whose status has changed, as later ones build on it.
    """
    broken: list[str] = []
    steps: list[str] = []
    for line, step in enumerate(release.steps(name), 1):
        place, action = f"{name}:{line}", comparison.translated(step["action"])
        if not unexcused(release.commit, [f"{place} step: is left out"], corrections):
            continue
        try:
            answer = await actor.perform(action)
        except Exception as error:
            broken.append(f"{place} step: could not be done: {error!r}")
            steps.append(f"{place} is {action}")
            break
        found = comparison.differences(
            step.get("answer"), answer, step.get("varies", ()), step.get("among", ())
        )
        if lost := unexcused(release.commit, (f"{place} {text}" for text in found), corrections):
            broken += lost
            steps.append(f"{place} is {action}, and was answered {str(answer)[:SHOWN_CHARACTERS]}")
            if any(text.startswith(f"{place} answer.status:") for text in lost):
                break
    if broken:
        raise AssertionError("\n".join([explained(release.commit, broken), "The steps:", *steps]))
