"""Ratings and their history."""

from collections.abc import Collection, Sequence
from typing import Any, NamedTuple

from sqlalchemy import (
    BindParameter,
    Row,
    and_,
    bindparam,
    delete,
    insert,
    select,
    union_all,
    update,
)
from sqlalchemy.ext.asyncio import AsyncConnection

from jare_engine import Side
from jare_server.accounts.messages import PlayerView
from jare_server.accounts.tables import players
from jare_server.runtime.database import upsert
from jare_server.vocabulary import DAY_MS, VariantId
from jare_server.web.messages import instant

from .glicko import Rating, after_game
from .messages import RatingPoint, RatingView
from .tables import rating_changes, ratings, seasoned, seasoned_but_provisional

PROVISIONAL_LISTED_MS = 30 * DAY_MS

_NEWCOMER = Rating()
_WHITE_SCORE = {"white": 1.0, None: 0.5, "black": 0.0}
_HAS_RATINGS = players.c.kind.in_(("account", "bot"))

_IDS: BindParameter[list[str]] = bindparam("ids", expanding=True)
_RATEABLE = select(players.c.id).where(players.c.id.in_(_IDS), _HAS_RATINGS)
_STORE = update(ratings).where(
    ratings.c.player_id == bindparam("player_key"), ratings.c.variant == bindparam("variant_key")
)
_IN_VARIANT = and_(ratings.c.player_id == players.c.id, ratings.c.variant == bindparam("variant"))
_PLAYERS = select(players.c.id, players.c.name, players.c.kind, ratings)
_RATED_VIEWS = _PLAYERS.outerjoin_from(players, ratings, _IN_VARIANT).where(players.c.id.in_(_IDS))
_BEST = (
    _PLAYERS.join_from(ratings, players, _IN_VARIANT)
    .where(players.c.kind == "account", players.c.banned_at.is_(None))
    .order_by(ratings.c.rating.desc(), ratings.c.player_id.desc())
    .limit(bindparam("limit"))
)
_ACTIVE = ratings.c.rated_at > bindparam("active_since")
# Each part reads an index of its own. The last is for ratings that have only just lapsed.
_LEADERS = union_all(
    *(
        select(_BEST.where(*conditions).subquery())
        for conditions in (
            (ratings.c.established_until > bindparam("now"),),
            (seasoned_but_provisional, _ACTIVE),
            (ratings.c.established_until <= bindparam("now"), seasoned, _ACTIVE),
        )
    )
)


class RatedResult(NamedTuple):
    """How a rated game ended, and when. `white` and `black` are players' ids."""

    game_id: str
    variant: VariantId
    white: str
    black: str
    winner: Side | None
    at: int


async def settle(connection: AsyncConnection, ended: Sequence[RatedResult]) -> None:
    """Rates finished games, in the transaction that ends them. A player may be in several."""
    seated = [(game, (game.white, game.black)) for game in ended]
    ids = list({player for _, pair in seated for player in pair})
    # An account may have been deleted just as its game began.
    rateable = set((await connection.execute(_RATEABLE, {"ids": ids})).scalars())
    seated = [(game, pair) for game, pair in seated if rateable.issuperset(pair)]
    if not seated:
        return
    rows = await _lock(connection, {(p, game.variant) for game, pair in seated for p in pair})
    changes = []
    for game, pair in sorted(seated, key=lambda entry: entry[0].at):
        both = [rows[player, game.variant] for player in pair]
        white, black = (_as_of(row, game.at) for row in both)
        afters = after_game(white, black, _WHITE_SCORE[game.winner])
        for row, player, before, after in zip(both, pair, (white, black), afters, strict=True):
            at, lasts_ms = max(game.at, row["rated_at"]), after.established_for_ms
            row.update(after._asdict(), games=row["games"] + 1, rated_at=at)
            row["established_until"] = None if lasts_ms is None else at + lasts_ms
            changes.append(
                {
                    "game_id": game.game_id,
                    "player_id": player,
                    "variant": game.variant,
                    "number": row["games"],
                    "rated_at": at,
                    "was_provisional": before.provisional,
                    "rating_before": before.rating,
                    "rating_after": after.rating,
                }
            )
    for row in rows.values():
        row.update(player_key=row.pop("player_id"), variant_key=row.pop("variant"))
    await connection.execute(_STORE, list(rows.values()))
    await connection.execute(insert(rating_changes), changes)


