"""Who sits in a game's seats, as others see them. The log has only their ids."""

from collections.abc import Collection, Sequence
from typing import NamedTuple, Self

import msgspec
from sqlalchemy import select
from sqlalchemy.ext.asyncio import AsyncConnection

from jare_server.domain.game import COMPUTER, Game
from jare_server.protocol.shapes import PlayerView, Source, VariantId

from .tables.accounts import players
from .tables.games import games

Seats = tuple[PlayerView | None, PlayerView | None]


class Seating(NamedTuple):
    """What it takes to name a game's players, from its state or from its row."""

    game_id: str
    variant: VariantId
    source: Source
    rated: bool
    level: int | None
    white: str | None
    black: str | None

    @classmethod
    def of(cls, game: Game) -> Self:
        terms = game.terms
        return cls(
            game.id, terms.variant, terms.source, terms.rated, terms.level, game.white, game.black
        )


async def seats(connection: AsyncConnection, seatings: Sequence[Seating]) -> list[Seats]:
    """White and Black for each game, in a number of queries that does not grow with the games."""
    people = await player_views(
        connection, {player for s in seatings for player in (s.white, s.black) if player}
    )
    imported = await _imported(connection, [s.game_id for s in seatings if s.source == "import"])

    def view(seating: Seating, player: str | None) -> PlayerView | None:
        if player == COMPUTER:
            return PlayerView(COMPUTER, "Computer", "computer", level=seating.level)
        return people.get(player) if player else None

    return [imported.get(s.game_id) or (view(s, s.white), view(s, s.black)) for s in seatings]


async def player_views(connection: AsyncConnection, ids: Collection[str]) -> dict[str, PlayerView]:
    query = select(players.c.id, players.c.name, players.c.kind).where(players.c.id.in_(ids))
    return {row.id: PlayerView(*row) for row in (await connection.execute(query)).all()}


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
