"""What matchmaking needs to know of a player, read for a crowd in as many queries as for one."""

from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from sqlalchemy.ext.asyncio import AsyncConnection

from jare_server.accounts.messages import PlayerView
from jare_server.accounts.queries.players import Player, by_ids
from jare_server.games.queries.games import quit_times
from jare_server.ratings.queries import rated_views_by_variant
from jare_server.vocabulary import DAY_MS, VariantId

from .cooldown import REMEMBERED_MS
from .pairing import UNRATED, Strength
from .queries.sides import extra_whites

SIDES_REMEMBERED_MS = 30 * DAY_MS


class Seeker(NamedTuple):
    player: Player | None
    quit_at: Sequence[int]
    ratings: Mapping[VariantId, PlayerView]
    extra_whites: Mapping[VariantId, int]

    def strengths(self, variants: Iterable[VariantId]) -> dict[VariantId, Strength]:
        strengths = dict.fromkeys(variants, UNRATED)
        for variant in strengths:
            if (view := self.ratings.get(variant)) and view.rating is not None:
                strengths[variant] = Strength(view.rating, view.provisional)
        return strengths


async def read_seekers(connection: AsyncConnection, ids: Sequence[str], now: int) -> list[Seeker]:
    people = await by_ids(connection, ids)
    quit_at = await quit_times(connection, ids, now - REMEMBERED_MS)
    ratings: dict[str, dict[VariantId, PlayerView]] = {id: {} for id in ids}
    for (id, variant), view in (await rated_views_by_variant(connection, ids, now)).items():
        ratings[id][variant] = view
    extra = await extra_whites(connection, ids, now - SIDES_REMEMBERED_MS)
    return [Seeker(people.get(id), quit_at[id], ratings[id], dict(extra[id])) for id in ids]
