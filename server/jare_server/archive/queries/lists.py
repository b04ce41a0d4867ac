"""Lists of games, newest first, read from indexes a page at a time.

A list is a merge of branches. Each reads one run of an index that is already in order, and stops
after a page. A filter chooses among the runs, so however few games match it, none is passed over.
"""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import product
from typing import Any, NamedTuple

from sqlalchemy import ColumnElement, Select, TextClause, bindparam, select, tuple_, union
from sqlalchemy.ext.asyncio import AsyncConnection

from jare_engine import VARIANTS, Side, opponent
from jare_server.games.policy import sources_where
from jare_server.games.queries.games import GameRow
from jare_server.games.tables import games, listed
from jare_server.runtime.tables import Key, Time
from jare_server.vocabulary import VariantId

from ..messages import Result

_Branch = Select[int, str]
_PLACE = (games.c.created_at, games.c.id)
_SEATS = {"white": games.c.white_id, "black": games.c.black_id}
_SIDES: tuple[Side, ...] = ("white", "black")


class Place(NamedTuple):
    """A game's place in the order of every list."""

    created_at: int
    id: str


NEWEST = Place(2**62, "")


class Search(NamedTuple):
    """`player` and `opponent` are ids. Open games and imports are listed only with a `player`."""

    player: str | None = None
    opponent: str | None = None
    variant: VariantId | None = None
    result: Result | None = None
    rated: bool | None = None
    since: int = 0
    finished: bool = True
    open: bool = False
    imports: bool = False


async def page(
    connection: AsyncConnection, search: Search, before: Place, limit: int
) -> Sequence[GameRow]:
    # Ids and times travel as parameters, so searches that differ only in those share a statement.
    shape = search._replace(player=search.player and "?", opponent=search.opponent and "?", since=0)
    if (statement := _statement(shape)) is None:
        return []
    values = {"player": search.player, "opponent": search.opponent, "since": search.since}
    values |= {"before_at": before.created_at, "before_id": before.id, "limit": limit}
    return (await connection.execute(statement, values)).all()


@lru_cache(maxsize=256)
def _statement(search: Search) -> Select[*tuple[Any, ...]] | None:
    limit = bindparam("limit", type_=Time)
    newest_first = [column.desc() for column in _PLACE]
    bounds = (
        tuple_(*_PLACE)
        < tuple_(bindparam("before_at", type_=Time), bindparam("before_id", type_=Key)),
        games.c.created_at >= bindparam("since"),
    )
    runs = [
        branch.where(*bounds).order_by(*newest_first).limit(limit).subquery()
        for branch in _branches(search)
    ]
    if not runs:
        return None
    # A game on one device is in the runs of both sides, and UNION keeps it once.
    merged = union(*map(select, runs)).subquery()
    ids = select(merged.c.id).order_by(merged.c.created_at.desc(), merged.c.id.desc()).limit(limit)
    return select(games).where(games.c.id.in_(ids)).order_by(*newest_first)


def _branches(search: Search) -> Iterator[_Branch]:
    if not search.player:
        yield from _cells(search, None)
        return
    narrowed = search.variant or search.result or search.rated is not None
    for side in _SIDES:
        seat = [_SEATS[side] == bindparam("player")]
        if search.opponent:
            seat.append(_SEATS[opponent(side)] == bindparam("opponent"))
        if search.result in ("win", "loss"):
            seat.append(games.c.source.not_in(sources_where(lambda p: p.opponent == "self")))
        if search.finished and narrowed and not search.opponent:
            yield from (cell.where(*seat) for cell in _cells(search, side))
        elif search.finished:
            yield _where(listed, *seat, *_filters(search, side))
        if search.open and not search.result:
            unfinished = games.alias()
            ids = select(unfinished.c.id).where(
                unfinished.c[_SEATS[side].name] == bindparam("player"),
                unfinished.c.check_at.is_not(None),
            )
            # The seat is left to the index of open games, or the player's whole past is walked.
            yield _where(games.c.id.in_(ids), *seat[1:], *_filters(search, side))
    if search.imports and not search.opponent and search.result not in ("win", "loss"):
        decided = [games.c.reason != "unfinished"] if search.result else []
        yield _where(games.c.importer_id == bindparam("player"), *decided, *_filters(search, None))


def _where(*conditions: ColumnElement[bool] | TextClause) -> _Branch:
    return select(*_PLACE).where(*conditions)


def _cells(search: Search, side: Side | None) -> Iterator[_Branch]:
    """Each combination of variant, rated and winner that the search allows."""
    variants = [search.variant] if search.variant else list(VARIANTS)
    rateds = [True, False] if search.rated is None else [search.rated]
    winners = [_winner(search.result, side)] if search.result else [*_SIDES, None]
    for variant, rated, winner in product(variants, rateds, winners):
        cell = games.c.variant == variant, games.c.rated == rated, games.c.winner == winner
        # PostgreSQL does not take `winner IS NULL` to fix that column, and would sort every draw.
        yield _where(listed, *cell).order_by(games.c.winner.desc())


def _filters(search: Search, side: Side | None) -> Iterator[ColumnElement[bool]]:
    if search.variant:
        yield games.c.variant == search.variant
    if search.rated is not None:
        yield games.c.rated == search.rated
    if search.result:
        yield games.c.winner == _winner(search.result, side)


def _winner(result: Result, side: Side | None) -> Side | None:
    if result == "win" or result == "loss":
        assert side
        return side if result == "win" else opponent(side)
    return None if result == "draw" else result
