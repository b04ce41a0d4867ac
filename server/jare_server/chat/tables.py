"""The lines of games' chats."""

from sqlalchemy import Column, ForeignKey, Index, Table, Text

from jare_server.runtime.tables import Key, Time, metadata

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
