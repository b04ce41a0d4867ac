"""Seeks, challenges, and each node's count of its visitors."""

from sqlalchemy import Boolean, Column, Index, Integer, Table, Text, text

from jare_server.accounts.tables import player_column
from jare_server.runtime.tables import Key, Time, metadata, partial_index

unclaimed = text("game_id IS NULL")

# A claimed seek has a `game_id`, and stays until its node has told the seeker.
seeks = Table(
    "seeks",
    metadata,
    Column("id", Key, primary_key=True),
    Column("player_id", Key, nullable=False),
    Column("node_id", Key, nullable=False),
    Column("pool", Key, nullable=False),
    Column("created_at", Time, nullable=False),
    Column("data", Text, nullable=False),
    Column("game_id", Key),
    partial_index("player_id", where=unclaimed, unique=True),
    Index(None, "pool"),
    Index(None, "created_at"),
)

# `variants` has a space before and after each id, so that SQL can look for one.
slow_seeks = Table(
    "slow_seeks",
    metadata,
    Column("id", Key, primary_key=True),
    player_column("player_id"),
    Column("variants", Text, nullable=False),
    Column("days_per_move", Integer, nullable=False),
    Column("rated", Boolean, nullable=False),
    Column("side", Key, nullable=False),
    Column("expires_at", Time, nullable=False),
    Index(None, "player_id"),
    Index(None, "expires_at"),
    Index(None, "days_per_move", "rated", "expires_at"),
)

challenges = Table(
    "challenges",
    metadata,
    Column("id", Key, primary_key=True),
    Column("status", Key, nullable=False),
    Column("challenger_id", Key, nullable=False),
    Column("opponent_id", Key, nullable=False),
    Column("variant", Key, nullable=False),
    Column("initial", Integer),
    Column("increment", Integer),
    Column("rated", Boolean, nullable=False),
    Column("side", Key, nullable=False),
    Column("rematch_of", Key),
    Column("game_id", Key),
    Column("created_at", Time, nullable=False),
    Column("days_per_move", Integer),
    # Set only in an offer to play on: the board that the new game starts from.
    Column("position", Text),
    Column("declined_at", Time),
    Index(None, "challenger_id"),
    Index(None, "opponent_id"),
    Index(None, "rematch_of"),
    Index(None, "status", "created_at"),
)

# Anyone may challenge an account that has no row.
challenge_settings = Table(
    "challenge_settings",
    metadata,
    player_column("player_id", primary_key=True),
    Column("allow", Key, nullable=False),
)

# Each node's account of who is on it.
crowds = Table(
    "crowds",
    metadata,
    Column("node_id", Key, primary_key=True),
    Column("data", Text, nullable=False),
)
