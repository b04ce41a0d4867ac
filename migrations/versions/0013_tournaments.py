"""Adds tournaments, their entrants and their pairings."""

import sqlalchemy as sa
from alembic import op

revision = "0013"
down_revision = "0012"

Key = sa.Text().with_variant(sa.Text(collation="C"), "postgresql")


def _partial_index(table: str, column: str, condition: str) -> None:
    where = sa.text(condition)
    name = f"ix_{table}_{column}"
    op.create_index(name, table, [column], postgresql_where=where, sqlite_where=where)


def _in_tournament(table: str) -> sa.ForeignKeyConstraint:
    name = f"fk_{table}_tournament_id"
    return sa.ForeignKeyConstraint(["tournament_id"], ["tournaments.id"], name=name)


def upgrade() -> None:
    op.create_table(
        "tournaments",
        sa.Column("id", Key, nullable=False),
        sa.Column("name", sa.Text(), nullable=False),
        sa.Column("format", Key, nullable=False),
        sa.Column("status", Key, nullable=False),
        sa.Column("organiser_id", Key, nullable=False),
        sa.Column("variant", Key, nullable=False),
        sa.Column("initial", sa.Integer()),
        sa.Column("increment", sa.Integer()),
        sa.Column("days_per_move", sa.Integer()),
        sa.Column("rated", sa.Boolean(), nullable=False),
        sa.Column("listed", sa.Boolean(), nullable=False),
        sa.Column("max_players", sa.Integer(), nullable=False),
        sa.Column("starts_at", sa.BigInteger(), nullable=False),
        sa.Column("ends_at", sa.BigInteger()),
        sa.Column("weekly_in", Key),
        sa.Column("first_starts_at", sa.BigInteger(), nullable=False),
        sa.Column("next_id", Key),
        sa.Column("reminded", sa.Boolean(), nullable=False),
        sa.Column("due_at", sa.BigInteger()),
        sa.PrimaryKeyConstraint("id", name="pk_tournaments"),
    )
    _partial_index("tournaments", "due_at", "due_at IS NOT NULL")
    op.create_index("ix_tournaments_organiser_id", "tournaments", ["organiser_id"])
    op.create_index("ix_tournaments_starts_at", "tournaments", ["starts_at"])
    op.create_table(
        "tournament_entrants",
        sa.Column("tournament_id", Key, nullable=False),
        sa.Column("player_id", Key, nullable=False),
        sa.Column("status", Key, nullable=False),
        sa.Column("joined_at", sa.BigInteger(), nullable=False),
        sa.Column("free_at", sa.BigInteger(), nullable=False),
        sa.Column("game_id", Key),
        sa.Column("waiting", Key),
        sa.Column("sheet", sa.Text(), nullable=False),
        sa.Column("score", sa.Integer(), nullable=False),
        sa.Column("wins", sa.Integer(), nullable=False),
        sa.Column("games", sa.Integer(), nullable=False),
        sa.Column("last_opponent_id", Key),
        sa.Column("side_run", sa.Integer(), nullable=False),
        sa.Column("extra_whites", sa.Integer(), nullable=False),
        sa.PrimaryKeyConstraint("tournament_id", "player_id", name="pk_tournament_entrants"),
        _in_tournament("tournament_entrants"),
        sa.ForeignKeyConstraint(
            ["player_id"],
            ["players.id"],
            name="fk_tournament_entrants_player_id",
            ondelete="CASCADE",
        ),
    )
    op.create_index("ix_tournament_entrants_player_id", "tournament_entrants", ["player_id"])
    op.create_table(
        "tournament_pairings",
        sa.Column("tournament_id", Key, nullable=False),
        sa.Column("round", sa.BigInteger(), nullable=False, autoincrement=False),
        sa.Column("white_id", Key, nullable=False),
        sa.Column("black_id", Key, nullable=False),
        sa.Column("game_id", Key),
        sa.Column("outcome", Key),
        sa.PrimaryKeyConstraint(
            "tournament_id", "round", "white_id", name="pk_tournament_pairings"
        ),
        _in_tournament("tournament_pairings"),
        sa.UniqueConstraint("game_id", name="uq_tournament_pairings_game_id"),
    )
    _partial_index("tournament_pairings", "tournament_id", "outcome IS NULL")
