"""Arenas and leagues."""
