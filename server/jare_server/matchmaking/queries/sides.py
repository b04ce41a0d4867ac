"""Which sides players have had in their games with strangers."""

from collections import Counter, defaultdict
from collections.abc import Collection

from sqlalchemy import func, select, union_all
from sqlalchemy.ext.asyncio import AsyncConnection

from jare_server.games.policy import sources_where
from jare_server.games.tables import games
from jare_server.vocabulary import VariantId


async def extra_whites(
    connection: AsyncConnection, player_ids: Collection[str], since: int
) -> dict[str, Counter[VariantId]]:
    """How many more games from seeks each player has had as White than as Black, by variant."""
    counted = (
        games.c.created_at > since,
        games.c.source.in_(sources_where(lambda policy: policy.sought)),
        games.c.reason.is_distinct_from("aborted"),
    )
    by_side = (
        select(seat, games.c.variant, count)
        .where(seat.in_(player_ids), *counted)
        .group_by(seat, games.c.variant)
        for seat, count in ((games.c.white_id, func.count()), (games.c.black_id, -func.count()))
    )
    extra: dict[str, Counter[VariantId]] = defaultdict(Counter)
    for player_id, variant, count in (await connection.execute(union_all(*by_side))).all():
        extra[player_id][variant] += count
    return extra
