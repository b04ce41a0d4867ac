"""A player's export and erasure, and clearing away what nobody will miss."""
