"""Seeks, challenges and chat, and what the nodes tell each other of their visitors."""

from sqlalchemy import Boolean, Column, ForeignKey, Index, Integer, Table, Text, text

from .base import Key, Time, metadata, partial_index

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
    Index(None, "challenger_id"),
    Index(None, "opponent_id"),
    Index(None, "rematch_of"),
    Index(None, "status", "created_at"),
)

chat_lines = Table(
    "chat_lines",
    metadata,
    Column("id", Key, primary_key=True),
    Column("game_id", Key, nullable=False),
    Column("player_id", Key, ForeignKey("players.id", ondelete="CASCADE"), nullable=False),
    Column("text", Text, nullable=False),
    Column("phrase", Key),
    Column("sent_at", Time, nullable=False),
    Index(None, "game_id", "sent_at"),
    Index(None, "player_id"),
)

# Messages for players' sockets, kept for a moment in case the bus loses them.
letters = Table(
    "letters",
    metadata,
    Column("id", Key, primary_key=True),
    Column("sent_at", Time, nullable=False),
    Column("data", Text, nullable=False),
    Index(None, "sent_at"),
)

# Each node's account of who is on it.
crowds = Table(
    "crowds",
    metadata,
    Column("node_id", Key, primary_key=True),
    Column("data", Text, nullable=False),
)
