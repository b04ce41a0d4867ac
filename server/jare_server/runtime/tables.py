"""The metadata that every table joins, and the tables of the heartbeat and the job queue."""

from sqlalchemy import BigInteger, Column, Index, Integer, MetaData, Table, Text, TextClause, text

metadata = MetaData(
    naming_convention={
        "pk": "pk_%(table_name)s",
        "fk": "fk_%(table_name)s_%(column_0_name)s",
        "uq": "uq_%(table_name)s_%(column_0_N_name)s",
        "ix": "ix_%(table_name)s_%(column_0_N_name)s",
    }
)

# Keys compare byte by byte, so they sort as in Python and SQLite whatever the server's locale.
Key = Text().with_variant(Text(collation="C"), "postgresql")
Time = BigInteger()


def partial_index(*columns: str, where: TextClause, unique: bool = False) -> Index:
    """A query gets this index only by repeating its condition, with no bound parameter in it."""
    return Index(None, *columns, unique=unique, postgresql_where=where, sqlite_where=where)


def is_set(column: str) -> TextClause:
    return text(f"{column} IS NOT NULL")


nodes = Table(
    "nodes",
    metadata,
    Column("id", Key, primary_key=True),
    Column("beat_at", Time, nullable=False),
    Column("format", Integer),
    Column("skew", Time),
)


outages = Table(
    "outages",
    metadata,
    Column("started_at", Time, primary_key=True, autoincrement=False),
    Column("ended_at", Time, nullable=False),
)


# Work that must be done once, whichever nodes die. Any node may take a job once `due_at` has
# passed. Its `holder` keeps putting that off while it works, and deletes the row when it is done.
# `owner` is the id of the player who asked for it, if one did. Owners take turns.
jobs = Table(
    "jobs",
    metadata,
    Column("kind", Key, primary_key=True),
    Column("key", Key, primary_key=True),
    Column("due_at", Time, nullable=False),
    Column("holder", Key),
    Column("attempts", Integer, nullable=False),
    Column("owner", Key),
    Index(None, "kind", "due_at"),
)
