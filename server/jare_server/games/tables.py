"""Games: each one's log, and a summary row for lists and for the sweeper."""

from sqlalchemy import Boolean, Column, ForeignKey, Index, Integer, LargeBinary, Table, Text, text

from jare_server.runtime.tables import Key, Time, is_set, metadata, partial_index

events = Table(
    "events",
    metadata,
    Column("game_id", Key, primary_key=True),
    Column("seq", Integer, primary_key=True),
    Column("data", Text, nullable=False),
    sqlite_with_rowid=False,
)

listed = text("reason <> 'aborted' AND source <> 'import'")
aborted = text("reason = 'aborted'")

# Moves leave this row alone, so `position` and `move_count` are current only once it has ended.
# A slow game is the exception: each of its events rewrites the row.
games = Table(
    "games",
    metadata,
    Column("id", Key, primary_key=True),
    Column("variant", Key, nullable=False),
    Column("source", Key, nullable=False),
    Column("status", Key, nullable=False),
    Column("white_id", Key),
    Column("black_id", Key),
    Column("level", Integer),
    Column("rated", Boolean, nullable=False),
    Column("initial", Integer),
    Column("increment", Integer),
    Column("created_at", Time, nullable=False),
    Column("ended_at", Time),
    Column("check_at", Time),
    Column("position", Text, nullable=False),
    Column("move_count", Integer, nullable=False),
    Column("winner", Key),
    Column("reason", Key),
    Column("quitter_id", Key),
    Column("rematch_of", Key),
    # For an imported game: who brought it, and its record's tags as a JSON object.
    Column("importer_id", Key),
    Column("tags", Text),
    # Equal for an imported game and the same one sent again.
    Column("import_fingerprint", Key),
    Column("days_per_move", Integer),
    # For a slow game under way: when the turn began, and when its move is due but for outages.
    Column("turn_began_at", Time),
    Column("move_due_at", Time),
    Column("tournament_id", Key),
    Column("offline", Boolean),
    partial_index("variant", "rated", "winner", "created_at", "id", where=listed),
    partial_index("white_id", "variant", "rated", "winner", "created_at", "id", where=listed),
    partial_index("black_id", "variant", "rated", "winner", "created_at", "id", where=listed),
    partial_index("white_id", "black_id", "created_at", "id", where=listed),
    Index(None, "white_id", "created_at", "id"),
    Index(None, "black_id", "created_at", "id"),
    partial_index("check_at", where=is_set("check_at")),
    partial_index("white_id", where=is_set("check_at")),
    partial_index("black_id", where=is_set("check_at")),
    partial_index("quitter_id", "ended_at", where=is_set("quitter_id")),
    partial_index("importer_id", "created_at", "id", where=is_set("importer_id")),
    partial_index("importer_id", "import_fingerprint", where=is_set("import_fingerprint")),
    partial_index("rematch_of", where=is_set("rematch_of"), unique=True),
    partial_index("ended_at", where=aborted),
)

# A finished game's whole log, in place of its rows in `events`. `head` is its last seq.
packed_logs = Table(
    "packed_logs",
    metadata,
    Column("game_id", Key, ForeignKey("games.id", ondelete="CASCADE"), primary_key=True),
    Column("head", Integer, nullable=False),
    Column("data", LargeBinary, nullable=False),
)
