"""Adds imports' fingerprints, reports' evidence, and indexes for guests' names and leaderboards."""

import sqlalchemy as sa
from alembic import op

revision = "0008"
down_revision = "0007"

Key = sa.Text().with_variant(sa.Text(collation="C"), "postgresql")


def upgrade() -> None:
    op.add_column("games", sa.Column("import_fingerprint", Key))
    op.add_column("reports", sa.Column("evidence", sa.Text()))
    _partial_index("games", ["importer_id", "import_fingerprint"], "import_fingerprint IS NOT NULL")
    _partial_index("players", ["name"], "kind = 'guest'")
    _partial_index("ratings", ["variant", "rated_at"], "games >= 12 AND established_until IS NULL")


def _partial_index(table: str, columns: list[str], condition: str) -> None:
    name, where = "_".join(["ix", table, *columns]), sa.text(condition)
    op.create_index(name, table, columns, postgresql_where=where, sqlite_where=where)
