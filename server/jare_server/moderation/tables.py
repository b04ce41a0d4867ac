"""Reports about players, moderators, and the audit log."""

from sqlalchemy import Column, Index, Table, Text

from jare_server.accounts.tables import player_column
from jare_server.runtime.tables import Key, Time, is_set, metadata, partial_index

reports = Table(
    "reports",
    metadata,
    Column("id", Key, primary_key=True),
    player_column("reporter_id"),
    player_column("player_id"),
    Column("reason", Key, nullable=False),
    Column("game_id", Key),
    Column("text", Text, nullable=False),
    Column("created_at", Time, nullable=False),
    Column("closed_at", Time),
    # The JSON of an `Evidence`, once either party has deleted their account.
    Column("evidence", Text),
    Index(None, "reporter_id"),
    Index(None, "player_id"),
    Index(None, "created_at"),
    partial_index("game_id", where=is_set("game_id")),
)

moderators = Table(
    "moderators",
    metadata,
    player_column("player_id", primary_key=True),
    Column("appointed_at", Time, nullable=False),
)

# Its ids are not foreign keys, so that an entry outlasts a guest who is cleared away.
audit_log = Table(
    "audit_log",
    metadata,
    Column("id", Key, primary_key=True),
    Column("created_at", Time, nullable=False),
    Column("kind", Key, nullable=False),
    Column("moderator_id", Key),
    Column("operator", Text, nullable=False),
    Column("player_id", Key),
    Column("detail", Text, nullable=False),
    Column("reason", Text, nullable=False),
    Index(None, "created_at"),
    Index(None, "player_id"),
)
