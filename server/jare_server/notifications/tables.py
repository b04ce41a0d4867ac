"""Messages on their way to players."""

from sqlalchemy import Column, Index, Table, Text

from jare_server.runtime.tables import Key, Time, metadata

# Messages for players' sockets, kept for a moment in case the bus loses them.
letters = Table(
    "letters",
    metadata,
    Column("id", Key, primary_key=True),
    Column("sent_at", Time, nullable=False),
    Column("data", Text, nullable=False),
    Index(None, "sent_at"),
)
