"""A player's public page: their ratings and their results."""
