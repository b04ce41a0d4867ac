"""Games: each one's log, and a summary row for lists and for the sweeper."""

from sqlalchemy import Boolean, Column, Index, Integer, Table, Text, TextClause, text

from .base import Key, Time, metadata

events = Table(
    "events",
    metadata,
    Column("game_id", Key, primary_key=True),
    Column("seq", Integer, primary_key=True),
    Column("data", Text, nullable=False),
    sqlite_with_rowid=False,
)

_unfinished = text("check_at IS NOT NULL")
# A query gets a partial index only by repeating its condition, with no bound parameter in it.
listed = text("reason <> 'aborted' AND source <> 'import'")
aborted = text("reason = 'aborted'")


def _partial(where: TextClause, *columns: str, unique: bool = False) -> Index:
    return Index(None, *columns, unique=unique, postgresql_where=where, sqlite_where=where)


# Moves leave this row alone, so `position` and `move_count` are current only once it has ended.
games = Table(
    "games",
    metadata,
    Column("id", Key, primary_key=True),
    Column("variant", Key, nullable=False),
    Column("source", Key, nullable=False),
    Column("status", Key, nullable=False),
    Column("white_id", Key),
    Column("black_id", Key),
    Column("level", Integer),
    Column("rated", Boolean, nullable=False),
    Column("initial", Integer),
    Column("increment", Integer),
    Column("created_at", Time, nullable=False),
    Column("ended_at", Time),
    Column("check_at", Time),
    Column("position", Text, nullable=False),
    Column("move_count", Integer, nullable=False),
    Column("winner", Key),
    Column("reason", Key),
    Column("quitter_id", Key),
    Column("rematch_of", Key),
    # For an imported game: who brought it, and its record's tags as a JSON object.
    Column("importer_id", Key),
    Column("tags", Text),
    _partial(listed, "variant", "rated", "winner", "created_at", "id"),
    _partial(listed, "white_id", "variant", "rated", "winner", "created_at", "id"),
    _partial(listed, "black_id", "variant", "rated", "winner", "created_at", "id"),
    _partial(listed, "white_id", "black_id", "created_at", "id"),
    Index(None, "white_id", "created_at", "id"),
    Index(None, "black_id", "created_at", "id"),
    _partial(_unfinished, "check_at"),
    _partial(_unfinished, "white_id"),
    _partial(_unfinished, "black_id"),
    _partial(text("quitter_id IS NOT NULL"), "quitter_id", "ended_at"),
    _partial(text("importer_id IS NOT NULL"), "importer_id", "created_at", "id"),
    _partial(text("rematch_of IS NOT NULL"), "rematch_of", unique=True),
    _partial(aborted, "ended_at"),
)
