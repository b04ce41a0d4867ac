"""Stored reviews."""

from sqlalchemy import Column, ForeignKey, Integer, Table, Text

from .base import Key, Time, is_set, metadata, partial_index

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
    partial_index("due_at", where=is_set("due_at")),
)
