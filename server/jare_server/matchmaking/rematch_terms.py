"""What a rematch takes over from the game before it."""

from msgspec.structs import replace
from sqlalchemy.ext.asyncio import AsyncConnection

from jare_server.errors import Refused
from jare_server.games.events import Created
from jare_server.games.policy import policy_of
from jare_server.games.queries import log as game_log

from .queries import challenges as rows


async def rematch_terms(
    connection: AsyncConnection,
    terms: Created,
    before_id: str,
    position: str | None,
    *,
    upgraded: bool,
) -> Created:
    """Adds to a challenge's `terms` the source, level and start of the game `before_id`.

    `position` is set in an offer to play on. `upgraded` says that every node reads format 2.
    """
    before = next(iter(await game_log.read(connection, before_id)), None)
    if not isinstance(before, Created):
        raise Refused("challenge_gone", "The game before it has been cleared away.")
    policy = policy_of(before)
    # Once a game has been played on, its rematch goes back to the empty board.
    afresh = before.position and await rows.was_played_on(connection, before_id)
    return replace(
        terms,
        source=policy.rematch_source,
        # An older node would abort the game after a challenge's shorter wait.
        between_friends=policy.rematch_between_friends and upgraded,
        level=before.level,
        position=position or (None if afresh else before.position),
    )
