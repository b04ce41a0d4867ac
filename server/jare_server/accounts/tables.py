"""Players, their tokens and their blocks."""

from sqlalchemy import Column, ForeignKey, Index, Table, Text, text

from jare_server.runtime.tables import Key, Time, is_set, metadata, partial_index


def player_column(name: str, *, primary_key: bool = False) -> Column[str]:
    """A column of player ids. Its rows go with an idle guest, but a deleted account keeps its own
    row, so each feature erases an account's data itself.
    """
    player = ForeignKey("players.id", ondelete="CASCADE")
    return Column(name, Key, player, primary_key=primary_key, nullable=False)


is_bot = text("kind = 'bot'")
is_guest = text("kind = 'guest'")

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
    partial_index("name", where=is_guest),
    partial_index("changed_at", where=is_set("changed_at")),
    partial_index("banned_at", where=is_set("banned_at")),
    partial_index("muted_until", where=is_set("muted_until")),
    partial_index("clear_at", where=is_set("clear_at")),
)

tokens = Table(
    "tokens",
    metadata,
    Column("id", Key, primary_key=True),
    Column("digest", Key, nullable=False, unique=True),
    player_column("player_id"),
    Column("kind", Key, nullable=False),
    Column("label", Text, nullable=False),
    Column("created_at", Time, nullable=False),
    Column("expires_at", Time, nullable=False),
    Index(None, "player_id"),
    Index(None, "expires_at"),
)

# What sign-in remembers of a name or an address, by digest, and until when. The name of a
# deleted account rests here too.
sign_in_marks = Table(
    "sign_in_marks",
    metadata,
    Column("key", Key, primary_key=True),
    Column("until", Time, nullable=False),
    Index(None, "until"),
)


blocks = Table(
    "blocks",
    metadata,
    player_column("player_id", primary_key=True),
    player_column("blocked_id", primary_key=True),
    Index(None, "blocked_id"),
)
