"""Stored reviews."""
