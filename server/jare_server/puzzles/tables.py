"""Each solver's first result at each puzzle, and the rating that those have led to."""

from sqlalchemy import Boolean, Column, Double, Integer, Table

from jare_server.accounts.tables import player_column
from jare_server.runtime.tables import Key, Time, metadata

# `number` counts a player's results from 0, since those of one upload share their time.
puzzle_results = Table(
    "puzzle_results",
    metadata,
    player_column("player_id", primary_key=True),
    Column("puzzle_id", Key, primary_key=True),
    Column("number", Integer, nullable=False),
    Column("solved", Boolean, nullable=False),
    Column("counted_at", Time, nullable=False),
)

puzzle_ratings = Table(
    "puzzle_ratings",
    metadata,
    player_column("player_id", primary_key=True),
    Column("rating", Double, nullable=False),
    Column("deviation", Double, nullable=False),
    Column("volatility", Double, nullable=False),
    Column("tried", Integer, nullable=False),
    Column("solved", Integer, nullable=False),
)
