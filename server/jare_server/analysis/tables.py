"""Stored reviews."""

from sqlalchemy import Column, ForeignKey, Integer, Table, Text

from jare_server.runtime.tables import Key, Time, is_set, metadata, partial_index

# An unfinished review has the `findings` so far, and a finished one has only its `report`.
# `due_at` and `holder` are format 1's queue, which only nodes of that format write to.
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
