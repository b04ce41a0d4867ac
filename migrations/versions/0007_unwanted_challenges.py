"""Adds who may challenge an account, and when a challenge was declined."""

import sqlalchemy as sa
from alembic import op

revision = "0007"
down_revision = "0006"

Key = sa.Text().with_variant(sa.Text(collation="C"), "postgresql")


def upgrade() -> None:
    op.add_column("challenges", sa.Column("declined_at", sa.BigInteger()))
    op.create_table(
        "challenge_settings",
        sa.Column("player_id", Key, nullable=False),
        sa.Column("allow", Key, nullable=False),
        sa.PrimaryKeyConstraint("player_id", name="pk_challenge_settings"),
        sa.ForeignKeyConstraint(
            ["player_id"],
            ["players.id"],
            name="fk_challenge_settings_player_id",
            ondelete="CASCADE",
        ),
    )
