"""Stored games: lists, replays, import, export and link previews."""
