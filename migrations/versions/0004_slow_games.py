"""Adds slow games' terms and deadlines to their rows, and the tournament that a game is in."""

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"

Key = sa.Text().with_variant(sa.Text(collation="C"), "postgresql")


def upgrade() -> None:
    op.add_column("games", sa.Column("days_per_move", sa.Integer()))
    op.add_column("games", sa.Column("turn_began_at", sa.BigInteger()))
    op.add_column("games", sa.Column("move_due_at", sa.BigInteger()))
    op.add_column("games", sa.Column("tournament_id", Key))
