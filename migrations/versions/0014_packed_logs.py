"""Adds finished games' packed logs. Nodes fill the table once no older node is running."""

import sqlalchemy as sa
from alembic import op

revision = "0014"
down_revision = "0013"

Key = sa.Text().with_variant(sa.Text(collation="C"), "postgresql")


def upgrade() -> None:
    op.create_table(
        "packed_logs",
        sa.Column("game_id", Key, nullable=False),
        sa.Column("head", sa.Integer(), nullable=False),
        sa.Column("data", sa.LargeBinary(), nullable=False),
        sa.PrimaryKeyConstraint("game_id", name="pk_packed_logs"),
        sa.ForeignKeyConstraint(
            ["game_id"], ["games.id"], name="fk_packed_logs_game_id", ondelete="CASCADE"
        ),
    )
