"""Players' ratings, and how each game changed them."""

from sqlalchemy import Boolean, Column, Double, Index, Integer, Table, text

from jare_server.runtime.tables import Key, Time, is_set, metadata, partial_index

# After this many games a player is on the leaderboard, even with a provisional rating.
seasoned = text("games >= 12")
seasoned_but_provisional = text(f"{seasoned} AND established_until IS NULL")

# These two have no foreign keys, so that ending a game never waits for a lock on a player.
ratings = Table(
    "ratings",
    metadata,
    Column("player_id", Key, primary_key=True),
    Column("variant", Key, primary_key=True),
    Column("rating", Double, nullable=False),
    Column("deviation", Double, nullable=False),
    Column("volatility", Double, nullable=False),
    Column("games", Integer, nullable=False),
    Column("rated_at", Time, nullable=False),
    # When absence will make the rating provisional. Unset while it is, which keeps the
    # leaderboards' index free of ratings that they would only skip.
    Column("established_until", Time),
    partial_index("variant", "rating", "player_id", where=is_set("established_until")),
    partial_index("established_until", where=is_set("established_until")),
    partial_index("variant", "rated_at", where=seasoned_but_provisional),
)


rating_changes = Table(
    "rating_changes",
    metadata,
    Column("game_id", Key, primary_key=True),
    Column("player_id", Key, primary_key=True),
    Column("variant", Key, nullable=False),
    # Counts the player's rated games in the variant, from 1.
    Column("number", Integer, nullable=False),
    Column("rated_at", Time, nullable=False),
    Column("was_provisional", Boolean, nullable=False),
    Column("rating_before", Double, nullable=False),
    Column("rating_after", Double, nullable=False),
    Index(None, "player_id", "variant", "number", unique=True),
    sqlite_with_rowid=False,
)
