"""Tournaments, who has entered them, and who was paired with whom."""

from sqlalchemy import Boolean, Column, ForeignKey, Index, Integer, Table, Text, text

from jare_server.accounts.tables import player_column
from jare_server.runtime.tables import Key, Time, is_set, metadata, partial_index

unscored = text("outcome IS NULL")


def _tournament_column() -> Column[str]:
    return Column("tournament_id", Key, ForeignKey("tournaments.id"), primary_key=True)


tournaments = Table(
    "tournaments",
    metadata,
    Column("id", Key, primary_key=True),
    Column("name", Text, nullable=False),
    Column("format", Key, nullable=False),
    Column("status", Key, nullable=False),
    Column("organiser_id", Key, nullable=False),
    Column("variant", Key, nullable=False),
    Column("initial", Integer),
    Column("increment", Integer),
    Column("days_per_move", Integer),
    Column("rated", Boolean, nullable=False),
    Column("listed", Boolean, nullable=False),
    Column("max_players", Integer, nullable=False),
    Column("starts_at", Time, nullable=False),
    Column("ends_at", Time),
    # For a weekly arena: the time zone, the start whose local hour it keeps, and next week's id.
    Column("weekly_in", Key),
    Column("first_starts_at", Time, nullable=False),
    Column("next_id", Key),
    Column("reminded", Boolean, nullable=False),
    # When some node should next look at it. Null once nothing more can happen.
    Column("due_at", Time),
    partial_index("due_at", where=is_set("due_at")),
    Index(None, "organiser_id"),
    Index(None, "starts_at"),
)

# The columns from `free_at` on are an arena's. A league's table is worked out from its pairings.
entrants = Table(
    "tournament_entrants",
    metadata,
    _tournament_column(),
    player_column("player_id", primary_key=True),
    Column("status", Key, nullable=False),
    Column("joined_at", Time, nullable=False),
    # From when they may be paired, the game that they are in, and why they are not in one.
    Column("free_at", Time, nullable=False),
    Column("game_id", Key),
    Column("waiting", Key),
    # A letter for each game that counted. The next three columns follow from it, for sorting.
    Column("sheet", Text, nullable=False),
    Column("score", Integer, nullable=False),
    Column("wins", Integer, nullable=False),
    Column("games", Integer, nullable=False),
    Column("last_opponent_id", Key),
    Column("side_run", Integer, nullable=False),
    Column("extra_whites", Integer, nullable=False),
    Index(None, "player_id"),
)

# `round` is a league's round, or the time of an arena's pairing. A league's pairings are all
# stored at its start, and each gets its game later.
pairings = Table(
    "tournament_pairings",
    metadata,
    _tournament_column(),
    Column("round", Time, primary_key=True, autoincrement=False),
    Column("white_id", Key, primary_key=True),
    Column("black_id", Key, nullable=False),
    Column("game_id", Key, unique=True),
    Column("outcome", Key),
    partial_index("tournament_id", where=unscored),
)
