"""Adds seeks for slow games, and whom each player follows."""

import sqlalchemy as sa
from alembic import op

revision = "0012"
down_revision = "0011"

Key = sa.Text().with_variant(sa.Text(collation="C"), "postgresql")


def _player(table: str, column: str) -> sa.ForeignKeyConstraint:
    name = f"fk_{table}_{column}"
    return sa.ForeignKeyConstraint([column], ["players.id"], name=name, ondelete="CASCADE")


def upgrade() -> None:
    op.create_table(
        "slow_seeks",
        sa.Column("id", Key, nullable=False),
        sa.Column("player_id", Key, nullable=False),
        sa.Column("variants", sa.Text(), nullable=False),
        sa.Column("days_per_move", sa.Integer(), nullable=False),
        sa.Column("rated", sa.Boolean(), nullable=False),
        sa.Column("side", Key, nullable=False),
        sa.Column("expires_at", sa.BigInteger(), nullable=False),
        sa.PrimaryKeyConstraint("id", name="pk_slow_seeks"),
        _player("slow_seeks", "player_id"),
    )
    for columns in (["player_id"], ["expires_at"], ["days_per_move", "rated", "expires_at"]):
        op.create_index(f"ix_slow_seeks_{'_'.join(columns)}", "slow_seeks", columns)
    op.create_table(
        "follows",
        sa.Column("player_id", Key, nullable=False),
        sa.Column("followed_id", Key, nullable=False),
        sa.PrimaryKeyConstraint("player_id", "followed_id", name="pk_follows"),
        _player("follows", "player_id"),
        _player("follows", "followed_id"),
    )
    op.create_index("ix_follows_followed_id", "follows", ["followed_id"])
