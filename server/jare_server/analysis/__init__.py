"""The engine's opinions: analysis of positions, and reviews of games."""
