"""The club's settings and invitations. Neither names a player."""

from sqlalchemy import Column, Integer, Table, Text

from jare_server.runtime.tables import Key, Time, metadata

# A row for each field of `Club` that has been set, with its value as JSON.
club_settings = Table(
    "club_settings",
    metadata,
    Column("name", Key, primary_key=True),
    Column("value", Text, nullable=False),
)

invitations = Table(
    "invitations",
    metadata,
    Column("id", Key, primary_key=True),
    Column("label", Text, nullable=False),
    Column("uses", Integer, nullable=False),
    Column("max_uses", Integer, nullable=False),
    Column("created_at", Time, nullable=False),
    Column("expires_at", Time, nullable=False),
    Column("revoked_at", Time),
)
