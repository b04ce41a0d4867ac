"""The first schema."""

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None

Key = sa.Text().with_variant(sa.Text(collation="C"), "postgresql")


def upgrade() -> None:
    op.create_table(
        "challenges",
        sa.Column("id", Key, nullable=False),
        sa.Column("status", Key, nullable=False),
        sa.Column("challenger_id", Key, nullable=False),
        sa.Column("opponent_id", Key, nullable=False),
        sa.Column("variant", Key, nullable=False),
        sa.Column("initial", sa.Integer()),
        sa.Column("increment", sa.Integer()),
        sa.Column("rated", sa.Boolean(), nullable=False),
        sa.Column("side", Key, nullable=False),
        sa.Column("rematch_of", Key),
        sa.Column("game_id", Key),
        sa.Column("created_at", sa.BigInteger(), nullable=False),
        sa.PrimaryKeyConstraint("id", name="pk_challenges"),
    )
    op.create_index("ix_challenges_challenger_id", "challenges", ["challenger_id"])
    op.create_index("ix_challenges_opponent_id", "challenges", ["opponent_id"])
    op.create_index("ix_challenges_rematch_of", "challenges", ["rematch_of"])
    op.create_index("ix_challenges_status_created_at", "challenges", ["status", "created_at"])
    op.create_table(
        "crowds",
        sa.Column("node_id", Key, nullable=False),
        sa.Column("data", sa.Text(), nullable=False),
        sa.PrimaryKeyConstraint("node_id", name="pk_crowds"),
    )
    op.create_table(
        "events",
        sa.Column("game_id", Key, nullable=False),
        sa.Column("seq", sa.Integer(), nullable=False),
        sa.Column("data", sa.Text(), nullable=False),
        sa.PrimaryKeyConstraint("game_id", "seq", name="pk_events"),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "games",
        sa.Column("id", Key, nullable=False),
        sa.Column("variant", Key, nullable=False),
        sa.Column("source", Key, nullable=False),
        sa.Column("status", Key, nullable=False),
        sa.Column("white_id", Key),
        sa.Column("black_id", Key),
        sa.Column("level", sa.Integer()),
        sa.Column("rated", sa.Boolean(), nullable=False),
        sa.Column("initial", sa.Integer()),
        sa.Column("increment", sa.Integer()),
        sa.Column("created_at", sa.BigInteger(), nullable=False),
        sa.Column("ended_at", sa.BigInteger()),
        sa.Column("check_at", sa.BigInteger()),
        sa.Column("position", sa.Text(), nullable=False),
        sa.Column("move_count", sa.Integer(), nullable=False),
        sa.Column("winner", Key),
        sa.Column("reason", Key),
        sa.Column("quitter_id", Key),
        sa.Column("rematch_of", Key),
        sa.Column("importer_id", Key),
        sa.Column("tags", sa.Text()),
        sa.PrimaryKeyConstraint("id", name="pk_games"),
    )
    op.create_index(
        "ix_games_black_id",
        "games",
        ["black_id"],
        postgresql_where=sa.text("check_at IS NOT NULL"),
        sqlite_where=sa.text("check_at IS NOT NULL"),
    )
    op.create_index("ix_games_black_id_created_at_id", "games", ["black_id", "created_at", "id"])
    op.create_index(
        "ix_games_black_id_variant_rated_winner_created_at_id",
        "games",
        ["black_id", "variant", "rated", "winner", "created_at", "id"],
        postgresql_where=sa.text("reason <> 'aborted' AND source <> 'import'"),
        sqlite_where=sa.text("reason <> 'aborted' AND source <> 'import'"),
    )
    op.create_index(
        "ix_games_check_at",
        "games",
        ["check_at"],
        postgresql_where=sa.text("check_at IS NOT NULL"),
        sqlite_where=sa.text("check_at IS NOT NULL"),
    )
    op.create_index(
        "ix_games_ended_at",
        "games",
        ["ended_at"],
        postgresql_where=sa.text("reason = 'aborted'"),
        sqlite_where=sa.text("reason = 'aborted'"),
    )
    op.create_index(
        "ix_games_importer_id_created_at_id",
        "games",
        ["importer_id", "created_at", "id"],
        postgresql_where=sa.text("importer_id IS NOT NULL"),
        sqlite_where=sa.text("importer_id IS NOT NULL"),
    )
    op.create_index(
        "ix_games_quitter_id_ended_at",
        "games",
        ["quitter_id", "ended_at"],
        postgresql_where=sa.text("quitter_id IS NOT NULL"),
        sqlite_where=sa.text("quitter_id IS NOT NULL"),
    )
    op.create_index(
        "ix_games_rematch_of",
        "games",
        ["rematch_of"],
        unique=True,
        postgresql_where=sa.text("rematch_of IS NOT NULL"),
        sqlite_where=sa.text("rematch_of IS NOT NULL"),
    )
    op.create_index(
        "ix_games_variant_rated_winner_created_at_id",
        "games",
        ["variant", "rated", "winner", "created_at", "id"],
        postgresql_where=sa.text("reason <> 'aborted' AND source <> 'import'"),
        sqlite_where=sa.text("reason <> 'aborted' AND source <> 'import'"),
    )
    op.create_index(
        "ix_games_white_id",
        "games",
        ["white_id"],
        postgresql_where=sa.text("check_at IS NOT NULL"),
        sqlite_where=sa.text("check_at IS NOT NULL"),
    )
    op.create_index(
        "ix_games_white_id_black_id_created_at_id",
        "games",
        ["white_id", "black_id", "created_at", "id"],
        postgresql_where=sa.text("reason <> 'aborted' AND source <> 'import'"),
        sqlite_where=sa.text("reason <> 'aborted' AND source <> 'import'"),
    )
    op.create_index("ix_games_white_id_created_at_id", "games", ["white_id", "created_at", "id"])
    op.create_index(
        "ix_games_white_id_variant_rated_winner_created_at_id",
        "games",
        ["white_id", "variant", "rated", "winner", "created_at", "id"],
        postgresql_where=sa.text("reason <> 'aborted' AND source <> 'import'"),
        sqlite_where=sa.text("reason <> 'aborted' AND source <> 'import'"),
    )
    op.create_table(
        "letters",
        sa.Column("id", Key, nullable=False),
        sa.Column("sent_at", sa.BigInteger(), nullable=False),
        sa.Column("data", sa.Text(), nullable=False),
        sa.PrimaryKeyConstraint("id", name="pk_letters"),
    )
    op.create_index("ix_letters_sent_at", "letters", ["sent_at"])
    op.create_table(
        "nodes",
        sa.Column("id", Key, nullable=False),
        sa.Column("beat_at", sa.BigInteger(), nullable=False),
        sa.PrimaryKeyConstraint("id", name="pk_nodes"),
    )
    op.create_table(
        "outages",
        sa.Column("started_at", sa.BigInteger(), autoincrement=False, nullable=False),
        sa.Column("ended_at", sa.BigInteger(), nullable=False),
        sa.PrimaryKeyConstraint("started_at", name="pk_outages"),
    )
    op.create_table(
        "players",
        sa.Column("id", Key, nullable=False),
        sa.Column("kind", Key, nullable=False),
        sa.Column("name", sa.Text(), nullable=False),
        sa.Column("name_key", Key),
        sa.Column("password_hash", sa.Text()),
        sa.Column("recovery_digest", sa.Text()),
        sa.Column("created_at", sa.BigInteger(), nullable=False),
        sa.Column("banned_at", sa.BigInteger()),
        sa.Column("muted_until", sa.BigInteger()),
        sa.Column("changed_at", sa.BigInteger()),
        sa.Column("clear_at", sa.BigInteger()),
        sa.PrimaryKeyConstraint("id", name="pk_players"),
        sa.UniqueConstraint("name_key", name="uq_players_name_key"),
    )
    op.create_index(
        "ix_players_changed_at",
        "players",
        ["changed_at"],
        postgresql_where=sa.text("changed_at IS NOT NULL"),
        sqlite_where=sa.text("changed_at IS NOT NULL"),
    )
    op.create_index(
        "ix_players_clear_at",
        "players",
        ["clear_at"],
        postgresql_where=sa.text("clear_at IS NOT NULL"),
        sqlite_where=sa.text("clear_at IS NOT NULL"),
    )
    op.create_index(
        "ix_players_name_key",
        "players",
        ["name_key"],
        postgresql_where=sa.text("kind = 'bot'"),
        sqlite_where=sa.text("kind = 'bot'"),
    )
    op.create_table(
        "rating_changes",
        sa.Column("game_id", Key, nullable=False),
        sa.Column("player_id", Key, nullable=False),
        sa.Column("variant", Key, nullable=False),
        sa.Column("number", sa.Integer(), nullable=False),
        sa.Column("rated_at", sa.BigInteger(), nullable=False),
        sa.Column("was_provisional", sa.Boolean(), nullable=False),
        sa.Column("rating_before", sa.Double(), nullable=False),
        sa.Column("rating_after", sa.Double(), nullable=False),
        sa.PrimaryKeyConstraint("game_id", "player_id", name="pk_rating_changes"),
        sqlite_with_rowid=False,
    )
    op.create_index(
        "ix_rating_changes_player_id_variant_number",
        "rating_changes",
        ["player_id", "variant", "number"],
        unique=True,
    )
    op.create_table(
        "ratings",
        sa.Column("player_id", Key, nullable=False),
        sa.Column("variant", Key, nullable=False),
        sa.Column("rating", sa.Double(), nullable=False),
        sa.Column("deviation", sa.Double(), nullable=False),
        sa.Column("volatility", sa.Double(), nullable=False),
        sa.Column("games", sa.Integer(), nullable=False),
        sa.Column("rated_at", sa.BigInteger(), nullable=False),
        sa.Column("established_until", sa.BigInteger()),
        sa.PrimaryKeyConstraint("player_id", "variant", name="pk_ratings"),
    )
    op.create_index(
        "ix_ratings_established_until",
        "ratings",
        ["established_until"],
        postgresql_where=sa.text("established_until IS NOT NULL"),
        sqlite_where=sa.text("established_until IS NOT NULL"),
    )
    op.create_index(
        "ix_ratings_variant_rating_player_id",
        "ratings",
        ["variant", "rating", "player_id"],
        postgresql_where=sa.text("established_until IS NOT NULL"),
        sqlite_where=sa.text("established_until IS NOT NULL"),
    )
    op.create_table(
        "seeks",
        sa.Column("id", Key, nullable=False),
        sa.Column("player_id", Key, nullable=False),
        sa.Column("node_id", Key, nullable=False),
        sa.Column("pool", Key, nullable=False),
        sa.Column("created_at", sa.BigInteger(), nullable=False),
        sa.Column("data", sa.Text(), nullable=False),
        sa.Column("game_id", Key),
        sa.PrimaryKeyConstraint("id", name="pk_seeks"),
    )
    op.create_index("ix_seeks_created_at", "seeks", ["created_at"])
    op.create_index(
        "ix_seeks_player_id",
        "seeks",
        ["player_id"],
        unique=True,
        postgresql_where=sa.text("game_id IS NULL"),
        sqlite_where=sa.text("game_id IS NULL"),
    )
    op.create_index("ix_seeks_pool", "seeks", ["pool"])
    op.create_table(
        "sign_in_marks",
        sa.Column("key", Key, nullable=False),
        sa.Column("until", sa.BigInteger(), nullable=False),
        sa.PrimaryKeyConstraint("key", name="pk_sign_in_marks"),
    )
    op.create_index("ix_sign_in_marks_until", "sign_in_marks", ["until"])
    op.create_table(
        "blocks",
        sa.Column("player_id", Key, nullable=False),
        sa.Column("blocked_id", Key, nullable=False),
        sa.ForeignKeyConstraint(
            ["blocked_id"], ["players.id"], name="fk_blocks_blocked_id", ondelete="CASCADE"
        ),
        sa.ForeignKeyConstraint(
            ["player_id"], ["players.id"], name="fk_blocks_player_id", ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("player_id", "blocked_id", name="pk_blocks"),
    )
    op.create_index("ix_blocks_blocked_id", "blocks", ["blocked_id"])
    op.create_table(
        "chat_lines",
        sa.Column("id", Key, nullable=False),
        sa.Column("game_id", Key, nullable=False),
        sa.Column("player_id", Key, nullable=False),
        sa.Column("text", sa.Text(), nullable=False),
        sa.Column("phrase", Key),
        sa.Column("sent_at", sa.BigInteger(), nullable=False),
        sa.ForeignKeyConstraint(
            ["player_id"], ["players.id"], name="fk_chat_lines_player_id", ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("id", name="pk_chat_lines"),
    )
    op.create_index("ix_chat_lines_game_id_sent_at", "chat_lines", ["game_id", "sent_at"])
    op.create_index("ix_chat_lines_player_id", "chat_lines", ["player_id"])
    op.create_table(
        "reports",
        sa.Column("id", Key, nullable=False),
        sa.Column("reporter_id", Key, nullable=False),
        sa.Column("player_id", Key, nullable=False),
        sa.Column("reason", Key, nullable=False),
        sa.Column("game_id", Key),
        sa.Column("text", sa.Text(), nullable=False),
        sa.Column("created_at", sa.BigInteger(), nullable=False),
        sa.Column("closed_at", sa.BigInteger()),
        sa.ForeignKeyConstraint(
            ["player_id"], ["players.id"], name="fk_reports_player_id", ondelete="CASCADE"
        ),
        sa.ForeignKeyConstraint(
            ["reporter_id"], ["players.id"], name="fk_reports_reporter_id", ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("id", name="pk_reports"),
    )
    op.create_index(
        "ix_reports_game_id",
        "reports",
        ["game_id"],
        postgresql_where=sa.text("game_id IS NOT NULL"),
        sqlite_where=sa.text("game_id IS NOT NULL"),
    )
    op.create_index("ix_reports_player_id", "reports", ["player_id"])
    op.create_index("ix_reports_reporter_id", "reports", ["reporter_id"])
    op.create_table(
        "reviews",
        sa.Column("game_id", Key, nullable=False),
        sa.Column("total", sa.Integer(), nullable=False),
        sa.Column("done", sa.Integer(), nullable=False),
        sa.Column("due_at", sa.BigInteger()),
        sa.Column("holder", Key),
        sa.Column("findings", sa.Text()),
        sa.Column("report", sa.Text()),
        sa.ForeignKeyConstraint(
            ["game_id"], ["games.id"], name="fk_reviews_game_id", ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("game_id", name="pk_reviews"),
    )
    op.create_index(
        "ix_reviews_due_at",
        "reviews",
        ["due_at"],
        postgresql_where=sa.text("due_at IS NOT NULL"),
        sqlite_where=sa.text("due_at IS NOT NULL"),
    )
    op.create_table(
        "tallies",
        sa.Column("player_id", Key, nullable=False),
        sa.Column("until", sa.BigInteger(), nullable=False),
        sa.Column("wins", sa.Integer(), nullable=False),
        sa.Column("draws", sa.Integer(), nullable=False),
        sa.Column("losses", sa.Integer(), nullable=False),
        sa.ForeignKeyConstraint(
            ["player_id"], ["players.id"], name="fk_tallies_player_id", ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("player_id", name="pk_tallies"),
    )
    op.create_table(
        "tokens",
        sa.Column("id", Key, nullable=False),
        sa.Column("digest", Key, nullable=False),
        sa.Column("player_id", Key, nullable=False),
        sa.Column("kind", Key, nullable=False),
        sa.Column("label", sa.Text(), nullable=False),
        sa.Column("created_at", sa.BigInteger(), nullable=False),
        sa.Column("expires_at", sa.BigInteger(), nullable=False),
        sa.ForeignKeyConstraint(
            ["player_id"], ["players.id"], name="fk_tokens_player_id", ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("id", name="pk_tokens"),
        sa.UniqueConstraint("digest", name="uq_tokens_digest"),
    )
    op.create_index("ix_tokens_expires_at", "tokens", ["expires_at"])
    op.create_index("ix_tokens_player_id", "tokens", ["player_id"])
