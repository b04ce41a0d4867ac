"""The metadata that every table joins."""

from sqlalchemy import BigInteger, MetaData, Text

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
