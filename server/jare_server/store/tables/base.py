"""The metadata that every table joins."""

from sqlalchemy import BigInteger, Index, MetaData, Text, TextClause, text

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
