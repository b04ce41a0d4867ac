"""The SQL of lists of games, of the names in them, and of imports."""
