"""Adds notifications, devices' subscriptions to them, and the site's keys for Web Push."""

import sqlalchemy as sa
from alembic import op

revision = "0006"
down_revision = "0005"

Key = sa.Text().with_variant(sa.Text(collation="C"), "postgresql")


def upgrade() -> None:
    op.create_table(
        "notifications",
        sa.Column("subject", Key, nullable=False),
        sa.Column("player_id", Key, nullable=False),
        sa.Column("kind", Key, nullable=False),
        sa.Column("detail", Key, nullable=False),
        sa.Column("id", Key, nullable=False),
        sa.Column("path", sa.Text(), nullable=False),
        sa.Column("game_id", Key),
        sa.Column("other_id", Key),
        sa.Column("title", sa.Text()),
        sa.Column("created_at", sa.BigInteger(), nullable=False),
        sa.Column("stale_at", sa.BigInteger(), nullable=False),
        sa.Column("read_at", sa.BigInteger()),
        sa.PrimaryKeyConstraint("subject", "player_id", "kind", "detail", name="pk_notifications"),
        sa.UniqueConstraint("id", name="uq_notifications_id"),
    )
    op.create_index(
        "ix_notifications_player_id_created_at", "notifications", ["player_id", "created_at"]
    )
    op.create_index("ix_notifications_created_at", "notifications", ["created_at"])
    named = sa.text("other_id IS NOT NULL")
    op.create_index(
        "ix_notifications_other_id",
        "notifications",
        ["other_id"],
        postgresql_where=named,
        sqlite_where=named,
    )
    op.create_table(
        "push_keys",
        sa.Column("id", Key, nullable=False),
        sa.Column("private_pem", sa.Text(), nullable=False),
        sa.Column("public_pem", sa.Text(), nullable=False),
        sa.Column("application_key", sa.Text(), nullable=False),
        sa.PrimaryKeyConstraint("id", name="pk_push_keys"),
    )
    op.create_table(
        "push_subscriptions",
        sa.Column("token_id", Key, nullable=False),
        sa.Column("player_id", Key, nullable=False),
        sa.Column("endpoint", Key, nullable=False),
        sa.Column("p256dh", sa.Text(), nullable=False),
        sa.Column("auth", sa.Text(), nullable=False),
        sa.Column("language", Key, nullable=False),
        sa.Column("muted", sa.Text(), nullable=False),
        sa.Column("site", sa.Text(), nullable=False),
        sa.Column("created_at", sa.BigInteger(), nullable=False),
        sa.Column("paused_until", sa.BigInteger(), nullable=False),
        sa.PrimaryKeyConstraint("token_id", name="pk_push_subscriptions"),
        sa.ForeignKeyConstraint(
            ["token_id"], ["tokens.id"], name="fk_push_subscriptions_token_id", ondelete="CASCADE"
        ),
        sa.UniqueConstraint("endpoint", name="uq_push_subscriptions_endpoint"),
    )
    op.create_index("ix_push_subscriptions_player_id", "push_subscriptions", ["player_id"])
