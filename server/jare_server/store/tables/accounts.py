"""Players, their tokens, their ratings and their conduct."""

from sqlalchemy import Boolean, Column, Double, ForeignKey, Index, Integer, Table, Text, text

from .base import Key, Time, is_set, metadata, partial_index


def _player(name: str, *, primary_key: bool = False) -> Column[str]:
    # A deleted account keeps its row and its open reports, and loses all else that would cascade.
    player = ForeignKey("players.id", ondelete="CASCADE")
    return Column(name, Key, player, primary_key=primary_key, nullable=False)


is_bot = text("kind = 'bot'")

players = Table(
    "players",
    metadata,
    Column("id", Key, primary_key=True),
    Column("kind", Key, nullable=False),
    Column("name", Text, nullable=False),
    # An account's name, folded for comparing. Guests have none, so their names may repeat.
    Column("name_key", Key, unique=True),
    Column("password_hash", Text),
    Column("recovery_digest", Text),
    Column("created_at", Time, nullable=False),
    Column("banned_at", Time),
    Column("muted_until", Time),
    # When something last happened that the player's open sockets must be checked against.
    Column("changed_at", Time),
    # When a guest will have been idle long enough to be cleared away, if they have no game.
    Column("clear_at", Time),
    partial_index("name_key", where=is_bot),
    partial_index("changed_at", where=is_set("changed_at")),
    partial_index("clear_at", where=is_set("clear_at")),
)

tokens = Table(
    "tokens",
    metadata,
    Column("id", Key, primary_key=True),
    Column("digest", Key, nullable=False, unique=True),
    _player("player_id"),
    Column("kind", Key, nullable=False),
    Column("label", Text, nullable=False),
    Column("created_at", Time, nullable=False),
    Column("expires_at", Time, nullable=False),
    Index(None, "player_id"),
    Index(None, "expires_at"),
)

# What sign-in remembers of a name or an address, by digest, and until when.
sign_in_marks = Table(
    "sign_in_marks",
    metadata,
    Column("key", Key, primary_key=True),
    Column("until", Time, nullable=False),
    Index(None, "until"),
)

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

# The results of a player's games created before `until`, so that a profile counts only the rest.
tallies = Table(
    "tallies",
    metadata,
    _player("player_id", primary_key=True),
    Column("until", Time, nullable=False),
    Column("wins", Integer, nullable=False),
    Column("draws", Integer, nullable=False),
    Column("losses", Integer, nullable=False),
)

blocks = Table(
    "blocks",
    metadata,
    _player("player_id", primary_key=True),
    _player("blocked_id", primary_key=True),
    Index(None, "blocked_id"),
)

reports = Table(
    "reports",
    metadata,
    Column("id", Key, primary_key=True),
    _player("reporter_id"),
    _player("player_id"),
    Column("reason", Key, nullable=False),
    Column("game_id", Key),
    Column("text", Text, nullable=False),
    Column("created_at", Time, nullable=False),
    Column("closed_at", Time),
    Index(None, "reporter_id"),
    Index(None, "player_id"),
    partial_index("game_id", where=is_set("game_id")),
)
