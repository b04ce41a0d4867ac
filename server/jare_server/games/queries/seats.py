"""Who sits in a game's seats, as others see them. The log has only their ids."""

from collections.abc import Sequence
from typing import NamedTuple, Self

import msgspec
from msgspec.structs import replace
from sqlalchemy import and_, bindparam, select
from sqlalchemy.ext.asyncio import AsyncConnection

from jare_server.accounts.messages import PlayerView
from jare_server.accounts.queries.players import player_views
from jare_server.accounts.tables import players
from jare_server.ratings.queries import rated_view
from jare_server.ratings.tables import rating_changes, ratings
from jare_server.vocabulary import VariantId

from ..game import COMPUTER, Game
from ..tables import games
from .games import GameRow, policy_of_row

Seats = tuple[PlayerView | None, PlayerView | None]


class Seating(NamedTuple):
    """What it takes to name a game's players, from its state or from its row."""

    game_id: str
    variant: VariantId
    imported: bool
    rated: bool
    level: int | None
    white: str | None
    black: str | None

    @classmethod
    def of(cls, game: Game) -> Self:
        terms = game.terms
        return cls(
            game.id,
            terms.variant,
            game.policy.imported,
            terms.rated,
            terms.level,
            game.white,
            game.black,
        )

    @classmethod
    def of_row(cls, row: GameRow) -> Self:
        imported = policy_of_row(row).imported
        return cls(row.id, row.variant, imported, row.rated, row.level, row.white_id, row.black_id)


_RATED = (
    select(
        games.c.id.label("game_id"),
        games.c.created_at,
        players.c.id,
        players.c.name,
        players.c.kind,
        ratings.c.rating,
        ratings.c.established_until,
        rating_changes.c.rating_before,
        rating_changes.c.rating_after,
        rating_changes.c.was_provisional,
    )
    .join_from(games, players, players.c.id.in_([games.c.white_id, games.c.black_id]))
    .outerjoin(
        ratings, and_(ratings.c.player_id == players.c.id, ratings.c.variant == games.c.variant)
    )
    .outerjoin(
        rating_changes,
        and_(rating_changes.c.game_id == games.c.id, rating_changes.c.player_id == players.c.id),
    )
    .where(games.c.id.in_(bindparam("ids", expanding=True)))
)


def computer_view(level: int | None = None) -> PlayerView:
    return PlayerView(COMPUTER, "Computer", "computer", level=level)


async def seats(connection: AsyncConnection, seatings: Sequence[Seating]) -> list[Seats]:
    """White and Black for each game, in one query for each of casual, rated and imported games."""
    casual = {player for s in seatings if not s.rated for player in (s.white, s.black) if player}
    people = await player_views(connection, casual)
    rated = await _rated(connection, [s.game_id for s in seatings if s.rated])
    imported = await _imported(connection, [s.game_id for s in seatings if s.imported])

    def view(seating: Seating, player: str | None) -> PlayerView | None:
        if player is None:
            return None
        if player == COMPUTER:
            return computer_view(seating.level)
        return rated.get((seating.game_id, player)) if seating.rated else people.get(player)

    return [imported.get(s.game_id) or (view(s, s.white), view(s, s.black)) for s in seatings]


async def _rated(
    connection: AsyncConnection, game_ids: Sequence[str]
) -> dict[tuple[str, str], PlayerView]:
    """By game and player. Until a game is rated, its players show their present ratings."""
    if not game_ids:
        return {}
    found = {}
    for row in (await connection.execute(_RATED, {"ids": game_ids})).all():
        view = rated_view(row, row.created_at)
        if row.rating_before is not None:
            # Rounded first, so that the rating and its change add up to what is shown next.
            before, after = round(row.rating_before), round(row.rating_after)
            view = replace(
                view, rating=before, provisional=row.was_provisional, rating_change=after - before
            )
        found[row.game_id, row.id] = view
    return found


async def _imported(connection: AsyncConnection, game_ids: Sequence[str]) -> dict[str, Seats]:
    """An imported game's players are only names in its record, and no account's."""
    if not game_ids:
        return {}
    query = select(games.c.id, games.c.tags).where(games.c.id.in_(game_ids))
    found: dict[str, Seats] = {}
    for game_id, text in (await connection.execute(query)).all():
        tags = msgspec.json.decode(text, type=dict[str, str])
        white, black = (PlayerView("", tags.get(t) or t, "imported") for t in ("White", "Black"))
        found[game_id] = (white, black)
    return found
