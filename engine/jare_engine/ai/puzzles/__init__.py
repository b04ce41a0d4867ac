"""Puzzles: what one is, its proof, the files that hold them, and the search for new ones."""
