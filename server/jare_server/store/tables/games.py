"""Games: each one's log, and a summary row for lists and for the sweeper."""

from sqlalchemy import Boolean, Column, Index, Integer, Table, Text, text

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
_quit = text("quitter_id IS NOT NULL")
_imported = text("importer_id IS NOT NULL")
_rematch = text("rematch_of IS NOT NULL")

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
    Index(None, "created_at", "id"),
    Index(None, "variant", "created_at", "id"),
    Index(None, "white_id", "created_at", "id"),
    Index(None, "black_id", "created_at", "id"),
    Index(None, "check_at", postgresql_where=_unfinished, sqlite_where=_unfinished),
    Index(None, "white_id", postgresql_where=_unfinished, sqlite_where=_unfinished),
    Index(None, "black_id", postgresql_where=_unfinished, sqlite_where=_unfinished),
    Index(None, "quitter_id", "ended_at", postgresql_where=_quit, sqlite_where=_quit),
    Index(
        None, "importer_id", "created_at", "id", postgresql_where=_imported, sqlite_where=_imported
    ),
    Index(None, "rematch_of", unique=True, postgresql_where=_rematch, sqlite_where=_rematch),
)
