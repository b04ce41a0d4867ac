"""Players' notifications."""

from sqlalchemy import Column, Index, Table, Text

from jare_server.runtime.tables import Key, Time, is_set, metadata, partial_index

# The primary key is what keeps notifications from piling up. There is no foreign key to players,
# since checking it would make a move wait for whoever has locked a player's row.
notifications = Table(
    "notifications",
    metadata,
    Column("subject", Key, primary_key=True),
    Column("player_id", Key, primary_key=True),
    Column("kind", Key, primary_key=True),
    Column("detail", Key, primary_key=True),
    Column("id", Key, nullable=False, unique=True),
    Column("path", Text, nullable=False),
    Column("game_id", Key),
    Column("other_id", Key),
    Column("title", Text),
    Column("created_at", Time, nullable=False),
    # When it is no longer worth pushing to a device.
    Column("stale_at", Time, nullable=False),
    Column("read_at", Time),
    Index(None, "player_id", "created_at"),
    Index(None, "created_at"),
    partial_index("other_id", where=is_set("other_id")),
)
