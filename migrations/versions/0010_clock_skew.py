"""Lets a heartbeat say how far the site's time is from the database's wall clock."""

import sqlalchemy as sa
from alembic import op

revision = "0010"
down_revision = "0009"


def upgrade() -> None:
    op.add_column("nodes", sa.Column("skew", sa.BigInteger()))
