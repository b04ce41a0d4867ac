"""What a tournament adds to its players' inboxes."""

from collections.abc import Iterable
from typing import Literal

from jare_server.inbox.notice import Notice
from jare_server.vocabulary import MINUTE_MS

from .terms import TournamentRow

# A push about the start is still worth sending this long after it, since people may join late.
WORTH_PUSHING_MS = 15 * MINUTE_MS


def notices(
    tournament: TournamentRow,
    detail: Literal["soon", "moved", "cancelled"],
    player_ids: Iterable[str],
    now: int,
) -> list[Notice]:
    lasts_ms = max(0, tournament.starts_at - now) + WORTH_PUSHING_MS
    path, title = tournament.path, tournament.name
    return [
        Notice(id, "tournament", tournament.id, detail, path, title=title, lasts_ms=lasts_ms)
        for id in player_ids
    ]
