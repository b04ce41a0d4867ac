"""Replays a release's transcript against a running site."""

import sys

from tests.releases.actor import Actor
from tests.releases.comparison import Comparison
from tests.releases.corrections import unexcused
from tests.releases.pinned import Release

TODAY = (sys.executable, "-m", "jare_server")


async def replay(release: Release, name: str, actor: Actor, comparison: Comparison) -> None:
    """Fails at the first step that differs, since the later ones build on it."""
    for line, step in enumerate(release.steps(name), 1):
        action = comparison.translated(step["action"])
        try:
            answer = await actor.perform(action)
        except Exception as error:
            error.add_note(f"At {release.commit}/{name}:{line}: {action}")
            raise
        found = comparison.differences(
            step.get("answer"), answer, step.get("varies", ()), step.get("among", ())
        )
        broken = unexcused(release.commit, (f"{name}:{line} {text}" for text in found))
        assert not broken, "\n".join([*broken, f"The step: {action}", f"Today's answer: {answer}"])
