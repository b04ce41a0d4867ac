"""What the reader accepts. Below these limits its time and memory grow with the file's size."""

MAX_FILE_BYTES = 4 * 1024 * 1024
MAX_GAMES = 5_000
MAX_MOVES = 5_000
"""In one game. The draw limits end a game played here within 2,000."""
MAX_NESTING = 100
"""Variations within variations, and comments within comments."""
MAX_TAGS = 100
"""In one game."""
MAX_TAG_CHARS = 1_000
