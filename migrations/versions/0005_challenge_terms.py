"""Lets a challenge be to a slow game, or to play on from a finished game's board."""

import sqlalchemy as sa
from alembic import op

revision = "0005"
down_revision = "0004"


def upgrade() -> None:
    op.add_column("challenges", sa.Column("days_per_move", sa.Integer()))
    op.add_column("challenges", sa.Column("position", sa.Text()))
