"""The solution of Shax: building its tables, checking them and reading them (docs/solution.md)."""
