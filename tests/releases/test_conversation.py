"""A program written against a release gets the answers that the release gave it."""

from tests.releases.actor import acting
from tests.releases.comparison import Comparison
from tests.releases.dumps import now_ms
from tests.releases.replaying import TODAY, replay


async def test_every_route_and_socket_message_answers_as_it_did(release, sqlite_url):
    shift_ms = now_ms() - release.moment_ms("conversation")
    async with acting(TODAY, sqlite_url, shift_ms=shift_ms) as actor:
        await replay(release, "conversation.jsonl", actor, Comparison())