async def _lock(
    connection: AsyncConnection, keys: Collection[tuple[str, str]]
) -> dict[tuple[str, str], dict[str, Any]]:
    """Creates or locks each rating in one pass, in key order, and gives it as it now stands."""
    statement = (
        upsert(connection, ratings)
        .on_conflict_do_update(index_elements=ratings.primary_key, set_={"games": ratings.c.games})
        .returning(ratings)
    )
    new = _NEWCOMER._asdict() | {"games": 0, "rated_at": 0}
    rows = [new | {"player_id": player, "variant": variant} for player, variant in sorted(keys)]
    result = await connection.execute(statement, rows)
    return {(row["player_id"], row["variant"]): dict(row) for row in result.mappings()}


def _as_of(row: Any, now: int) -> Rating:
    stored = Rating(row["rating"], row["deviation"], row["volatility"])
    return stored.after_absence(now - row["rated_at"])


def rated_view(row: Row[*tuple[Any, ...]], now: int) -> PlayerView:
    """From a player's row, outer-joined to a rating. Only accounts and bots have one."""
    if row.kind not in ("account", "bot"):
        return PlayerView(row.id, row.name, row.kind)
    rating = round(_NEWCOMER.rating if row.rating is None else row.rating)
    provisional = (row.established_until or 0) <= now
    return PlayerView(row.id, row.name, row.kind, rating=rating, provisional=provisional)


async def rated_views(
    connection: AsyncConnection, player_ids: Collection[str], variant: VariantId, now: int
) -> dict[str, PlayerView]:
    """Players with their ratings: none for a guest, and a provisional 1500 for a newcomer."""
    result = await connection.execute(_RATED_VIEWS, {"ids": list(player_ids), "variant": variant})
    return {row.id: rated_view(row, now) for row in result.all()}


async def rated_views_by_variant(
    connection: AsyncConnection, player_ids: Collection[str], now: int
) -> dict[tuple[str, VariantId], PlayerView]:
    """Players with their rating in each variant in which they have one."""
    query = _PLAYERS.add_columns(ratings.c.variant).join_from(
        players, ratings, ratings.c.player_id == players.c.id
    )
    result = await connection.execute(query.where(players.c.id.in_(player_ids)))
    return {(row.id, row.variant): rated_view(row, now) for row in result.all()}


async def leaders(
    connection: AsyncConnection, variant: VariantId, now: int, limit: int
) -> list[PlayerView]:
    """The best ratings, leaving out bots and the banned.

    Someone who wins every game stays provisional, since a sure win says little. So a provisional
    rating counts too, if its player is seasoned and has played lately.
    """
    values = {"variant": variant, "now": now, "active_since": now - PROVISIONAL_LISTED_MS}
    rows = (await connection.execute(_LEADERS, values | {"limit": limit})).all()
    best = sorted(rows, key=lambda row: (row.rating, row.id), reverse=True)[:limit]
    return [rated_view(row, now) for row in best]


async def of_player(
    connection: AsyncConnection, player_id: str, now: int
) -> dict[VariantId, RatingView]:
    """The variants in which the player has played a rated game."""
    result = await connection.execute(select(ratings).where(ratings.c.player_id == player_id))
    views = {}
    for row in result.mappings():
        current = _as_of(row, now)
        views[row["variant"]] = RatingView(
            round(current.rating, 2), round(current.deviation, 2), row["games"], current.provisional
        )
    return views


async def history(
    connection: AsyncConnection, player_id: str, variant: VariantId, limit: int | None
) -> list[RatingPoint]:
    """The rating after each of the latest games, oldest first."""
    changes = rating_changes.c
    query = (
        select(changes.game_id, changes.rated_at, changes.rating_after)
        .where(changes.player_id == player_id, changes.variant == variant)
        .order_by(changes.number.desc())
        .limit(limit)
    )
    rows = (await connection.execute(query)).all()
    return [RatingPoint(game, instant(at), round(rating, 2)) for game, at, rating in rows[::-1]]


async def erase(connection: AsyncConnection, player_id: str) -> None:
    for table in (ratings, rating_changes):
        await connection.execute(delete(table).where(table.c.player_id == player_id))
