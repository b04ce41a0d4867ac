"""The site's heartbeat: each node's last beat, and the gaps in which there was none."""

from sqlalchemy import Column, Table

from .base import Key, Time, metadata

nodes = Table(
    "nodes",
    metadata,
    Column("id", Key, primary_key=True),
    Column("beat_at", Time, nullable=False),
)

outages = Table(
    "outages",
    metadata,
    Column("started_at", Time, primary_key=True, autoincrement=False),
    Column("ended_at", Time, nullable=False),
)
