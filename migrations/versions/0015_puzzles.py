"""Adds solvers' results at puzzles, and their ratings."""

import sqlalchemy as sa
from alembic import op

revision = "0015"
down_revision = "0014"

Key = sa.Text().with_variant(sa.Text(collation="C"), "postgresql")


def _of_a_player(table: str) -> sa.ForeignKeyConstraint:
    name = f"fk_{table}_player_id"
    return sa.ForeignKeyConstraint(["player_id"], ["players.id"], name=name, ondelete="CASCADE")


def upgrade() -> None:
    op.create_table(
        "puzzle_results",
        sa.Column("player_id", Key, nullable=False),
        sa.Column("puzzle_id", Key, nullable=False),
        sa.Column("number", sa.Integer(), nullable=False),
        sa.Column("solved", sa.Boolean(), nullable=False),
        sa.Column("counted_at", sa.BigInteger(), nullable=False),
        sa.PrimaryKeyConstraint("player_id", "puzzle_id", name="pk_puzzle_results"),
        _of_a_player("puzzle_results"),
    )
    op.create_table(
        "puzzle_ratings",
        sa.Column("player_id", Key, nullable=False),
        sa.Column("rating", sa.Double(), nullable=False),
        sa.Column("deviation", sa.Double(), nullable=False),
        sa.Column("volatility", sa.Double(), nullable=False),
        sa.Column("tried", sa.Integer(), nullable=False),
        sa.Column("solved", sa.Integer(), nullable=False),
        sa.PrimaryKeyConstraint("player_id", name="pk_puzzle_ratings"),
        _of_a_player("puzzle_ratings"),
    )
