"""Chat between a game's two players."""
