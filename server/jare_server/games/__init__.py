"""Playing a game: its log, the decisions on it, its clocks and its watchers."""
