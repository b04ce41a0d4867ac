"""A player's stored notifications: their turn, a challenge, a game's end, and the like."""
