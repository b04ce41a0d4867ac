"""Players, their tokens and their ratings."""

from sqlalchemy import Column, Float, ForeignKey, Index, Table, Text

from .base import Key, Time, metadata

players = Table(
    "players",
    metadata,
    Column("id", Key, primary_key=True),
    Column("kind", Key, nullable=False),
    Column("name", Text, nullable=False),
    # An account's name, folded for comparing. Guests have none, so their names may repeat.
    Column("name_key", Key, unique=True),
    Column("created_at", Time, nullable=False),
    Column("banned_at", Time),
    Column("muted_until", Time),
)

tokens = Table(
    "tokens",
    metadata,
    Column("id", Key, primary_key=True),
    Column("digest", Key, nullable=False, unique=True),
    Column("player_id", Key, ForeignKey("players.id", ondelete="CASCADE"), nullable=False),
    Column("created_at", Time, nullable=False),
    Column("expires_at", Time, nullable=False),
    Index(None, "player_id"),
)

rating_changes = Table(
    "rating_changes",
    metadata,
    Column("game_id", Key, primary_key=True),
    Column("player_id", Key, primary_key=True),
    Column("rating_before", Float, nullable=False),
    Column("rating_after", Float, nullable=False),
)
