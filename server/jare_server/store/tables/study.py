"""Stored reviews."""

from sqlalchemy import Column, ForeignKey, Index, Integer, Table, Text, text

from .base import Key, Time, metadata

_unfinished = text("due_at IS NOT NULL")

# Any node may take an unfinished review once `due_at` has passed. Its holder keeps putting that
# off, and saves its `findings` as it goes. A finished review has only its `report`.
reviews = Table(
    "reviews",
    metadata,
    Column("game_id", Key, ForeignKey("games.id", ondelete="CASCADE"), primary_key=True),
    Column("total", Integer, nullable=False),
    Column("done", Integer, nullable=False),
    Column("due_at", Time),
    Column("holder", Key),
    Column("findings", Text),
    Column("report", Text),
    Index(None, "due_at", postgresql_where=_unfinished, sqlite_where=_unfinished),
)
