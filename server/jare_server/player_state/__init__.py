"""A player's games, seeks and challenges as one value, kept up to date on their sockets."""
