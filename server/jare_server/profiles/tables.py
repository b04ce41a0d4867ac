"""Stored counts of players' results."""

from sqlalchemy import Column, Integer, Table

from jare_server.accounts.tables import player_column
from jare_server.runtime.tables import Time, metadata

# The results of a player's games created before `until`, so that a profile counts only the rest.
tallies = Table(
    "tallies",
    metadata,
    player_column("player_id", primary_key=True),
    Column("until", Time, nullable=False),
    Column("wins", Integer, nullable=False),
    Column("draws", Integer, nullable=False),
    Column("losses", Integer, nullable=False),
)
