"""Tables and queries, one set for PostgreSQL and SQLite. Times are milliseconds since 1970."""
