"""The queries on this feature's tables, one module for each table."""
