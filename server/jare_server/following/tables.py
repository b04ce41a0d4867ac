"""Who follows whom."""

from sqlalchemy import Index, Table

from jare_server.accounts.tables import player_column
from jare_server.runtime.tables import metadata

follows = Table(
    "follows",
    metadata,
    player_column("player_id", primary_key=True),
    player_column("followed_id", primary_key=True),
    Index(None, "followed_id"),
)
