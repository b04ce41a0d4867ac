"""Marks the games that were played on a device with no connection."""

import sqlalchemy as sa
from alembic import op

revision = "0009"
down_revision = "0008"


def upgrade() -> None:
    op.add_column("games", sa.Column("offline", sa.Boolean()))
