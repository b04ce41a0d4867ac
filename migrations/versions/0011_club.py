"""Adds moderators, the audit log, and a club's settings and invitations."""

import sqlalchemy as sa
from alembic import op

revision = "0011"
down_revision = "0010"

Key = sa.Text().with_variant(sa.Text(collation="C"), "postgresql")


def upgrade() -> None:
    op.create_table(
        "moderators",
        sa.Column("player_id", Key, nullable=False),
        sa.Column("appointed_at", sa.BigInteger(), nullable=False),
        sa.PrimaryKeyConstraint("player_id", name="pk_moderators"),
        sa.ForeignKeyConstraint(
            ["player_id"], ["players.id"], name="fk_moderators_player_id", ondelete="CASCADE"
        ),
    )
    op.create_table(
        "audit_log",
        sa.Column("id", Key, nullable=False),
        sa.Column("created_at", sa.BigInteger(), nullable=False),
        sa.Column("kind", Key, nullable=False),
        sa.Column("moderator_id", Key),
        sa.Column("operator", sa.Text(), nullable=False),
        sa.Column("player_id", Key),
        sa.Column("detail", sa.Text(), nullable=False),
        sa.Column("reason", sa.Text(), nullable=False),
        sa.PrimaryKeyConstraint("id", name="pk_audit_log"),
    )
    op.create_table(
        "club_settings",
        sa.Column("name", Key, nullable=False),
        sa.Column("value", sa.Text(), nullable=False),
        sa.PrimaryKeyConstraint("name", name="pk_club_settings"),
    )
    op.create_table(
        "invitations",
        sa.Column("id", Key, nullable=False),
        sa.Column("label", sa.Text(), nullable=False),
        sa.Column("uses", sa.Integer(), nullable=False),
        sa.Column("max_uses", sa.Integer(), nullable=False),
        sa.Column("created_at", sa.BigInteger(), nullable=False),
        sa.Column("expires_at", sa.BigInteger(), nullable=False),
        sa.Column("revoked_at", sa.BigInteger()),
        sa.PrimaryKeyConstraint("id", name="pk_invitations"),
    )
    op.create_index("ix_audit_log_created_at", "audit_log", ["created_at"])
    op.create_index("ix_audit_log_player_id", "audit_log", ["player_id"])
    op.create_index("ix_reports_created_at", "reports", ["created_at"])
    for column in ("banned_at", "muted_until"):
        name, where = f"ix_players_{column}", sa.text(f"{column} IS NOT NULL")
        op.create_index(name, "players", [column], postgresql_where=where, sqlite_where=where)
