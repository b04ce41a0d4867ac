"""The SQL of tournaments, their entrants and their pairings."""
