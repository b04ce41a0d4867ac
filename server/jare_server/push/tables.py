"""The site's key pair, and the devices that have asked for pushes."""

from sqlalchemy import Column, ForeignKey, Index, Table, Text

from jare_server.runtime.tables import Key, Time, metadata

# One row. Every subscription is tied to this pair, so it lives where nodes and backups find it.
push_keys = Table(
    "push_keys",
    metadata,
    Column("id", Key, primary_key=True),
    Column("private_pem", Text, nullable=False),
    Column("public_pem", Text, nullable=False),
    Column("application_key", Text, nullable=False),
)

# A subscription belongs to a session, and so goes however that ends.
push_subscriptions = Table(
    "push_subscriptions",
    metadata,
    Column("token_id", Key, ForeignKey("tokens.id", ondelete="CASCADE"), primary_key=True),
    Column("player_id", Key, nullable=False),
    Column("endpoint", Key, nullable=False, unique=True),
    Column("p256dh", Text, nullable=False),
    Column("auth", Text, nullable=False),
    Column("language", Key, nullable=False),
    # Kinds of notification, with spaces between.
    Column("muted", Text, nullable=False),
    # The site's host name, as the device knows it.
    Column("site", Text, nullable=False),
    Column("created_at", Time, nullable=False),
    # The push service has asked for no request before this.
    Column("paused_until", Time, nullable=False),
    Index(None, "player_id"),
)
