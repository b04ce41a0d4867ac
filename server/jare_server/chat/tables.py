"""The lines of games' chats."""

from sqlalchemy import Column, Index, Table, Text

from jare_server.accounts.tables import player_column
from jare_server.runtime.tables import Key, Time, metadata

chat_lines = Table(
    "chat_lines",
    metadata,
    Column("id", Key, primary_key=True),
    Column("game_id", Key, nullable=False),
    player_column("player_id"),
    Column("text", Text, nullable=False),
    Column("phrase", Key),
    Column("sent_at", Time, nullable=False),
    Index(None, "game_id", "sent_at"),
    Index(None, "player_id"),
)
