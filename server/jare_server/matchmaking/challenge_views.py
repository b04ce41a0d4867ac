"""Challenges as players are shown them."""

from collections.abc import Collection, Sequence

from sqlalchemy.ext.asyncio import AsyncConnection

from jare_server.accounts.messages import PlayerView
from jare_server.accounts.queries.blocks import blocks_among
from jare_server.games.game import COMPUTER
from jare_server.games.queries.seats import computer_view
from jare_server.ratings.queries import rated_views
from jare_server.web.messages import instant

from . import messages
from .queries import challenges as rows
from .queries.challenges import ChallengeRow


async def open_challenges(
    connection: AsyncConnection, player_ids: Collection[str], now: int
) -> dict[str, list[messages.Challenge]]:
    """The open challenges to and from each of these players, oldest first."""
    own: dict[str, list[messages.Challenge]] = {player_id: [] for player_id in player_ids}
    if found := await rows.open_for(connection, *player_ids):
        blocked = await blocks_among(connection, {id for row in found for id in row.players})
        shown = [row for row in found if row.players not in blocked]
        for row, view in zip(shown, await challenge_views(connection, shown, now), strict=True):
            for player_id in own.keys() & row.players:
                own[player_id].append(view)
    return own


async def challenge_views(
    connection: AsyncConnection, found: Sequence[ChallengeRow], now: int
) -> list[messages.Challenge]:
    people = {}
    for variant in {row.variant for row in found}:
        ids = {player for row in found for player in (row.challenger_id, row.opponent_id)}
        people[variant] = await rated_views(connection, ids, variant, now)

    def view(row: ChallengeRow, player_id: str) -> PlayerView:
        if player_id == COMPUTER:
            return computer_view()
        return people[row.variant].get(player_id) or PlayerView(player_id, "", "deleted")

    return [
        messages.Challenge(
            id=row.id,
            status=row.status,
            challenger=view(row, row.challenger_id),
            opponent=view(row, row.opponent_id),
            variant=row.variant,
            time_control=row.time_control,
            rated=row.rated,
            side=row.side,
            rematch_of=row.rematch_of,
            game=row.game_id,
            created_at=instant(row.created_at),
            days_per_move=row.days_per_move,
            position=row.position,
        )
        for row in found
    ]
