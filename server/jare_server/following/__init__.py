"""The players whom a player follows, and which of them are online."""
