"""Seeks, live and slow, as players are shown them."""

from collections import Counter, defaultdict
from collections.abc import Collection, Sequence
from typing import Any

from msgspec.structs import replace
from sqlalchemy.ext.asyncio import AsyncConnection

from jare_server.accounts.messages import PlayerView
from jare_server.accounts.queries.players import player_views
from jare_server.ratings.queries import rated_views_by_variant
from jare_server.web.hub import Identity
from jare_server.web.messages import instant

from .messages import SeekView, SlowSeek, SoughtVariant
from .pairing import Seek
from .queries import slow_seeks as rows
from .queries.slow_seeks import SlowSeekRow

# The lobby shows this many slow seeks, chosen from the newest.
SHOWN = 8
SHOWN_OF_A_PLAYER = 2
CHOSEN_FROM = 50


def seek_view(seek: Seek, player: PlayerView) -> SeekView:
    """An account is shown with its rating in the first variant sought."""
    sought = {
        variant: SoughtVariant(rating, provisional, seek.range_in(variant))
        if player.kind == "account"
        else SoughtVariant(None, False, seek.range_in(variant))
        for variant, (rating, provisional) in seek.strengths.items()
    }
    first = next(iter(sought.values()))
    return SeekView(
        seek.id,
        replace(player, rating=first.rating, provisional=first.provisional),
        list(sought),
        seek.time_control,
        seek.rated,
        seek.side,
        first.rating_range,
        {variant: terms for variant, terms in sought.items() if terms != first},
    )


async def slow_seeks_of(
    connection: AsyncConnection, player_ids: Collection[str], now: int
) -> dict[str, list[SlowSeek]]:
    own = defaultdict(list)
    for seek in await _views(connection, await rows.of_players(connection, player_ids, now), now):
        own[seek.player.id].append(seek)
    return own


async def slow_seeks_in_lobby(connection: AsyncConnection, now: int) -> list[SlowSeek]:
    """The newest, with few enough of each player's that one cannot fill the list."""
    counts: Counter[str] = Counter()
    shown = []
    for seek in await rows.newest(connection, now, CHOSEN_FROM):
        counts[seek.player_id] += 1
        if counts[seek.player_id] <= SHOWN_OF_A_PLAYER:
            shown.append(seek)
    return await _views(connection, shown[:SHOWN], now)


async def export_slow_seeks(
    connection: AsyncConnection, player: Identity, now: int
) -> dict[str, Any]:
    return {"slow_seeks": (await slow_seeks_of(connection, [player.id], now))[player.id]}


async def _views(
    connection: AsyncConnection, seeks: Sequence[SlowSeekRow], now: int
) -> list[SlowSeek]:
    if not seeks:
        return []
    player_ids = {seek.player_id for seek in seeks}
    people = await player_views(connection, player_ids)
    rated = await rated_views_by_variant(connection, player_ids, now)
    return [
        SlowSeek(
            seek.id,
            rated.get((seek.player_id, seek.variants[0]), people[seek.player_id]),
            seek.variants,
            seek.days_per_move,
            seek.rated,
            seek.side,
            instant(seek.expires_at),
        )
        for seek in seeks
        if seek.player_id in people
    ]
